"""Keeping the screen on, with a wake lock that the test grants, refuses and takes away."""

import pytest
from playwright.sync_api import expect

# Like Safari's, it is refused until the page has been touched.
LOCK = """
window.locks = [];
window.isAllowed = false;
addEventListener("pointerdown", () => { window.isAllowed = !window.isSavingPower }, true);
navigator.wakeLock.request = async () => {
  if (!window.isAllowed || document.hidden) throw new DOMException("", "NotAllowedError");
  locks.push(new EventTarget());
  return locks.at(-1);
};"""
RELEASE = "locks.at(-1).dispatchEvent(new Event('release'))"
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def fetched(phone):
    """Each request for the video."""
    requests = []
    phone.on("request", lambda request: "silence" in request.url and requests.append(request))
    return requests


@pytest.fixture
def table_view(phone, club, fetched):
    def show(*scripts):
        phone.add_init_script(";".join([LOCK, *scripts]))
        phone.goto(f"/matches/{club.start()['id']}/table")
        return phone

    return show


def touch(page):
    page.locator(".total").first.tap()


def assert_video_plays(page):
    expect(page.locator("#awake")).not_to_have_js_property("currentTime", 0)
    expect(page.locator("#awake")).to_have_js_property("paused", False)


def test_a_lock_that_needs_no_touch_is_taken_at_once(table_view):
    assert table_view("isAllowed = true").evaluate("locks.length") == 1


def test_a_lock_refused_at_first_is_taken_on_a_touch_and_only_once(table_view, fetched):
    page = table_view()
    assert page.evaluate("locks.length") == 0
    touch(page)
    touch(page)
    assert page.evaluate("locks.length") == 1
    assert not fetched


def test_a_released_lock_is_asked_for_again_when_the_page_is_in_sight(table_view, fetched):
    page = table_view("isAllowed = true")
    touch(page)
    page.evaluate(RELEASE)
    assert page.evaluate("locks.length") == 2
    page.evaluate(HIDE, True)
    page.evaluate(RELEASE)
    page.evaluate(HIDE, False)
    assert page.evaluate("locks.length") == 3
    assert not fetched


@pytest.mark.parametrize(
    "phone_is",
    ["isSavingPower = true", "delete Navigator.prototype.wakeLock", "navigator.standalone = true"],
    ids=["refused", "plain http", "on an iPhone's home screen"],
)
def test_the_video_stands_in_after_a_touch_and_rests_while_out_of_sight(table_view, fetched, phone_is):
    page = table_view(phone_is)
    assert not fetched
    touch(page)
    assert_video_plays(page)
    page.evaluate(HIDE, True)
    expect(page.locator("#awake")).to_have_js_property("paused", True)
    page.evaluate(HIDE, False)
    assert_video_plays(page)
    assert len(fetched) == 1


def test_the_video_stops_once_a_lock_is_granted(table_view):
    page = table_view("isSavingPower = true")
    touch(page)
    assert_video_plays(page)
    page.evaluate("isSavingPower = false")
    touch(page)
    expect(page.locator("#awake")).to_have_js_property("paused", True)


def test_a_video_that_could_not_be_fetched_comes_with_a_later_touch(table_view):
    page = table_view("delete Navigator.prototype.wakeLock")
    page.route("**/silence.mp4", lambda route: route.fulfill(status=503, body="Away"))
    with page.expect_request_finished(lambda request: "silence" in request.url):
        touch(page)
    page.unroute_all(behavior="wait")
    touch(page)
    assert_video_plays(page)
