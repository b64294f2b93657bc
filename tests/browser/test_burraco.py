import pytest
from playwright.sync_api import expect

from tests.browser.looks import assert_fit_for_use, assert_nothing_cut_off
from tests.browser.scorepad import Player
from tests.driver import BURRACO_HAND, PAIRS, THREE


def test_a_whole_match_takes_fifteen_touches_a_hand_and_one_for_the_rematch(phone, club):
    match = club.start()
    player = Player(phone, match)
    player.sees("deal 11 cards each, and 2 pozzetti of 11")
    for hand in range(1, 5):
        player.touches = 0
        player.enter_burraco_hand()
        player.sees_scores(645, 85)
        assert not player.needs_scrolling()
        player.save()
        player.sees_totals(645 * hand, 85 * hand)
        assert player.touches == 15
    player.sees("Won by Ada & Bo")
    player.key("Rematch")
    player.sees_totals(0, 0)
    assert match["id"] not in phone.url
    player.link("Cy & Di closed")
    expect(player.field("sides.0.table")).to_have_value("")


def test_a_line_of_the_scorepad_leads_to_its_reasons(phone, club):
    player = Player(phone, club.start(hands=[BURRACO_HAND]))
    player.sees("1360 to go")
    phone.locator("a.line").tap()
    player.sees("Pozzetto not taken")


@pytest.mark.parametrize(
    ("sides", "rules"),
    [(PAIRS, {}), (THREE, {"alliance": True}), (THREE, {}), ([*PAIRS, ["Ed", "Flo"]], {})],
)
def test_the_sheet_needs_no_scrolling_even_with_semi_clean(phone, club, sides, rules):
    player = Player(phone, club.start(sides=sides, rules=rules | {"semi_clean": "end"}))
    player.link("Nobody closed")
    assert not player.needs_scrolling()


def test_more_rows_and_large_text_scroll_and_clip_nothing(phone, club):
    player = Player(phone, club.start(rules={"semi_clean": "end", "royal": 300, "super": 250}))
    player.link("Nobody closed")
    phone.evaluate("document.documentElement.style.fontSize = '150%'")
    assert player.needs_scrolling()
    assert_nothing_cut_off(phone)
    player.field("sides.1.hand").tap()
    player.type(45)
    player.save()
    player.key("That's right, save it")
    player.sees_totals(0, -45)
    assert_nothing_cut_off(phone)


@pytest.mark.parametrize(
    ("keys", "shown", "score"),
    [
        (("+100", "+30", "Erase", 45, "Plus"), "145+", 145),
        ((300, "Minus", 45), "300-45", 255),
    ],
)
def test_the_keypad_counts_as_people_do(phone, club, keys, shown, score):
    player = Player(phone, club.start(rules={"target": 9000}))
    player.link("Just the scores")
    player.type(*keys)
    expect(player.field("written.0")).to_have_value(shown)
    player.type("Next", 0)
    player.save()
    player.sees_totals(score, 0)


def test_a_score_card_is_written_in_two_lines_and_the_next_hand_starts_the_same_way(phone, club):
    player = Player(phone, club.start())
    player.link("Just the scores")
    player.key("Write two lines: base and points")
    player.type(400, "Next", 245, "Next", "Minus", 100, "Next", 85)
    assert_fit_for_use(phone)
    player.save()
    player.sees_totals(645, -15)
    player.link("Write the scores")
    expect(player.field("base.0")).to_have_value("")


def test_an_impossible_hand_is_refused_in_sight_with_everything_kept(phone, club):
    player = Player(phone, club.start())
    player.enter_burraco_hand()
    player.type("Erase", 3)
    player.save()
    player.sees("Card points go in steps of 5.")
    expect(player.field("sides.1.hand")).to_be_focused()
    player.type("Erase", 5)
    player.save()
    player.sees_totals(645, 85)


def test_of_two_faults_the_keypad_goes_to_the_one_that_it_can_mend(phone, club):
    player = Player(phone, club.start())
    player.link("Ada & Bo closed")
    player.type(333)
    player.save()
    player.sees("It takes a burraco to close.")
    player.type(335)
    expect(player.field("sides.0.table")).to_have_value("335")


