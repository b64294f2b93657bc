import random
from collections import Counter

import pytest

from companion.rules.cards import SUITS, read_cards
from companion.rules.pinochle.ceiling import meld_ceiling
from companion.rules.pinochle.melds import best_melds, meld_points
from companion.rules.pinochle.settings import PinochleRules


def hands_of_nothing_but_meld(trump):
    """Every single-deck hand that has no card to spare. Any other hand melds what one of these does."""
    run = "AX 10X KX QX JX "
    families = [
        *([f"{rank}C {rank}D {rank}H {rank}S " * times for times in (1, 2)] for rank in "AKQJ"),
        [run, run + "KX", run + "QX", run + "KX QX", run * 2],
        ["QS JD", "QS JD QS JD"],
        ["9X", "9X 9X"],
        *([f"K{suit} Q{suit} " * times for times in (1, 2)] for suit in SUITS),
    ]
    hands = {()}
    for family in families:
        melds = [Counter(read_cards(cards.replace("X", trump))) for cards in family]
        grown = (Counter(hand) | meld for hand in hands for meld in melds)
        hands |= {tuple(sorted(hand.elements())) for hand in grown if hand.total() <= 12}
    return hands


@pytest.fixture(scope="module")
def hands():
    # Clubs as trump are just like hearts.
    return {trump: hands_of_nothing_but_meld(trump) for trump in "DHS"}


def most_meld(hands, rules):
    """For one player and for a pair, by search."""
    alone = pair = 0
    for trump, possible in hands.items():
        ranked = sorted(
            ((meld_points(best_melds(hand, trump, rules)), hand) for hand in possible), reverse=True
        )
        alone = max(alone, ranked[0][0])
        for at, (points, hand) in enumerate(ranked):
            for more, partner in ranked[at:] if 2 * points > pair else ():
                if points + more <= pair:
                    break
                if max(Counter(hand + partner).values()) <= 2:
                    pair = points + more
    return alone, pair


def ceilings(rules):
    return meld_ceiling(rules, 1), meld_ceiling(rules, 2)


def test_the_rulebook_ceilings_are_reached_and_never_passed(hands):
    assert ceilings(PinochleRules()) == most_meld(hands, PinochleRules()) == (1800, 2220)


def test_the_small_scale_divides_the_ceilings_by_ten():
    assert ceilings(PinochleRules.of({"preset": "small"})) == (180, 222)


@pytest.mark.parametrize(
    "values", [{"double_run": 300}, {"marriage": 500}, {"double_dix": 2000, "run_king": 999}]
)
def test_no_hand_passes_the_ceilings_of_other_values(hands, values):
    rules = PinochleRules.of({"meld_values": values})
    alone, pair = most_meld(hands, rules)
    assert alone <= meld_ceiling(rules, 1)
    assert pair <= meld_ceiling(rules, 2)


@pytest.mark.parametrize("preset", ["cutthroat", "double_deck"])
def test_no_hand_of_another_size_passes_its_ceiling(preset, deal):
    chance = random.Random(preset)
    rules = PinochleRules.of({"preset": preset})
    for _ in range(30):
        for _ in range(10):
            hand = deal(chance, rules)[: rules.deck.hand_cards]
            assert max(meld_points(best_melds(hand, suit, rules)) for suit in SUITS) <= meld_ceiling(rules, 1)
        values = dict.fromkeys(rules.meld_names, 0) | dict.fromkeys(chance.sample(rules.meld_names, 3), 70)
        rules = PinochleRules.of({"preset": preset, "meld_values": values})
