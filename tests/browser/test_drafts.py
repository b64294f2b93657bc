"""A half-entered hand through Back, reloads, other tabs, Undo and a lost link."""

import json

from playwright.sync_api import expect

from tests.browser.looks import NARROW, assert_fit_for_use, misfits
from tests.browser.scorepad import Player
from tests.driver import BURRACO_HAND, PINOCHLE_HAND, THREE


def lay_two_melds(player):
    """245 and 30."""
    player.link("Ada & Bo closed")
    player.key("By cards")
    for name in ("hearts", "3", "9", "Set", "K", "×3"):
        player.key(name)


def test_the_cards_survive_back_a_reload_and_another_tab(phone, club):
    match = club.start()
    player = Player(phone, match)
    lay_two_melds(player)
    phone.reload()
    expect(phone.locator("#whose b").first).to_have_text("275")
    phone.go_back()
    player.sees_scores(375, 0)
    phone.go_back()
    player.sees("Hand 1 · half entered")
    assert_fit_for_use(phone)
    player.tab("Rules")
    player.tab("Scorepad")
    player.link("Ada & Bo closed")
    player.sees_scores(375, 0)
    Player(phone.context.new_page(), match).sees_scores(375, 0)


def test_a_second_tab_that_has_not_seen_a_key_yet_does_not_undo_it(phone, club):
    match = club.start()
    player, other = Player(phone, match), Player(phone.context.new_page(), match)
    player.write_scores(270, 34)
    expect(other.field("written.1")).to_have_value("34")
    stale = other.page.evaluate("Object.entries(localStorage).find(([key]) => key.endsWith(' drafts'))")
    player.type(0)
    expect(other.field("written.1")).to_have_value("340")
    phone.evaluate("addEventListener('storage', () => window.hasHeard = true)")

    other.page.evaluate("([key, text]) => localStorage.setItem(key, text)", stale)

    phone.wait_for_function("() => window.hasHeard")
    expect(player.field("written.1")).to_have_value("340")
    phone.reload()
    expect(player.field("written.1")).to_have_value("340")


def test_cards_that_are_touched_in_one_tab_show_in_the_other(phone, club):
    match = club.start()
    player, other = Player(phone, match), Player(phone.context.new_page(), match)
    lay_two_melds(player)
    expect(other.page.locator("#whose b").first).to_have_text("275")
    for name in ("Next meld", "Set", "Q", "×3"):
        other.key(name)
    expect(phone.locator("#whose b").first).to_have_text("305")
    player.key("Done")
    for each in (player, other):
        each.sees_scores(405, 0)


def test_cards_touched_with_no_link_are_counted_and_seen_before_they_are_stored(phone, club):
    match = club.start()
    player = Player(phone, match)
    lay_two_melds(player)
    expect(phone.locator("#whose b").first).to_have_text("275")
    phone.context.set_offline(True)
    player.key("Joker")
    player.key("Done")
    player.sees("The cards are kept, and will be counted")
    player.write("sides.1.hand", 45)
    player.save()
    player.sees("Hand 1 · waiting")
    phone.context.set_offline(False)
    player.sees("Hand 1 · needs a look")
    player.key("Open")
    player.sees_scores(405, -45)
    player.save()
    player.sees_totals(405, -45)


def test_by_cards_with_no_link_leaves_the_sheet_in_use(phone, club):
    player = Player(phone, club.start())
    player.link("Ada & Bo closed")
    phone.context.set_offline(True)
    player.key("By cards")
    player.sees("The server can't be reached")
    phone.context.set_offline(False)
    player.key("By cards")
    player.key("Done")
    player.type(245)
    player.sees_scores(345, 0)


def test_numbers_in_place_of_cards_and_clear_can_be_undone(phone, club):
    player = Player(phone, club.start())
    lay_two_melds(player)
    phone.get_by_role("button", name="Use numbers for this side instead").tap()
    player.sees_scores(100, 0)
    player.key("Undo")
    player.sees_scores(375, 0)
    player.key("Clear")
    player.sees_scores(100, 0)
    player.link("Back to the scorepad")
    player.key("Bring it back")
    player.key("Open")
    player.sees_scores(375, 0)


