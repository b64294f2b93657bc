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
    SHORTEST_MELD,
    card_at,
    gaps,
    in_order,
    may_be_wild,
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


def stretched(cards: Cards, card: Card) -> Cards:
    """A run in the order it was picked, carried on to this card with all that lies between.

    A wild that was picked last stands for the first card between, so "3 4 joker" and 7 need only the 6.
    """
    if card in cards:
        return cards
    ranks = [each.rank for each in cards if each.suit == card.suit]
    if not ranks:
        return (*cards, card)
    *places, goal = _run_places([*ranks, card.rank])
    start = min(places, key=lambda place: abs(place - goal))
    step = 1 if goal > start else -1
    between = [card_at(place, card.suit) for place in range(start + step, goal, step)]
    if may_be_wild(cards[-1]) and cards[-1].suit != card.suit and not gaps(sorted(places)):
        between = between[1:]
    return (*cards, *between, card)


def _run_places(ranks: list[str]) -> list[int]:
    """An ace lies at the nearer end. With one other card far from both, it is low if it came first."""
    others = [PLACES[rank] for rank in ranks if rank != "A"] or [LOW_ACE]
    below, above = min(others) - LOW_ACE, HIGH_ACE - max(others)
    low = ranks[0] == "A" if len(others) == 1 and min(below, above) >= SHORTEST_MELD else below <= above
    return [HIGH_ACE if rank == "A" and not low else PLACES[rank] for rank in ranks]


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


def spare_two(cards: Cards, rules: BurracoRules, used: Cards = ()) -> Card:
    """A 2 to add as the wild when the player doesn't say which: of another suit if the pack has one."""
    left = _left(rules, (*used, *cards))
    twos = [Card("2", suit) for suit in SUITS if left[Card("2", suit)] > 0]
    if not twos:
        raise Impossible(fault("too_few_left", rank="2", given=1, most=0))
    own_suits = {card.suit for card in cards}
    return max(twos, key=lambda two: (own_suits != {two.suit}, left[two]))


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
