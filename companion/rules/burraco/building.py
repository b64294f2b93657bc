"""Builds Burraco melds from a few choices, and finds the cards that a meld can take.

`used` is always the cards that lie elsewhere, on the table or in a hand, and so can't be had.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from companion.rules.burraco.deck import pack
from companion.rules.burraco.melds import Meld, find_meld
from companion.rules.burraco.places import (
    HIGH_ACE,
    LOW_ACE,
    PLACES,
    card_at,
    gaps,
    in_order,
    may_be_wild,
    placings,
)
from companion.rules.burraco.settings import BurracoRules
from companion.rules.cards import JOKER, RANKS, SUITS, Card, Cards, read_rank
from companion.rules.faults import Impossible, Malformed, fault

WILDS = (*(Card("2", suit) for suit in SUITS), JOKER)


class Extension(NamedTuple):
    card: Card
    meld: Meld
    """The meld with that card in it."""


def extensions(meld: Meld, rules: BurracoRules, used: Cards = ()) -> tuple[Extension, ...]:
    """Each card left in the pack that the meld can take, naturals before wilds."""
    left = _left(rules, (*used, *meld.cards))
    return tuple(each for each in _extensions(meld, rules) if left[each.card] > 0)


@lru_cache(maxsize=2048)
def _extensions(meld: Meld, rules: BurracoRules) -> tuple[Extension, ...]:
    rank, suit = meld.naturals[0]
    kin = [Card(each, suit) for each in RANKS] if meld.kind == "run" else [Card(rank, each) for each in SUITS]
    found = [
        Extension(card, longer)
        for card in dict.fromkeys((*kin, *WILDS))
        if (longer := find_meld((*meld.cards, card), rules))
    ]
    return tuple(sorted(found, key=lambda each: len(each.meld.naturals), reverse=True))


def stretches(cards: Cards, card: Card) -> list[Cards]:
    """The likely ways to carry a run on to this card with all that lies between, the likeliest first.

    `cards` are in the order they were picked, and a run is taken to be picked from left to right. A wild
    that was picked last stands for the first card between, so "3 4 joker" and 7 need only the 6.
    There is no way for a card that the run holds already, or for one of another suit.
    """
    if any(each.suit != card.suit and not may_be_wild(each) for each in cards):
        return []
    # A 2 may be meant as the wild, so the cards down to it are only offered.
    ways = [(*cards, card)] if card.rank == "2" else []
    if card not in cards:
        by_wild = {wild_at: _gaps_left(cards, wild_at, card.suit) for wild_at in _wild_places(cards, card)}
        for wild_at, unfilled in by_wild.items():
            if unfilled == min(by_wild.values()):
                ways += _carried_on(cards, wild_at, card)
    return list(dict.fromkeys(ways))


def _wild_places(cards: Cards, card: Card) -> list[int | None]:
    """Which of the cards may be the run's wild, the likeliest first. None is for a run with no wild."""
    wilds = [at for at, each in enumerate(cards) if may_be_wild(each)]
    if others := [at for at in wilds if cards[at].suit != card.suit]:
        return [others[-1]]
    if len(wilds) != 1:
        return [*reversed(wilds)] or [None]
    (two,) = wilds
    ranks = [each.rank for each in cards]
    if two == 0:
        return [None] if "3" in ranks else [None, two]
    if two > 1 and ranks[two - 1] == "3":
        return [None]
    in_its_place = ranks[two - 1] == "A" or (ranks[two - 1], card.rank) == ("3", "A")
    return [None, two] if in_its_place else [two, None]


def _naturals(cards: Cards, wild_at: int | None, suit: str) -> Cards:
    return tuple(card for at, card in enumerate(cards) if at != wild_at and card.suit == suit)


def _gaps_left(cards: Cards, wild_at: int | None, suit: str) -> int:
    naturals = _naturals(cards, wild_at, suit)
    missing = min(len(gaps(places)) for places in placings(naturals)) if naturals else 0
    return max(missing - (wild_at is not None), 0)


