"""Why some cards form no Burraco meld: the one reason that a player would give."""

from collections import Counter

from companion.rules.burraco.places import (
    LONGEST_RUN,
    PLACES,
    SHORTEST_MELD,
    card_at,
    gaps,
    may_be_wild,
    placings,
)
from companion.rules.burraco.settings import BurracoRules
from companion.rules.cards import JOKER, RANKS, Card, Cards, write_cards
from companion.rules.faults import Fault, fault


def why_no_meld(cards: Cards, rules: BurracoRules) -> Fault:
    """For cards that are known to form none."""
    if len(cards) < SHORTEST_MELD:
        return fault("meld_too_short", least=SHORTEST_MELD)
    wilds = tuple(filter(may_be_wild, cards))
    plain = tuple(card for card in cards if not may_be_wild(card))
    if not plain:
        return _only_wilds(wilds, rules)
    rank, of_rank = Counter(card.rank for card in plain).most_common(1)[0]
    suit, of_suit = Counter(card.suit for card in plain).most_common(1)[0]
    if of_rank == len(plain) > 1:
        return fault("two_wilds_in_set", cards=write_cards(wilds))
    if len(cards) > LONGEST_RUN:
        return fault("meld_too_long", most=LONGEST_RUN)
    if of_suit == len(plain):
        return _no_run(plain, wilds, suit)
    if of_rank >= of_suit and of_rank > 1:
        return fault("mixed_ranks", card=str(next(card for card in plain if card.rank != rank)), rank=rank)
    if of_suit == 1:
        return fault("neither_run_nor_set")
    return fault("mixed_suits", card=str(next(card for card in plain if card.suit != suit)), suit=suit)


def _only_wilds(wilds: Cards, rules: BurracoRules) -> Fault:
    jokers = wilds.count(JOKER)
    if rules.sets_of_twos and jokers < len(wilds):
        if len(wilds) - jokers < SHORTEST_MELD:
            return fault("too_few_twos", least=SHORTEST_MELD)
        return fault("too_many_wilds", cards=write_cards([JOKER] * jokers))
    return fault("only_wilds" if jokers else "set_of_twos")


def _no_run(plain: Cards, wilds: Cards, suit: str) -> Fault:
    own_two = Card("2", suit)
    true_wilds = list(wilds)
    if own_two in wilds:
        true_wilds.remove(own_two)
    if len(true_wilds) > 1:
        if len(wilds) == 2 and wilds[0] != JOKER:
            return fault("two_wilds_off_suit", card=str(wilds[0]), suit=suit)
        return fault("too_many_wilds", cards=write_cards(true_wilds))
    for card, copies in Counter(plain).items():
        if copies > 1:
            both_ends = card.rank == "A" and copies == 2 and {"K", "3"} <= {each.rank for each in plain}
            return fault("ace_at_both_ends") if both_ends else fault("repeated_card", card=str(card))
    if true_wilds and own_two in wilds and len(_missing(plain)) <= 1:
        return fault("two_wilds_out_of_place", card=str(own_two))
    # With one of each, the suit's own 2 has to be natural; alone, it is tried both ways.
    readings = [((*plain, own_two), len(true_wilds))] if own_two in wilds else []
    if len(wilds) <= 1:
        readings.append((plain, len(wilds)))
    if any(_missing_round_the_corner(naturals) <= spare for naturals, spare in readings):
        return fault("run_wraps")
    naturals, spare = min(readings, key=lambda reading: len(_missing(reading[0])) - reading[1])
    missing = write_cards(card_at(place, suit) for place in _missing(naturals))
    return fault("gaps_beyond_wild" if spare else "run_has_gap", cards=missing)


def _missing(naturals: Cards) -> list[int]:
    return min(map(gaps, placings(naturals)), key=len)


def _missing_round_the_corner(naturals: Cards) -> int:
    """How many cards would be missing if a run could go on from the king through the ace to the 2."""
    places = [PLACES[card.rank] for card in naturals]
    return min(len(gaps(sorted((place - first) % len(RANKS) for place in places))) for first in places)
