"""WebKitGTK, which shares Safari's engine, on a screen that nobody sees."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.webkit.player import WebKitPlayer
from tests.webkit.site import Site

DRIVER = shutil.which("WebKitWebDriver")
BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
MISSING = "needs WebKit: on Debian, apt install webkit2gtk-driver xvfb gstreamer1.0-libav"
# No graphics card, desktop or proxy is there to be asked.
ALONE = {
    "GDK_BACKEND": "x11",
    "GIO_USE_PROXY_RESOLVER": "dummy",
    "GSETTINGS_BACKEND": "memory",
    "NO_AT_BRIDGE": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
}


@pytest.fixture(scope="session")
def display():
    if not (DRIVER and BROWSER and shutil.which("Xvfb")):
        if os.environ.get("COMPANION_TEST_WEBKIT") == "required":
            pytest.fail(MISSING)
        pytest.skip(MISSING)
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{int(screen.stdout.readline())}"
        screen.terminate()


@pytest.fixture(scope="session")
def webkit(display, tmp_path_factory):
    options = WebKitGTKOptions()
    options.binary_location = str(BROWSER)
    options.add_argument("--automation")
    own = {"DISPLAY": display, "HOME": str(tmp_path_factory.mktemp("webkit")), "PATH": os.environ["PATH"]}
    with WebKitGTK(options=options, service=WebKitGTKService(DRIVER, env=own | ALONE)) as driver:
        yield driver


@pytest.fixture
def site(app):
    """On a port of its own, so that the browser holds nothing for it yet."""
    site = Site(app)
    site.start()
    yield site
    site.stop()


@pytest.fixture
def player(webkit, site, club):
    """The group's owner, at Home. A script error or a CSP breach fails the test."""
    player = WebKitPlayer(webkit, site.url)
    player.visit(f"/join/{club.keys['owner']}")
    yield player
    errors = player.script_errors()
    player.leave()
    assert not errors