def _carried_on(cards: Cards, wild_at: int | None, card: Card) -> list[Cards]:
    """An ace's other end is offered too, where that takes fewer cards."""
    naturals = _naturals(cards, wild_at, card.suit)
    if not naturals:
        return [(*cards, card)]
    wild_is_next = wild_at == len(cards) - 1
    ways, fewest = [], len(RANKS)
    for *places, goal in _run_places([each.rank for each in (*naturals, card)], wild_is_next):
        start = min(places, key=lambda place: abs(place - goal))
        step = 1 if goal > start else -1
        between = [card_at(place, card.suit) for place in range(start + step, goal, step)]
        # The suit's own 2 is no wild in a run that passes its place.
        if len(between) < fewest and set(between).isdisjoint(cards):
            filled = int(wild_is_next and not gaps(sorted(places)))
            ways.append((*cards, *between[filled:], card))
        fewest = len(between)
    return ways


def _run_places(ranks: list[str], wild_is_next: bool) -> list[list[int]]:
    """The places of the ranks picked, the new one last. An ace is low if first, and high if last."""
    low = [PLACES[rank] for rank in ranks]
    high = [HIGH_ACE if place == LOW_ACE else place for place in low]
    if len(ranks) == 2:
        return [low, high] if ranks[0] == "A" else [high, low]
    if ranks[-1] != "A":
        return [min(low, high, key=lambda places: len(gaps(sorted(places[:-1]))))]
    falling, beside_the_two = low[-2] < low[0], "2" in ranks and not wild_is_next
    return [low, high] if falling or beside_the_two else [high, low]


def build_set(rank: str, count: int, rules: BurracoRules, used: Cards = ()) -> Cards:
    """So many cards of a rank, in the suits of which the pack has most left."""
    rank = read_rank(rank)
    if count < 1:
        raise Malformed(fault("too_small", least=1))
    left = _left(rules, used)
    available = sum(max(left[Card(rank, suit)], 0) for suit in SUITS)
    if count > available:
        raise Impossible(fault("too_few_left", rank=rank, given=count, most=available))
    cards = []
    for _ in range(count):
        card = _most_left(rank, SUITS, left)
        left[card] -= 1
        cards.append(card)
    return in_order(cards)


def spare_two(run_suit: str, rules: BurracoRules, used: Cards = ()) -> Card:
    """A 2 to add as the wild when the player doesn't say which: of another suit if the pack has one."""
    left = _left(rules, used)
    twos = [Card("2", suit) for suit in SUITS if left[Card("2", suit)] > 0]
    if not twos:
        raise Impossible(fault("too_few_left", rank="2", given=1, most=0))
    return max(twos, key=lambda two: (two.suit != run_suit, left[two]))


def resuited(melds: Sequence[Cards], rules: BurracoRules, used: Cards = ()) -> list[Cards]:
    """The melds with suits changed where the pack runs short and the suit doesn't matter to the score.

    A set built by rank and count may have taken a card that a later run turns out to hold.
    """
    left = _left(rules, (*used, *(card for cards in melds for card in cards)))
    changed = []
    for cards in melds:
        meld = find_meld(cards, rules)
        laid = list(cards)
        for at, card in enumerate(cards):
            if meld and left[card] < 0 and (suits := _equal_suits(card, meld)):
                other = _most_left(card.rank, suits, left)
                if left[other] > 0:
                    left[card] += 1
                    left[other] -= 1
                    laid[at] = other
        changed.append(tuple(laid))
    return changed


def _equal_suits(card: Card, meld: Meld) -> Sequence[str]:
    """The suits that the card could have with no change to the meld."""
    if card == JOKER:
        return ()
    if meld.kind == "set":
        return SUITS
    run_suit = meld.naturals[0].suit
    return [suit for suit in SUITS if suit != run_suit] if card.suit != run_suit else ()


def _left(rules: BurracoRules, used: Iterable[Card]) -> Counter[Card]:
    left = Counter(pack(rules.decks))
    left.subtract(used)
    return left


def _most_left(rank: str, suits: Sequence[str], left: Counter[Card]) -> Card:
    return max((Card(rank, suit) for suit in suits), key=left.__getitem__)
