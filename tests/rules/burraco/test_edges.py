"""Readings and refusals that sit right beside another."""

import pytest

from companion.rules.burraco.building import build_set, resuited
from companion.rules.burraco.melds import read_meld
from companion.rules.burraco.places import in_order
from companion.rules.burraco.settings import BurracoRules
from companion.rules.cards import read_cards, write_cards
from tests.rules.playing import raised

TWOS = BurracoRules(sets_of_twos=True)


def test_cards_are_ordered_by_rank_then_suit_with_jokers_last():
    assert write_cards(in_order(read_cards("JK KS 10H AS 2S 2C"))) == "AS 2C 2S 10H KS JK"


@pytest.mark.parametrize(
    ("cards", "code", "values"),
    [
        ("5H 5S 6H", "mixed_ranks", {"card": "6H", "rank": "5"}),
        ("2H 2S JK", "too_few_twos", {"least": 3}),
        ("2H 2S 2D JK JK", "too_many_wilds", {"cards": "JK JK"}),
        ("AH AH 3H 4H", "repeated_card", {"card": "AH"}),
        ("3H 3H KH", "repeated_card", {"card": "3H"}),
        ("5H 7H 2H JK", "two_wilds_out_of_place", {"card": "2H"}),
        ("5H 8H 2H JK", "gaps_beyond_wild", {"cards": "3H 4H 6H 7H"}),
        ("2H 3H 6H", "gaps_beyond_wild", {"cards": "4H 5H"}),
        ("AH 3H 4H", "run_has_gap", {"cards": "2H"}),
    ],
)
def test_cards_that_are_no_meld_get_the_nearest_reason(cards, code, values):
    assert raised(read_meld, read_cards(cards), TWOS) == [(code, "", values)]


def test_jokers_alone_are_no_set_of_twos():
    assert raised(read_meld, read_cards("JK JK JK"), TWOS) == [("only_wilds", "")]


@pytest.mark.parametrize(("cards", "laid"), [("QH KH JK", "QH KH JK"), ("QH KH AH JK", "JK QH KH AH")])
def test_a_wild_goes_on_top_of_a_run_unless_the_ace_is_there(cards, laid):
    assert write_cards(read_meld(read_cards(cards), TWOS).cards) == laid


def test_of_two_readings_that_pay_alike_the_better_grade_counts():
    rules = BurracoRules(semi_clean="end", clean=150)
    assert read_meld(read_cards("2H 3H 4H 5H 6H 7H 8H"), rules).burraco == "clean"


def test_a_two_in_its_own_place_is_never_read_as_the_wild():
    whole_suit = read_cards("AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH")
    meld = read_meld(whole_suit, BurracoRules(semi_clean="end", clean=0))
    assert meld.wild is None


def test_a_set_of_twos_has_no_natural_two_and_can_change_suits():
    assert read_meld(read_cards("2H 2S 2D"), TWOS).natural_two is None
    assert resuited([read_cards("2C 2C 2C")], TWOS) == [read_cards("2D 2C 2C")]


def test_a_set_is_built_from_one_card_up_to_the_last_in_the_pack():
    used = read_cards("KC KC KD KD KH KH KS")
    assert build_set("K", 1, TWOS, used) == read_cards("KS")
    assert raised(build_set, "K", 2, TWOS, used) == [
        ("too_few_left", "", {"rank": "K", "given": 2, "most": 1})
    ]


def test_a_meld_names_its_wild_if_it_has_one():
    assert str(read_meld(read_cards("5H 2S 7H"), TWOS).wild) == "2S"
    assert read_meld(read_cards("2H 3H 4H"), TWOS).wild is None