def test_a_double_tap_on_done_stores_nothing_and_on_a_cross_removes_one_meld(phone, club):
    match = club.start()
    player = Player(phone, match)
    lay_two_melds(player)
    for name in ("Set", "Q", "×3", "Next meld"):
        player.key(name)
    expect(phone.locator(".laid")).to_have_count(3)
    player.double_tap(phone.get_by_role("button", name="Remove this meld").first)
    expect(phone.locator("#whose b").first).to_have_text("275")
    phone.get_by_role("button", name="Undo").tap()
    expect(phone.locator("#whose b").first).to_have_text("305")
    player.double_tap(phone.get_by_role("button", name="Done"))
    player.sees_scores(405, 0)
    expect(phone.locator("[data-passing]")).to_have_count(0)


def test_a_double_tap_acts_once_but_digits_and_counters_repeat(phone, club):
    player = Player(phone, club.start())
    player.double_tap(phone.get_by_role("link", name="Cy & Di closed"))
    expect(player.field("sides.1.table")).to_have_value("")
    player.double_tap(phone.locator('[data-key="5"]'))
    player.double_tap(phone.get_by_role("button", name="One more Clean Cy & Di"))
    player.double_tap(phone.get_by_role("button", name="Pozzetto Ada & Bo"))
    expect(player.field("sides.0.pozzetto")).to_have_value("not_taken")
    player.double_tap(phone.get_by_role("button", name="Next"))
    player.type(5)
    player.sees_scores(-105, 555)


def test_the_calculator_has_its_cards_after_a_visit_to_another_tab(phone, club):
    player = Player(phone, club.start())
    player.tab("Melds")
    for name in ("hearts", "3", "9"):
        player.key(name)
    player.tab("Rules")
    player.tab("Melds")
    expect(phone.locator(".verdict")).to_have_text("Clean burraco 200 + 45")
    player.key("Clear")
    expect(phone.locator(".verdict")).to_have_count(0)
    player.key("Undo")
    expect(phone.locator(".verdict")).to_have_text("Clean burraco 200 + 45")


def test_numbers_from_before_an_undo_stay_out_of_the_next_hand(phone, club):
    player = Player(phone, club.start(hands=[BURRACO_HAND]))
    player.link("Ada & Bo closed")
    player.type(555)
    player.link("Back to the scorepad")
    phone.get_by_role("button", name="Undo").tap()
    player.sees_totals(0, 0)
    player.enter_burraco_hand()
    player.save()
    player.sees_totals(645, 85)
    player.sees("From earlier · half entered")
    player.sees("On the table 555")
    player.link("Ada & Bo closed")
    expect(player.field("sides.0.table")).to_have_value("")


def test_a_hand_that_was_looked_at_while_it_waited_lends_the_next_nothing(phone, club):
    match = club.start()
    player = Player(phone, match)
    phone.context.set_offline(True)
    player.write_scores(10, 20)
    player.save()
    player.key("Open")
    player.link("Back to the scorepad")
    phone.context.set_offline(False)
    player.sees_totals(10, 20)
    phone.get_by_role("button", name="Undo").tap()
    player.sees_totals(0, 0)
    player.write_scores(10, 20)
    player.save()
    player.sees_totals(10, 20)


def choose_alone(player, name):
    player.page.locator("summary.gold:visible").tap()
    player.key(name)


def test_the_sheet_follows_the_scorepads_alliance_and_keeps_its_numbers(phone, club):
    player = Player(phone, club.start(sides=THREE, rules={"alliance": True}))
    choose_alone(player, "Bo")
    player.link("Bo closed")
    player.key("One more Dirty Bo")
    player.type(200, "Next", "Next", 50)
    player.field("solo").select_option(label="Ada")
    player.sees_scores(400, 25)
    player.link("Back to the scorepad")
    choose_alone(player, "No alliance")
    player.link("Cy closed")
    expect(player.field("solo")).to_have_value("")
    player.sees_scores(300, 50, 100)


