"""A real server on loopback, and Chromium at a phone's size."""

import logging
import threading

import pytest
from playwright.sync_api import expect, sync_playwright
from waitress import create_server

from run import installed_chromium
from tests.browser.looks import PHONE
from tests.browser.thumb import steady

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    """The Chromium on PATH, or else the one that Playwright installed."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=installed_chromium(), args=QUIET)


@pytest.fixture(scope="session")
def site(app):
    """The address of the shared app."""
    return serve(app)


def serve(app):
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(app, host="127.0.0.1", port=0, threads=8)
    threading.Thread(target=server.run, daemon=True).start()
    return f"http://127.0.0.1:{server.effective_port}"


@pytest.fixture
def new_phone(browser, site):
    """Makes a phone, joined with a key or with none. A script error or a CSP breach fails the test."""
    contexts, errors = [], []

    def make(key=None, **options):
        usual = {"viewport": PHONE, "has_touch": True, "base_url": site, "service_workers": "block"}
        context = steady(browser.new_context(**usual | options))
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on(
            "console", lambda line: "Content Security Policy" in line.text and errors.append(line.text)
        )
        contexts.append(context)
        if key:
            context.request.get(f"/join/{key}", max_redirects=0)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def phone(new_phone, club):
    return new_phone(club.keys["owner"])
