"""Calls, ceilings and advice under odd house values and at the ends of the pack."""

import pytest

from companion.rules.cards import Card, read_cards
from companion.rules.pinochle.advice import one_card_away, partner_chance
from companion.rules.pinochle.called import called_melds, called_points
from companion.rules.pinochle.ceiling import meld_ceiling
from companion.rules.pinochle.facts import player_points
from companion.rules.pinochle.melds import Meld, best_melds
from companion.rules.pinochle.rows import ROWS
from tests.rules.playing import contract, pinochle, points, raised, refused

RULES = pinochle().rules


def test_calls_are_pictured_with_spades_as_trump_and_a_marriage_outside_it():
    assert called_melds(["dix", "marriage"], RULES) == (
        Meld("marriage", 20, read_cards("KC QC")),
        Meld("dix", 10, read_cards("9S")),
    )


def test_two_marriages_called_are_not_taken_to_share_a_suit():
    assert called_points(["marriage", "marriage"], pinochle(meld_values={"double_marriage": 100}).rules) == 40


def test_a_long_unknown_call_is_cut_short():
    assert raised(called_points, ["x" * 41], RULES) == [("no_such_meld", "", {"token": "x" * 40})]


@pytest.mark.parametrize(("only", "most"), [({"marriage": 20}, 120), ({"dix": 10}, 20), ({"aces": 100}, 200)])
def test_the_ceiling_is_exact_when_one_meld_alone_counts(only, most):
    assert meld_ceiling(pinochle(meld_values=dict.fromkeys(RULES.meld_values, 0) | only).rules, 1) == most


def test_a_cutthroat_hand_can_meld_more_than_twelve_cards_can():
    cards = "AS AS 10S 10S KS KS QS QS JS JS JD JD 9S 9S"
    assert refused(pinochle(preset="cutthroat"), contract(250, ([cards], 0, 0), (250, 0, 0), trump="S")) == []


def test_the_partner_has_no_card_from_outside_the_pack_or_after_passing_them_all():
    assert partner_chance(Card("8", "H"), (), RULES) == 0
    assert (
        partner_chance(Card("A", "H"), tuple(card for card in RULES.deck.pack if card.suit != "H") * 2, RULES)
        == 0
    )


def test_a_third_copy_is_never_a_prospect():
    assert one_card_away(read_cards("9H 9H"), "H", RULES) == ()


def test_one_trick_point_shows_that_a_trick_was_taken():
    assert points(pinochle(preset="small", save_meld="trick"), contract(25, (10, 6), (24, 1))) == [34, 7]


def test_cards_are_not_counted_until_trump_is_known():
    assert player_points(read_cards("QS JD"), None, RULES) == 0


def test_of_melds_that_share_a_suit_the_greatest_is_named_first():
    cards = read_cards("AH 10H KH QH JH") * 2 + read_cards("KH QH")
    melds = best_melds(cards, "H", pinochle(preset="double_deck").rules)
    assert [meld.name for meld in melds] == ["double_run", "trump_marriage"]


def test_a_run_with_a_spare_card_is_a_row_of_its_own_among_the_runs_and_marriages():
    row = ROWS["run_king"]
    assert (row.single, row.times, row.cards("H")) == ("run_king", 1, read_cards("AH 10H KH KH QH JH"))
    hand = contract(meld=([["run_king", "trump_marriage"]], 0))
    assert refused(pinochle(), hand) == [("melds_clash", "meld.0.0", {"meld": "trump_marriage"})]
