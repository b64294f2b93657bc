import pytest
from playwright.sync_api import expect

from tests.browser.looks import assert_fit_for_use
from tests.browser.scorepad import Player
from tests.driver import PAIRS, PINOCHLE_HAND, THREE


def test_a_whole_match_takes_fourteen_touches_a_hand(phone, club):
    match = club.start("pinochle")
    player = Player(phone, match)
    for hand in range(1, 6):
        player.touches = 0
        player.enter_bid_and_meld()
        player.type("Next", 130)
        player.sees("Contract made")
        expect(player.field("tricks.1")).to_have_attribute("placeholder", "120")
        assert not player.needs_scrolling()
        player.save()
        player.sees_totals(310 * hand, 180 * hand)
        assert player.touches == 14
    player.sees("Won by Ada & Bo")
    assert club.read(match)["hands"][0].items() >= (PINOCHLE_HAND | {"by": 0}).items()


def test_tricks_that_are_too_many_are_typed_over(phone, club):
    player = Player(phone, club.start("pinochle"))
    player.enter_bid_and_meld()
    player.type("Next", 400)
    player.save()
    player.sees("The tricks add up to 400")
    player.type(130)
    player.save()
    player.sees_totals(310, 180)


def test_tricks_that_are_too_few_go_on_in_the_first_blank_box(phone, club):
    player = Player(phone, club.start("pinochle", sides=THREE, rules={"preset": "cutthroat"}))
    phone.locator("[data-start]").first.tap()
    player.write("tricks.0", 100)
    player.save()
    player.sees("The tricks add up to 100")
    expect(player.field("tricks.1")).to_be_focused()


def test_bid_and_meld_wait_for_either_sides_tricks(phone, club):
    player = Player(phone, club.start("pinochle"))
    player.enter_bid_and_meld()
    player.key("Save bid and meld")
    player.sees_totals(0, 0)
    phone.reload()
    player.sees("Ada bid 300 ♥\ufe0e, needs 120")
    player.link("Tricks of Cy & Di")
    player.type(140)
    player.sees("Set: needed 120 in tricks, took 110.")
    player.save()
    player.sees_totals(-300, 200)
    expect(phone.locator("a.line b")).to_have_text(["−300", "200"])

    player.key("Undo hand 1")
    player.sees("needs 120")


def test_all_passed_gives_the_dealer_the_lowest_bid_which_may_be_thrown_in(phone, club):
    player = Player(phone, club.start("pinochle", dealer=3))
    player.link("All passed")
    player.sees("Di bid 250")
    player.key("Higher bid")
    expect(phone.locator("#note")).to_have_text("Di bid 260")
    player.write("meld.1", 0)
    player.sees("Di bid 260, and can't make it")
    player.write("meld.0", 40, "Plus", 20)
    player.choose("Throw in", "checkbox")
    player.save()
    player.sees_totals(60, -260)


def test_a_sheet_that_was_left_keeps_its_bid_but_not_for_all_passed_or_a_throw_in(phone, club):
    player = Player(phone, club.start("pinochle"))
    player.enter_bid_and_meld()
    player.choose("Throw in", "checkbox")
    phone.go_back()
    player.link("Ada bid")
    player.sees("Ada bid 300")
    expect(player.field("thrown_in")).not_to_be_checked()
    phone.go_back()
    player.link("All passed")
    player.sees("Ada bid 250")


def test_a_correction_of_one_sides_tricks_moves_the_others(phone, club):
    player = Player(phone, club.start("pinochle", hands=[PINOCHLE_HAND]))
    phone.locator("a.line").tap()
    player.sees("Contract made")
    player.link("Correct")
    player.write("tricks.1", 100)
    player.save()
    player.sees_totals(330, 160)


def test_written_scores_that_take_both_sides_to_the_target_ask_who_bid(phone, club):
    player = Player(phone, club.start("pinochle", start=[1200, 1420]))
    player.write_scores(310, 180)
    player.save()
    player.sees("Who took the bid?")
    player.touch(player.field("bidder").first)
    player.save()
    player.sees("Won by Ada & Bo")


def test_an_empty_trick_and_the_moon_are_entered_where_the_house_plays_them(phone, club):
    player = Player(phone, club.start("pinochle", rules={"save_meld": "trick", "moon": 500}))
    player.enter_bid_and_meld()
    player.type("Next", 250)
    phone.get_by_role("button", name="Took a trick Cy & Di").tap()
    player.sees_scores(430, 60)
    phone.get_by_role("checkbox", name="Shooting the moon").tap()
    player.sees_scores(-500, 60)
    assert_fit_for_use(phone)


@pytest.mark.parametrize(
    ("preset", "sides", "keys", "scores", "hands"),
    [
        ("small", PAIRS, (48, "Next", 6, "Next", 13), (61, 18), 3),
        ("cutthroat", THREE, (660, "Next", 40, "Next", 20, "Next", 110, "Next", 70), (770, 110, 90), 2),
        ("double_deck", PAIRS, (224, "Next", 32, "Next", 27), (251, 55), 2),
    ],
)
def test_a_whole_match_of_each_preset(phone, club, preset, sides, keys, scores, hands):
    player = Player(phone, club.start("pinochle", sides, rules={"preset": preset}))
    for hand in range(1, hands + 1):
        player.link("Ada bid")
        player.type(*keys)
        player.sees_scores(*scores)
        assert not player.needs_scrolling()
        player.save()
        player.sees_totals(*(score * hand for score in scores))
    player.sees("Won by Ada")
