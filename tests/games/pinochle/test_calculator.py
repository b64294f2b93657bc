from functools import partial

import pytest

from tests.driver import THREE

HAND = "AC JD 9D AH 10H KH QH JH 9H AS AS QS"


@pytest.fixture
def meld(tap):
    return partial(tap, game="pinochle")


def test_a_hand_is_itemised_and_counted_under_each_trump(meld):
    text = meld(cards=HAND).text
    assert "♣ clubs 60 ♦ diamonds 70 ♥ hearts 200 ♠ spades 60" in text
    assert "Run A♥ 10♥ K♥ Q♥ J♥ 150 Dix 9♥ 10 Pinochle Q♠ J♦ 40 With hearts trump 12 cards 200" in text
    assert "With diamonds trump 12 cards 70" in meld("trump:D", cards=HAND).text


def test_a_card_is_shown_in_each_class_it_serves(meld):
    text = meld(cards="KS QS JD QC QD QH", trump="H").text
    assert "Marriage K♠ Q♠ 20 Pinochle Q♠ J♦ 40 Queens around Q♣ Q♦ Q♥ Q♠ 60" in text


@pytest.mark.parametrize(("preset", "copies"), [("rulebook", 2), ("double_deck", 4)])
def test_each_touch_adds_a_copy_until_one_takes_them_out(meld, preset, copies):
    assert meld("card:QS " * copies, preset=preset).state["cards"].split() == ["QS"] * copies
    assert "cards" not in meld("card:QS " * (copies + 1), preset=preset).state


def test_every_preset_has_its_own_deck_and_values(meld, tap, club):
    assert meld(page=True).html.count('value="card:') == 24
    assert meld(page=True, preset="double_deck").html.count('value="card:') == 20
    assert "Pinochle ×3 Q♠ Q♠ Q♠ J♦ J♦ J♦ 60" in meld(cards="QS JD " * 3, preset="double_deck").text
    assert "12 cards 20" in meld(cards=HAND, preset="small").text
    assert "12 cards 220" in meld(cards=HAND, fields={"meld_values.dix": 30}).text
    match = club.start("pinochle", THREE, rules={"preset": "cutthroat"})
    assert "18 cards" in tap(cards=f"{HAND} 9C 9C 9S 9S JC JC", match=match["id"]).text


def test_more_cards_than_a_bidder_holds_are_not_counted(meld):
    text = meld("card:JS", cards=f"{HAND} 9C 9C 9S 9S").text
    assert "That is 17 cards, and a player holds at most 16." in text
    assert "Run" not in text


def test_called_melds_add_up_and_those_no_hand_holds_are_refused(meld):
    assert "Total 470" in meld("call:run call:pinochle call:pinochle call:marriage", keys="names").text
    answer = meld("call:dix call:dix call:dix call:aces uncall:dix", keys="names")
    assert "The deck hasn't the cards for “Dix”" in answer.text
    assert answer.state["calls"] == "dix aces"


def test_advice_comes_only_when_it_is_unfolded(meld):
    assert "One card away" not in meld(cards=HAND).text
    text = meld(cards=HAND, advice=1, bid=350, partner=40).text
    assert "A♦ Aces around Your partner holds one 56% of the time. +100" in text
    assert "With 240 in meld, a bid of 350 needs 110 of the 250 in tricks." in text
    assert "a bid of 460 is out of reach" in meld(cards=HAND, advice=1, bid=460).text
    assert "Write a whole number" in meld(cards=HAND, advice=1, bid="3,5").text
    assert "partner" not in meld(cards=HAND, advice=1, preset="cutthroat").text


def test_the_bidder_is_shown_the_cards_that_are_free_to_pass_back(meld):
    text = meld(cards=f"{HAND} AD 9C 10C JS", advice=1).text
    assert text.endswith("Free to pass back 10♣ 9♣ 9♦ A♠ J♠")


def test_choosing_rules_keeps_the_cards_and_a_wrong_number_is_shown_as_typed(tap):
    chosen = {"game": "pinochle", "cards": "9H", "use": "melds", "min_bid": ""}
    answer = tap(path="/melds/rules", page=True, fields=chosen | {"meld_values.dix": "20"})
    assert answer.response.location == "/melds?game=pinochle&cards=9H&meld_values.dix=20"
    answer = tap(path="/melds/rules", page=True, fields=chosen | {"meld_values.dix": "2,5"})
    assert (answer.response.status_code, answer.state["cards"]) == (422, "9H")
    assert "Dix: Write a whole number" in answer.text
    assert 'value="2,5"' in answer.html


def test_a_tap_empties_the_folded_advice_so_that_it_is_never_for_other_cards(tap):
    answer = tap("card:KS", game="pinochle")
    assert 'id="advice"' in answer.html
    assert "One card away" not in answer.text


def test_meld_is_counted_with_no_trump(meld):
    answer = meld("trump:none", cards=HAND, advice=1)
    assert "Marriage K♥ Q♥ 20 Pinochle Q♠ J♦ 40 With no trump 12 cards 60" in answer.text
    assert meld("card:KS", **answer.state).total == 80


@pytest.mark.parametrize(
    ("taps", "total"),
    [
        ("roundhouse", 240),
        ("call:kings call:queens call:marriage roundhouse", 240),
        ("call:run roundhouse", 350),
        ("roundhouse call:run", 350),
    ],
)
def test_a_roundhouse_adds_the_parts_that_are_not_called_yet(meld, taps, total):
    answer = meld(taps, keys="names")
    assert answer.total == total
    assert "missing?" not in answer.text


@pytest.mark.parametrize(
    ("calls", "worth"), [("kings queens", 240), ("queens jacks", 140), ("kings pinochle", 140)]
)
def test_calls_whose_cards_hold_another_meld_are_asked_about(meld, calls, worth):
    assert f"worth {worth} or more" in meld(calls=calls, keys="names").text


@pytest.mark.parametrize("trump", ["", "H", "S", "none"])
def test_by_name_obeys_no_trump_that_was_chosen_for_cards(meld, trump):
    answer = meld(
        "call:run call:jacks call:pinochle call:pinochle", calls="dix dix", keys="names", trump=trump
    )
    assert (answer.total, answer.keys("trump:")) == (510, [])


def test_what_another_preset_lacks_is_named_and_can_be_taken_out(meld):
    answer = meld(page=True, calls="aces dix", keys="names", preset="double_deck")
    assert "“Dix” is not a meld by these rules." in answer.text
    assert meld("uncall:dix", fields=answer.state).total == 10
    answer = meld(page=True, cards="KH QH 9H", preset="double_deck")
    assert meld(answer.keys("out:"), fields=answer.state).total == 4
