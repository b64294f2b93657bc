"""The pocket edition, built once by its command, and Chromium."""

import os
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import browser  # noqa: F401
from tests.pocket.in_browsers.handset import Handset
from tests.pocket.in_browsers.host import Host
from tests.processes import COMPANION, ROOT

# After a reload, Python has to start again on a machine that other tests keep busy.
expect.set_options(timeout=45_000)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Workers that run side by side share one build."""
    import fcntl

    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "pocket"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "service-worker.js").exists():
            subprocess.run([*COMPANION, "pocket", folder], cwd=ROOT, check=True)
    return folder


@pytest.fixture
def host(built):
    host = Host(built).start()
    yield host
    host.stop()


@pytest.fixture
def handset(browser, host, tmp_path):  # noqa: F811
    """A script error or a CSP breach fails the test."""
    handset = Handset(browser.browser_type, tmp_path / "profile", host).switch_on()
    yield handset
    handset.switch_off()
    assert not handset.errors
