"""Chromium, at a phone's size."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from run import installed_chromium
from tests.browser.conftest import QUIET
from tests.browser.looks import PHONE

# Browsers trust localhost as they do https. Under any other name they ask for gzip and run no service worker.
HOME = "scorepad.local"


@contextmanager
def chromium() -> Iterator[Browser]:
    loopback_only = f"--host-resolver-rules=MAP {HOME} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=installed_chromium(), args=[*QUIET, "--no-proxy-server", loopback_only]
        )


def new_phone(browser: Browser, host: str, port: int) -> Page:
    """With nothing in its cache."""
    return browser.new_context(viewport=PHONE, has_touch=True, base_url=f"http://{host}:{port}").new_page()
