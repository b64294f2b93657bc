"""Totals count up, a saved hand slides in and keys vibrate, unless the phone asks for less motion."""

import pytest
from playwright.sync_api import expect

from tests.browser.scorepad import Player

WATCH = """() => {
  window.felt = {ticks: 0, counted: [], slid: []};
  navigator.vibrate = () => felt.ticks++;
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) {
    felt.slid.push(this.querySelector("b").textContent);
    return animate.apply(this, how);
  };
  new MutationObserver(([{target}]) => felt.counted.push([target.dataset.counting, target.textContent]))
    .observe(document, {subtree: true, attributeFilter: ["data-counting"]});
}"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_saved_hand_is_felt_and_the_true_total_is_there_throughout(new_phone, club, motion):
    page = new_phone(club.keys["owner"], reduced_motion=motion)
    player = Player(page, club.start(hands=[{"written": [100, 50]}]))
    page.evaluate(WATCH)
    player.write_scores(500, 0)
    player.save()
    player.sees_totals(600, 50)
    expect(page.locator("[data-counting]")).to_have_count(0)
    felt = page.evaluate("felt")
    if motion == "reduce":
        assert felt == {"ticks": 0, "counted": [], "slid": []}
        return
    counted = [int(shown) for shown, _true in felt["counted"] if shown]
    assert (felt["ticks"], felt["slid"]) == (player.touches, ["500"])
    assert 100 <= counted[0] < 600
    assert counted == sorted(counted)
    assert {true for _shown, true in felt["counted"]} == {"600"}


def test_undo_shows_that_it_was_felt_until_its_answer_comes(phone, club):
    match = club.start(hands=[{"written": [100, 50]}])
    player = Player(phone, match)
    held = []
    phone.route("**/undo", lambda route: held.append(route))
    player.key("Undo hand 1")
    expect(phone.locator(".undo")).to_have_css("opacity", "0.5")
    club.play(match, {"written": [5, 5]})
    player.sees_totals(105, 55)
    expect(phone.locator(".undo")).to_have_css("opacity", "0.5")
    held[0].abort()
    expect(phone.locator(".undo")).to_have_css("opacity", "1")
    club.play(match, {"written": [5, 5]})
    player.sees_totals(110, 60)
    player.sees("No answer came")


def test_a_shadow_says_that_rows_are_out_of_sight(phone, club):
    Player(phone, club.start()).link("Ada & Bo closed")
    last_box, shadow = phone.locator(".entry [name='sides.1.hand']"), phone.locator(".sheet.goes-on")
    expect(last_box).to_be_in_viewport()
    expect(shadow).to_have_count(0)
    phone.set_viewport_size({"width": 568, "height": 320})
    expect(last_box).not_to_be_in_viewport(ratio=0.5)
    expect(shadow).to_have_count(1)
    last_box.tap()
    expect(shadow).to_have_count(0)


def test_a_refusal_is_not_hidden_behind_long_names(new_phone, club):
    page = new_phone(club.keys["owner"], viewport={"width": 568, "height": 320})
    sides = [["Maria Rossi", "Giuseppe Bianchi"], ["Anna Verdi", "Franco Neri"]]
    player = Player(page, club.start(sides=sides))
    page.locator("[data-start][href*='closed=0']").tap()
    player.type(120, "Next", 20, "Next", 50, "Next", 30)
    player.save()
    player.sees("It takes a burraco to close.")
    names, refusal = (page.locator(part).bounding_box() for part in (".heads", ".sheet .fault"))
    assert refusal["y"] >= names["y"] + names["height"] - 1


def test_the_longest_names_leave_most_of_the_sheet_to_its_rows_when_the_phone_is_turned(phone, club):
    names = [f"{name} Maria Anna Rosa del Monte di San Mar" for name in ("Ada", "Bo", "Cy", "Di")]
    Player(phone, club.start(sides=[names[:2], names[2:]]))
    phone.locator("[data-start][href*='closed=0']").tap()
    phone.set_viewport_size({"width": 568, "height": 320})
    phone.locator(".entry [name='sides.1.hand']").tap()
    sheet = phone.locator(".sheet").bounding_box()
    heads = phone.locator(".heads").bounding_box()
    assert heads["y"] + heads["height"] - sheet["y"] < sheet["height"] / 3
    expect(phone.locator(".score b").first).to_be_in_viewport(ratio=1)


def test_the_box_that_takes_the_keys_stays_in_sight_when_the_phone_is_turned(phone, club):
    player = Player(phone, club.start())
    player.link("Ada & Bo closed")
    player.type(245)
    phone.set_viewport_size({"width": 568, "height": 320})
    expect(phone.locator(".number.selected")).to_be_in_viewport(ratio=0.95)