def test_a_digit_meant_for_a_refused_counter_lands_in_no_other_box(phone, club):
    player = Player(phone, club.start())
    player.link("Ada & Bo closed")
    player.type(200)
    player.write("sides.1.table", 100)
    player.save()
    player.sees("It takes a burraco to close.")
    expect(phone.locator("[aria-invalid] + output")).to_have_css("outline-style", "solid")
    player.type(1)
    player.key("One more Clean Ada & Bo")
    player.save()
    player.sees_totals(500, 100)


def test_an_unusual_hand_is_asked_about_and_can_be_saved(phone, club):
    player = Player(phone, club.start())
    player.link("Ada & Bo closed")
    player.key("One more Clean Ada & Bo")
    player.type(20, "Next", "Next", 0)
    player.save()
    player.sees("worth at least 35")
    player.key("That's right, save it")
    player.sees_totals(320, 0)


def test_two_against_one_keeps_what_was_typed_when_the_solo_player_is_chosen_again(phone, club):
    player = Player(phone, club.start(sides=THREE, rules={"alliance": True}))
    player.sees("pozzetti of 18 and 11")
    phone.get_by_text("Alliance", exact=True).tap()
    player.key("Bo")
    player.sees("Bo plays alone")
    player.link("Bo closed")
    player.key("One more Dirty Bo")
    player.type(200)
    player.key("One more Dirty Ada & Cy")
    player.type(230, "Next", 25)
    player.field("solo").select_option(label="Bo")
    player.sees_scores(153, 400)
    assert_fit_for_use(phone)
    player.save()
    player.sees_totals(153, 400, 153)


def test_three_sides_take_turns_and_a_fault_brings_its_side_back(phone, club):
    player = Player(phone, club.start(sides=[*PAIRS, ["Ed", "Flo"]]))
    player.link("Ed & Flo closed")
    player.type(400)
    player.touch(phone.locator(".head").nth(1))
    player.type(700)
    expect(player.field("sides.2.table")).to_be_hidden()
    player.save()
    player.sees("It takes a burraco to close.")
    player.key("One more Clean Ed & Flo")
    player.save()
    player.sees("Nothing is entered for Ada & Bo yet.")
    player.type(130)
    player.save()
    player.sees_totals(130, 700, 700)


def test_correcting_removing_and_undo_move_the_totals_and_the_winner(phone, club):
    player = Player(phone, club.start(start=[1360, 0], hands=[BURRACO_HAND]))
    player.sees("Won by Ada & Bo")
    player.key("Undo hand 1")
    player.sees_totals(1360, 0)
    player.sees("Ada deals")
    player.key("Redo hand 1")
    player.sees("Won by Ada & Bo")

    phone.locator("a.line").tap()
    player.link("Correct")
    player.sees("Correct hand 1")
    player.write("sides.0.table", 240)
    player.save()
    player.sees_totals(2000, 85)
    player.sees("Hand 1 corrected.")

    phone.locator("a.line").tap()
    player.sees("Corrections")
    player.key("Remove")
    player.sees_totals(1360, 0)
    player.key("Undo removing hand 1")
    player.sees_totals(2000, 85)


def test_a_correction_opens_on_its_first_number_and_typing_replaces_it(phone, club):
    player = Player(phone, club.start(hands=[{"written": [300, 200]}]))
    phone.locator("a.line").tap()
    player.link("Correct")
    player.type(305)
    player.save()
    player.sees_totals(305, 200)


def test_a_correction_has_the_names_of_those_who_played_the_hand(phone, club):
    match = club.start(hands=[BURRACO_HAND])
    club.call("PATCH", f"matches/{match['id']}", {"replace": {"seat": 2, "name": "Eva"}})
    player, head = Player(phone, match), phone.locator("#head-0")
    phone.locator("a.line").tap()
    player.link("Correct")
    expect(phone.locator(".number.selected")).to_be_visible()
    expect(head).to_have_text("Ada & Bo")
    player.save()
    player.link("Nobody closed")
    expect(head).to_have_text("Ada & Eva")


