"""What an iPhone asks of a page: room for its notch, keys that don't zoom, and icons."""

import struct
from urllib.parse import urljoin

import pytest

from tests.browser.looks import misfits
from tests.browser.scorepad import Player
from tests.driver import BURRACO_HAND

# A small iPhone on its side, the same with its display zoomed, and upright.
SCREENS = [
    ({"width": 812, "height": 375}, {"left": 50, "right": 50, "bottom": 21}),
    ({"width": 693, "height": 320}, {"left": 44, "right": 44, "bottom": 18}),
    ({"width": 390, "height": 664}, {"left": 0, "right": 0, "bottom": 34}),
]
# At the end of every scroll, where nothing more can be moved out from under the home bar.
COVERED = """({left, right, bottom}) => {
  document.querySelectorAll("html, .sheet").forEach(box => box.scrollTo(0, box.scrollHeight));
  return [...document.querySelectorAll("a, button, input, select, summary, h1, h2, p, progress, .total")]
    .filter(el => el.checkVisibility() && !el.closest(".unseen, .ledger"))
    .filter(el => {
      const box = el.getBoundingClientRect();
      const clear = [box.left - left, innerWidth - right - box.right, innerHeight - bottom - box.bottom];
      return Math.min(...clear) < -1;
    })
    .map(el => el.outerHTML.slice(0, 100));
}"""
MAY_ZOOM = """() => [...document.querySelectorAll("body, body *")]
  .filter(el => getComputedStyle(el).touchAction !== "manipulation").map(el => el.outerHTML.slice(0, 100))"""


def screens(page, club):
    match = club.start(hands=[BURRACO_HAND])
    pad = f"/matches/{match['id']}"
    paths = ["/", "/new?game=burraco", "/melds", "/history", pad, f"{pad}/table", f"{pad}/options/end"]
    for path in [*paths, f"{pad}/hands/{match['hands'][0]['id']}"]:
        page.goto(path)
        yield path
    for game, start in (("burraco", "Ada & Bo closed"), ("pinochle", "Ada bid")):
        Player(page, club.start(game))
        page.get_by_role("link", name=start).tap()
        yield f"{game} sheet"
        page.get_by_role("button", name="By cards").tap()
        page.locator("#cards .picker").wait_for()
        yield f"{game} card keys"


@pytest.mark.parametrize(("size", "insets"), SCREENS, ids=["on its side", "zoomed", "upright"])
def test_nothing_lies_under_the_notch_or_the_home_bar(phone, club, size, insets):
    phone.set_viewport_size(size)
    phone.context.new_cdp_session(phone).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    found = {name: phone.evaluate(COVERED, insets) + misfits(phone) for name in screens(phone, club)}
    assert not {name: faults for name, faults in found.items() if faults}


def test_two_taps_zoom_nowhere(phone, club):
    for name in screens(phone, club):
        assert not phone.evaluate(MAY_ZOOM), name


def size_of_png(answer):
    assert answer.headers["content-type"] == "image/png"
    return "{}x{}".format(*struct.unpack(">II", answer.body()[16:24]))


@pytest.mark.parametrize("path", ["/", "/melds", "/nowhere"])
def test_any_page_can_be_put_on_the_home_screen(new_phone, path):
    page = new_phone()
    page.goto(path)
    touch_icon = page.locator("[rel=apple-touch-icon]").get_attribute("href")
    assert size_of_png(page.request.get(touch_icon)) == "180x180"
    manifest = page.request.get(page.locator("[rel=manifest]").get_attribute("href"))
    icons = manifest.json()["icons"]
    kinds = [(icon["sizes"], icon.get("purpose")) for icon in icons]
    assert kinds == [("192x192", None), ("512x512", None), ("512x512", "maskable")]
    for icon in icons:
        assert size_of_png(page.request.get(urljoin(manifest.url, icon["src"]))) == icon["sizes"]
