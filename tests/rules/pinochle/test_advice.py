import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from companion.rules.cards import SUITS, Card, read_cards, write_cards
from companion.rules.pinochle.advice import best_trump, free_cards, one_card_away, partner_chance
from companion.rules.pinochle.melds import best_melds, meld_points
from companion.rules.pinochle.settings import PinochleRules

RULES = PinochleRules()
HAND = read_cards("AH 10H KH QH AC AD QS QS JD 9C 9C 10D")


def test_melds_one_card_away_come_with_their_gain_and_chance():
    away = one_card_away(HAND, "H", RULES)
    assert [
        (str(each.card), each.gain, [meld.name for meld in each.melds], each.chance) for each in away
    ] == [
        ("JD", 260, ["double_pinochle"], Fraction(1, 3)),
        ("JH", 110, ["run"], Fraction(59, 105)),
        ("AS", 100, ["aces"], Fraction(59, 105)),
        ("KS", 20, ["marriage"], Fraction(59, 105)),
        ("9H", 10, ["dix"], Fraction(59, 105)),
    ]


def test_cutthroat_has_no_partner_to_hope_for():
    assert {each.chance for each in one_card_away(HAND, "H", PinochleRules.of({"preset": "cutthroat"}))} == {
        None
    }


@pytest.mark.parametrize(
    ("preset", "size", "partner_holds"),
    [("rulebook", 12, 12), ("rulebook", 5, 12), ("rulebook", 16, 8), ("double_deck", 20, 20)],
)
def test_the_chance_agrees_with_listing_where_the_unseen_copies_can_lie(preset, size, partner_holds, deal):
    rules = PinochleRules.of({"preset": preset})
    cards = deal(random.Random(size), rules)
    hand, unseen = cards[:size], cards[size:]
    for copies, card in {unseen.count(card): card for card in rules.deck.pack}.items():
        # The partner's cards are the first of the unseen ones.
        lies = [any(at < partner_holds for at in lie) for lie in combinations(range(len(unseen)), copies)]
        assert partner_chance(card, hand, rules) == Fraction(sum(lies), len(lies))


def test_the_partner_cannot_hold_a_card_of_which_the_hand_has_both():
    assert partner_chance(Card("Q", "S"), HAND, RULES) == 0


def test_a_spare_copy_is_free_and_a_card_in_two_classes_is_kept_once():
    cards = read_cards("AH 10H KH QH JH QH 9H QS QS KS JD AC AC 10D 9S JC")
    assert write_cards(free_cards(cards, "H", RULES)) == "AC AC JC 10D QS 9S"


@pytest.mark.parametrize("preset", PinochleRules.PRESETS)
def test_the_free_cards_cost_nothing_and_any_other_costs_points(preset, deal):
    chance = random.Random(preset)
    rules = PinochleRules.of({"preset": preset})
    for _ in range(100):
        cards, trump = deal(chance, rules)[: rules.deck.bidder_cards], chance.choice(SUITS)
        kept = tuple((Counter(cards) - Counter(free_cards(cards, trump, rules))).elements())
        points = meld_points(best_melds(cards, trump, rules))
        assert meld_points(best_melds(kept, trump, rules)) == points
        for at in range(len(kept)):
            assert meld_points(best_melds(kept[:at] + kept[at + 1 :], trump, rules)) < points


@pytest.mark.parametrize(
    ("cards", "trump"),
    [("KH QH AS AS 10S", "H"), ("AC JS JS", "S"), ("KC JC AD JD 10S KS", "D"), ("", "C")],
)
def test_the_best_trump_melds_most_and_then_is_longest_and_strongest(cards, trump):
    assert best_trump(read_cards(cards), RULES) == trump


def test_of_suits_that_meld_alike_the_one_with_an_ace_beats_two_tens():
    assert best_trump(read_cards("10C 10C AS JS"), PinochleRules()) == "S"
    assert best_trump(read_cards("AC KC AS 10S"), PinochleRules()) == "S"
    assert best_trump(read_cards("AC 10C AS AS"), PinochleRules()) == "S"


def test_a_gain_of_one_point_is_a_prospect_and_of_equal_gains_the_likelier_comes_first():
    small = PinochleRules.of({"preset": "small"})
    assert [(str(each.card), each.gain) for each in one_card_away((), "H", small)] == [("9H", 1)]
    prospects = one_card_away(read_cards("KC KC QC KS"), "H", small)
    assert [str(each.card) for each in prospects if each.gain == 2] == ["QS", "QC"]