def test_a_double_tap_on_undo_takes_back_one_hand(phone, club):
    match = club.start(hands=[BURRACO_HAND] * 2)
    player = Player(phone, match)
    player.double_tap(phone.get_by_role("button", name="Undo hand 2"))
    phone.wait_for_timeout(500)
    player.sees_totals(645, 85)


def test_a_penalty_has_its_note_and_the_dealer_is_changed_by_touch(phone, club):
    match = club.start()
    player = Player(phone, match)
    phone.get_by_text("Ada deals").tap()
    player.key("Di")
    player.sees("Di deals")
    phone.goto(f"/matches/{match['id']}/penalty")
    player.type(50)
    player.field("note").fill("<b>card</b> shown")
    player.save()
    player.sees_totals(-50, 0)
    player.sees("<b>card</b> shown")
    player.sees("Di deals")
    player.sees("Penalty or bonus saved.")
    player.key("Undo the penalty or bonus")
    player.sees("Undone: the penalty or bonus.")
    phone.goto(f"/matches/{match['id']}/record")
    player.sees("Penalty or bonus removed.")


def test_a_double_tap_back_and_forward_double_nothing(phone, club):
    match = club.start()
    player = Player(phone, match)
    player.enter_burraco_hand()
    player.double_tap(phone.locator("[data-save]"))
    player.sees_totals(645, 85)
    phone.go_forward()
    phone.reload()
    player.sees_totals(645, 85)
    assert len(club.read(match)["hands"]) == 1


def test_back_leaves_the_sheet_and_the_hand_is_still_there_on_return(phone, club):
    player = Player(phone, club.start())
    player.enter_burraco_hand()
    phone.go_back()
    player.link("Ada & Bo closed")
    player.sees_scores(645, 85)


def test_a_hand_is_entered_with_the_keyboard_alone(phone, club):
    player = Player(phone, club.start())
    phone.get_by_role("link", name="Ada & Bo closed").press("Enter")
    phone.keyboard.type("200+45")
    phone.get_by_role("button", name="One more Clean Ada & Bo").press("Space")
    player.field("sides.1.hand").press_sequentially("4,5")
    phone.keyboard.press("Enter")
    player.sees("Write a whole number")
    player.field("sides.1.hand").fill("45")
    phone.keyboard.press("Enter")
    player.sees_totals(545, -45)


def test_a_hand_is_scored_and_undone_with_javascript_off(new_phone, club):
    phone = new_phone(club.keys["scorer"], java_script_enabled=False)
    match = club.start()
    phone.goto(f"/matches/{match['id']}")
    phone.get_by_role("link", name="Ada & Bo closed").click()
    typed = {"0.clean": 1, "0.dirty": 1, "0.table": 245, "1.dirty": 1, "1.table": 130, "1.hand": 45}
    for name, number in typed.items():
        phone.locator(f'[name="sides.{name}"]').fill(str(number))
    phone.locator('[name="sides.1.pozzetto"]').select_option(label="Not taken")
    phone.get_by_role("button", name="Show the score").click()
    expect(phone.locator(".score b")).to_have_text(["645", "85"])
    for _ in range(2):
        phone.get_by_role("button", name="Save").click()
        expect(phone.locator(".total")).to_have_text(["645", "85"])
        phone.go_back()
    phone.goto(f"/matches/{match['id']}")
    phone.get_by_role("button", name="Undo").click()
    expect(phone.locator(".total")).to_have_text(["0", "0"])


@pytest.mark.parametrize(
    ("preset", "hands", "result"),
    [("short", 2, "Won by Ada & Bo"), ("tournament", 4, "Victory points: 20")],
)
def test_a_whole_match_to_another_target_or_of_fixed_length(phone, club, preset, hands, result):
    player = Player(phone, club.start(rules={"preset": preset}))
    for hand in range(1, hands + 1):
        player.enter_burraco_hand()
        player.save()
        player.sees_totals(645 * hand, 85 * hand)
    player.sees(result)
