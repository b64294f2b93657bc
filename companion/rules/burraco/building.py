"""Builds Burraco melds from a few choices, and finds the cards that a meld can take.

`used` is always the cards that lie elsewhere, on the table or in a hand, and so can't be had.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from companion.rules.burraco.deck import pack
from companion.rules.burraco.melds import Meld, find_meld
from companion.rules.burraco.places import HIGH_ACE, PLACES, card_at, in_order
from companion.rules.burraco.settings import BurracoRules
from companion.rules.cards import JOKER, RANKS, SUITS, Card, Cards, read_rank, read_suit
from companion.rules.faults import Impossible, Malformed, fault

WILDS = (*(Card("2", suit) for suit in SUITS), JOKER)


class Extension(NamedTuple):
    card: Card
    meld: Meld
    """The meld with that card in it."""
    makes_burraco: bool


def extensions(meld: Meld, rules: BurracoRules, used: Cards = ()) -> tuple[Extension, ...]:
    """Each card left in the pack that the meld can take, naturals before wilds."""
    left = _left(rules, (*used, *meld.cards))
    return tuple(each for each in _extensions(meld, rules) if left[each.card] > 0)


@lru_cache(maxsize=2048)
def _extensions(meld: Meld, rules: BurracoRules) -> tuple[Extension, ...]:
    rank, suit = meld.naturals[0]
    kin = [Card(each, suit) for each in RANKS] if meld.kind == "run" else [Card(rank, each) for each in SUITS]
    found = [
        Extension(card, longer, bool(longer.burraco and not meld.burraco))
        for card in dict.fromkeys((*kin, *WILDS))
        if (longer := find_meld((*meld.cards, card), rules))
    ]
    return tuple(sorted(found, key=lambda each: len(each.meld.naturals), reverse=True))


def build_run(suit: str, first: str, last: str) -> Cards:
    """A suit from one rank to another, given either way round. An ace is low if first and high if last."""
    suit, first, last = read_suit(suit), read_rank(first), read_rank(last)
    low, high = sorted((PLACES[first], HIGH_ACE if last == "A" != first else PLACES[last]))
    return tuple(card_at(place, suit) for place in range(low, high + 1))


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


def with_wild(cards: Cards, wild: Card, instead_of: Card | None = None) -> Cards:
    """The cards with a wild added, or put in place of one of them."""
    if wild not in WILDS:
        raise Malformed(fault("not_a_wild", card=str(wild)))
    if instead_of is None:
        return (*cards, wild)
    if instead_of not in cards:
        raise Malformed(fault("card_not_in_meld", card=str(instead_of)))
    at = cards.index(instead_of)
    return (*cards[:at], wild, *cards[at + 1 :])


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
