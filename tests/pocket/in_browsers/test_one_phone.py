"""The browser tests for one phone, as they are, against the pocket edition under a path.

One that cuts the link, takes a second phone or switches JavaScript off is skipped when it gets that far.
"""

from importlib import import_module
from inspect import signature

import pytest

from tests.browser.looks import PHONE
from tests.browser.test_setup import any_phone  # noqa: F401
from tests.pocket.in_browsers.framed import PocketClub, needs_a_server
from tests.pocket.in_browsers.handset import Handset
from tests.pocket.in_browsers.host import Host

ONE_PHONE = (
    "burraco",
    "calculator",
    "card_keys",
    "drafts",
    "history",
    "pinochle",
    "rulebook",
    "setup",
    "undo",
    "your_data",
)
ABOUT_A_SERVER = ("a_visitor_", "the_first_release")

globals().update(
    (name.replace("test", f"test_{module}", 1), test)
    for module in ONE_PHONE
    for name, test in vars(import_module(f"tests.browser.test_{module}")).items()
    if name.startswith("test_") and "app" not in signature(test).parameters
    if not any(words in name for words in ABOUT_A_SERVER)
)


@pytest.fixture(scope="session")
def installed(browser, built, tmp_path_factory):
    """One pocket edition serves test after test, since Python takes seconds to start."""
    host = Host(built).start()
    handset = Handset(browser.browser_type, tmp_path_factory.mktemp("profile"), host).switch_on()
    handset.page = handset.new_tab().open()
    yield handset
    handset.switch_off()
    host.stop()


@pytest.fixture
def page(installed):
    if installed.page.is_spoilt:
        installed.page.close()
        installed.page = installed.new_tab().open()
    page = installed.page
    page.goto("/nowhere")
    # A page passes its last tap on as it goes, and the next test's first would be taken for its double.
    page.evaluate("localStorage.clear(), addEventListener('pagehide', () => sessionStorage.clear())")
    page.set_viewport_size(PHONE)
    page.emulate_media(media="null", color_scheme="light")
    installed.errors.clear()
    yield page
    assert not installed.errors


@pytest.fixture
def club(page):
    return PocketClub(page)


@pytest.fixture
def new_phone(page, club):
    phones = [page]

    def make(key=None, viewport=PHONE, **options):
        if options not in ({}, {"java_script_enabled": True}) or not phones:
            needs_a_server("another phone or browser")
        page.set_viewport_size(viewport)
        return phones.pop()

    return make


@pytest.fixture
def phone(new_phone):
    return new_phone()
