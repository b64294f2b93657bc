from base64 import b64encode

import pytest
import segno
from playwright.sync_api import expect

from companion.server import addresses
from companion.web.history.dates import ZONE_COOKIE
from tests.browser.looks import assert_fit_for_use
from tests.browser.screens import unfold
from tests.driver import Club
from tests.phones import series_secret

# As on a home network's plain http.
NO_CLIPBOARD = "delete Navigator.prototype.clipboard; delete Navigator.prototype.share"

DARK_MODULES = """async ([png, size]) => {
  const picture = new Image();
  picture.src = 'data:image/png;base64,' + png;
  await picture.decode();
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
  canvas.drawImage(picture, 0, 0);
  const middles = [...Array(size).keys()].map(at => (at + 0.5) * picture.width / size);
  return middles.map(y => middles.map(x => +(canvas.getImageData(x, y, 1, 1).data[0] < 128)));
}"""


def shown_link(page):
    return page.locator(".address:visible").get_attribute("href")


def joined_by(new_phone, link):
    """Links name this computer's address on its network; the test's server is on loopback."""
    page = new_phone()
    page.goto(link[link.index("/join/") :])
    return page


def test_share_shows_one_code_at_a_time_and_each_leads_to_the_scorepad(phone, new_phone, club):
    match = club.start()
    phone.goto(f"/matches/{match['id']}/share")
    to_score = shown_link(phone)
    phone.get_by_role("radio", name="To watch").check()
    for link, status in ((to_score, 200), (shown_link(phone), 403)):
        guest = joined_by(new_phone, link)
        assert guest.url.endswith(f"/matches/{match['id']}")
        assert guest.request.patch(f"/api/v1/matches/{match['id']}", data={"dealer": 1}).status == status
        assert guest.evaluate("document.cookie + document.referrer") in ("", f"{ZONE_COOKIE}=UTC")


def test_the_code_on_a_dark_screen_is_that_of_the_link_in_black_on_white(new_phone, club):
    page = new_phone(club.keys["owner"], color_scheme="dark")
    page.goto(f"/matches/{club.start()['id']}/share")
    code = [list(row) for row in segno.make_qr(shown_link(page), error="m").matrix_iter()]
    picture = b64encode(page.locator(".qr svg:visible").screenshot()).decode()
    seen = page.evaluate(DARK_MODULES, [picture, len(code)])
    # The frame rounds the corners of the margin.
    assert [row[1:-1] for row in seen[1:-1]] == [row[1:-1] for row in code[1:-1]]


def test_a_link_is_copied_without_the_async_clipboard(new_phone, club):
    page = new_phone(club.keys["viewer"], permissions=["clipboard-read"])
    reader = page.context.new_page()
    reader.goto("/group")
    page.add_init_script(NO_CLIPBOARD)
    page.goto(f"/matches/{club.start()['id']}/share")
    expect(page.get_by_role("button", name="Send")).to_have_count(0)
    page.get_by_role("button", name="Copy the link").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert reader.evaluate("navigator.clipboard.readText()") == shown_link(page)


def test_an_owner_without_javascript_replaces_every_link_and_stays_in(new_phone, club):
    match = club.start()
    guest = new_phone(series_secret(club, match))
    owner = new_phone(club.keys["owner"], java_script_enabled=False)
    owner.goto("/group")
    old = shown_link(owner)
    owner.get_by_text("Replace the links").click()
    owner.get_by_label("Replace my link to keep").check()
    owner.get_by_role("button", name="Lock out the old links").click()
    expect(owner.get_by_role("status")).to_contain_text("All the links are new")

    assert guest.goto(f"/matches/{match['id']}/share").status == 401
    expect(guest.get_by_text("has been replaced")).to_be_visible()
    late = joined_by(new_phone, old)
    expect(late.get_by_role("heading")).to_have_text("This link doesn't work")
    assert joined_by(new_phone, shown_link(owner)).goto(f"/matches/{match['id']}/share").status == 200


def test_a_page_of_another_origin_cannot_post_with_the_owners_cookie(phone, club, site):
    # Another port of the same host: the cookie does travel, so only the guard stands in the way.
    phone.route(
        "http://127.0.0.1:2005/**",
        lambda route: route.fulfill(
            content_type="text/html",
            body=f'<form method="post" action="{site}/groups/{club.id}/replace"><button>Win</button></form>',
        ),
    )
    phone.goto("http://127.0.0.1:2005/")
    phone.get_by_role("button").click()
    expect(phone.get_by_text("Nothing was changed")).to_be_visible()
    assert club.client_with(club.keys["viewer"]).get("/group").status_code == 200


def test_a_second_group_and_a_second_address_are_fit_for_use(app, phone, club, monkeypatch):
    monkeypatch.setattr(addresses, "phone_hosts", lambda _: ["192.168.1.7", "den.local"])
    other = Club(app)
    other.start(sides=[["W" * 24], ["<b>Bo"]])
    for key in (other.keys["viewer"], club.keys["owner"]):
        phone.request.get(f"/join/{key}", max_redirects=0)
    phone.goto("/group")
    unfold(phone)
    assert_fit_for_use(phone)


def test_the_key_that_replaces_links_unfolds_in_sight(phone, club):
    phone.goto(f"/matches/{club.start()['id']}/share")
    phone.locator("summary", has_text="Replace these links").evaluate("summary => summary.click()")
    expect(phone.locator("details[open] button")).to_be_in_viewport(ratio=1)


def about_to_replace_own_link(phone):
    phone.goto("/group")
    phone.get_by_text("Replace the links").click()
    phone.get_by_label("Replace my link to keep").check()
    return phone.get_by_role("button", name="Lock out the old links")


@pytest.mark.parametrize("between", [100, 300])
def test_a_double_tap_on_a_slow_link_leaves_the_owner_in(new_phone, club, between):
    """With no script, so that both taps reach the server: in the form's first round trip, or its second."""
    phone = new_phone(club.keys["owner"], java_script_enabled=False)
    key = about_to_replace_own_link(phone)
    key.scroll_into_view_if_needed()
    box = key.bounding_box()
    network = phone.context.new_cdp_session(phone)
    slow = {"offline": False, "latency": 200, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", slow)
    phone.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    phone.wait_for_timeout(between)
    phone.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(phone.get_by_role("status").last).to_contain_text("your own too")
    assert phone.request.get("/group").status == 200
    assert club.client.get("/group").status_code == 401


def test_a_phone_with_no_address_bar_joins_by_pasting(new_phone, club, site):
    match, phone = club.start(), new_phone()
    phone.goto("/")
    phone.get_by_text("Join by a link").click()
    phone.get_by_label("Paste the link").fill(f"https://club.example/join/{'ab' * 16}")
    phone.keyboard.press("Enter")
    expect(phone.get_by_text("is for the Companion at club.example")).to_be_visible()
    assert_fit_for_use(phone)
    phone.get_by_label("Paste the link").fill(f"Join us: {site}/join/{series_secret(club, match)}.")
    phone.keyboard.press("Enter")
    expect(phone).to_have_url(f"/matches/{match['id']}")


def test_a_tv_types_the_code_that_share_shows(phone, new_phone, club):
    match, tv = club.start(), new_phone()
    phone.goto(f"/matches/{match['id']}/share")
    phone.get_by_role("button", name="Show a code for a TV").click()
    expect(phone.locator("#tv")).to_be_in_viewport(ratio=1)
    tv.goto("/tv")
    tv.get_by_label("The code").fill(phone.locator("#tv .digits").inner_text())
    tv.keyboard.press("Enter")
    expect(tv).to_have_url(f"/matches/{match['id']}/table")