def test_written_scores_and_a_penalty_go_to_both_allies(phone, club):
    match = club.start(sides=THREE, rules={"alliance": True})
    player = Player(phone, match)
    choose_alone(player, "Bo")
    player.sees("Bo plays alone")
    phone.goto(f"/matches/{match['id']}/penalty")
    player.type(100)
    player.sees_scores(-50, 0)
    player.save()
    player.sees_totals(-50, 0, -50)
    player.write_scores(305, 400)
    player.sees_scores(153, 400)
    assert_fit_for_use(phone)
    player.save()
    player.sees_totals(103, 400, 103)


def test_a_touched_box_is_replaced_by_digits_and_erased_by_nothing_else(phone, club):
    player = Player(phone, club.start("pinochle"))
    player.enter_bid_and_meld()
    player.write("bid", 30)
    player.save()
    player.sees("The lowest bid is 250.")
    player.write("bid", 300)
    player.write("meld.1", 40)
    player.write("meld.1", "+10")
    player.touch(player.field("meld.0"))
    phone.keyboard.type("120 + 50")
    player.type("+10")
    player.write("tricks.0", 130)
    player.touch(player.field("tricks.0"))
    player.sees_scores(310, 170)


def test_the_last_box_is_in_sight_on_a_short_screen_and_comes_into_sight_on_a_shorter(phone, club):
    phone.set_viewport_size({"width": 360, "height": 600})
    player = Player(phone, club.start(rules={"preset": "club"}))
    player.link("Ada & Bo closed")
    assert not player.needs_scrolling()
    expect(player.field("sides.0.hand")).to_be_in_viewport(ratio=0.95)
    phone.set_viewport_size({"width": 360, "height": 520})
    player.type("Next")
    expect(player.field("sides.0.hand")).to_be_in_viewport(ratio=0.95)


def test_three_long_scores_stay_whole_on_the_narrowest_sheet(phone, club):
    phone.set_viewport_size(NARROW)
    player = Player(phone, club.start(sides=[["Wilhelmina"], ["Bo"], ["Cy"]], rules={"alliance": True}))
    player.link("Just the scores")
    player.type("Minus", 2240, "Next", 11700, "Next", "Minus", 1250)
    player.sees_scores(-2240, 11700, -1250)
    assert not misfits(phone)
    assert phone.locator(".entry .bar").bounding_box()["height"] < 60


def test_a_look_at_a_saved_hands_cards_changes_nothing(phone, club):
    player = Player(phone, club.start("pinochle", hands=[PINOCHLE_HAND | {"meld": [[["run"], 0], 60]}]))
    phone.locator("a.line").tap()
    player.link("Correct")
    player.key("By cards")
    player.key("Done")
    player.link("Back to the scorepad")
    player.sees_totals(-300, 180)
    expect(phone.locator("#waiting li")).to_have_count(0)


def test_hands_that_the_first_release_left_on_a_phone_are_kept(phone, club):
    match = club.start()
    url = f"/matches/{match['id']}"
    blank = dict.fromkeys(("play", "hand", "seen", "accepted", "by", "note"), "")

    def item(id, nth, first):
        typed = {"way": "written", "id": id, "number": nth, "nth": nth, "written.0": first, "written.1": "5"}
        return {"slip": id, "typed": blank | typed}

    kept = {
        "outbox": [item("a-1", "1", "10") | {"finished": True, "summary": "Ada & Bo: Score 10"}],
        "aside": item("c-3", "7", "30"),
        "open": item("b-2", "2", "20"),
        "last": ["a-1", ""],
    }
    phone.goto("/")
    for name, value in kept.items():
        phone.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"{url} {name}", json.dumps(value)]
        )
    player = Player(phone, match)
    player.sees_scores(20, 5)
    player.save()
    player.sees_totals(30, 10)
    player.key("Open")
    player.sees_scores(30, 5)
    assert phone.evaluate("Object.keys(localStorage).filter(key => key[0] == '/')") == [
        f"{url} {club.id} drafts"
    ]


def test_other_players_for_a_rematch_survive_a_reload(phone, club):
    match = club.start(rules={"target": 500}, hands=[BURRACO_HAND])
    phone.goto(f"/matches/{match['id']}/new-partners")
    phone.get_by_text("Other players").tap()
    phone.locator('[name="sides.1.1"]').fill("Eva")
    phone.reload()
    expect(phone.locator('[name="sides.1.1"]')).to_have_value("Eva")
