import random

import pytest

from companion.rules.cards import SUITS, read_cards, write_cards
from companion.rules.faults import fault
from companion.rules.pinochle.settings import PinochleRules
from companion.rules.pinochle.tricks import judge_trick, playable, trick_faults

RULES = PinochleRules()


@pytest.mark.parametrize(
    ("played", "winner", "why"),
    [
        ("KS 10S QS 9S", 1, "highest_of_suit"),
        ("9S AC AD AC", 0, "highest_of_suit"),
        ("AS AS 9H 10S", 2, "only_trump"),
        ("AS 9H JH AS", 2, "highest_trump"),
        ("KS AS AS 9S", 1, "highest_of_suit"),
        ("AS QH QH", 1, "highest_trump"),
    ],
)
def test_the_highest_heart_or_else_the_highest_of_the_suit_led_takes_the_trick(played, winner, why):
    cards = read_cards(played)
    trick = judge_trick(cards, "H", RULES)
    assert trick.first_of_equals == (cards[winner] in cards[winner + 1 :])
    assert (trick.winner, trick.card, trick.why, trick.complete) == (
        winner,
        cards[winner],
        why,
        len(cards) == 4,
    )


@pytest.mark.parametrize(
    ("rules", "points", "as_last"),
    [
        ({}, 20, 30),
        ({"counters": "fives"}, 20, 30),
        ({"counters": "classic"}, 20, 30),
        ({"preset": "small"}, 2, 3),
        ({"preset": "double_deck"}, 2, 4),
    ],
)
def test_a_trick_is_worth_its_counters_and_the_last_one_more(rules, points, as_last):
    cards, rules = read_cards("AS KS QS JS"), PinochleRules.of(rules)
    assert [judge_trick(cards, "H", rules, last).points for last in (False, True)] == [points, as_last]


def test_each_way_of_counting_gives_a_trick_its_own_worth():
    ways = [PinochleRules(counters=counters) for counters in ("tens", "fives", "classic")]
    assert [judge_trick(read_cards("AS QS JS 9S"), "H", rules).points for rules in ways] == [10, 15, 16]


@pytest.mark.parametrize(
    ("played", "hand", "duty", "allowed", "barred"),
    [
        ("", "9S 9S AH", "lead_any", "9S AH", {}),
        ("KS", "10S KS AH", "follow_and_beat", "10S", {"KS": "must_beat", "AH": "must_follow"}),
        ("KS 9S", "AS JS", "follow_and_beat", "AS", {"JS": "must_beat"}),
        ("AS", "AS 9S 9H", "follow_cannot_beat", "AS 9S", {"9H": "must_follow"}),
        ("KS 9H", "AS 9S AH", "follow_trumped", "AS 9S", {"AH": "must_follow"}),
        ("KS", "9H AH AC", "trump", "9H AH", {"AC": "must_trump"}),
        (
            "KS QH",
            "9H QH AH AC",
            "overtrump",
            "AH",
            {"9H": "must_beat", "QH": "must_beat", "AC": "must_trump"},
        ),
        ("KS AH", "9H AH AC", "trump_cannot_beat", "9H AH", {"AC": "must_trump"}),
        ("QH", "9H KH", "follow_and_beat", "KH", {"9H": "must_beat"}),
        ("KS 9H", "AC 9D", "play_any", "AC 9D", {}),
    ],
)
def test_with_hearts_as_trump_a_player_must_follow_trump_and_beat(played, hand, duty, allowed, barred):
    choice = playable(read_cards(hand), read_cards(played), "H", RULES)
    assert (choice.duty, write_cards(choice.allowed)) == (duty, allowed)
    assert {str(card): breach for card, breach in choice.barred.items()} == barred


def by_narrowing(hand, played, trump, rules):
    """Each duty in turn narrows the choice, unless nothing would be left."""
    cards = set(hand)
    if played:
        cards = {card for card in cards if card.suit == played[0].suit} or cards
        cards = {card for card in cards if card.suit == trump} or cards
        cards = {c for c in cards if judge_trick((*played, c), trump, rules).winner == len(played)} or cards
    return cards


@pytest.mark.parametrize("preset", ["rulebook", "small", "double_deck"])
def test_deals_played_out_keep_the_duties_and_share_all_the_trick_points(preset, deal):
    chance = random.Random(preset)
    rules = PinochleRules.of({"preset": preset})
    for _ in range(20):
        cards, trump, leader, points = deal(chance, rules), chance.choice(SUITS), 0, 0
        hands = [list(cards[seat::4]) for seat in range(4)]
        while hands[0]:
            played = ()
            for hand in hands[leader:] + hands[:leader]:
                allowed = playable(tuple(hand), played, trump, rules).allowed
                assert set(allowed) == by_narrowing(hand, played, trump, rules)
                played += (chance.choice(allowed),)
                hand.remove(played[-1])
            trick = judge_trick(played, trump, rules, last=not hands[0])
            leader, points = (leader + trick.winner) % 4, points + trick.points
        assert points == rules.trick_points


@pytest.mark.parametrize(
    ("played", "hand", "faults"),
    [
        ("AS KS QS", "AS", []),
        ("AS KS QS JS", "", [fault("trick_too_long", "played", most=3)]),
        ("8S", "", [fault("card_not_in_game", "played", card="8S")]),
        ("AS AS", "AS", [fault("too_many_copies", "hand", card="AS", given=3, most=2)]),
        ("", "AS KS QS JS AH KH QH JH " * 2, [fault("hand_too_long", "hand", most=15)]),
    ],
)
def test_cards_that_cannot_be_a_cutthroat_trick_are_named(played, hand, faults):
    rules = PinochleRules.of({"preset": "cutthroat"})
    assert list(trick_faults(read_cards(played), read_cards(hand), rules)) == faults


def test_a_full_hand_is_no_fault():
    hand = read_cards("AH 10H KH QH JH 9H AS 10S KS QS JS 9S")
    assert list(trick_faults((), hand, PinochleRules())) == []
