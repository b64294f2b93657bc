"""Where a card lies in a run: places count from the low ace, 1, to the high ace, 14."""

from collections.abc import Iterable

from companion.rules.cards import JOKER, RANKS, Card, Cards

LOW_ACE = 1
HIGH_ACE = 14
SHORTEST_MELD = 3
LONGEST_RUN = 14

PLACES = {rank: place for place, rank in enumerate(RANKS, LOW_ACE)}
"""Each rank's place, with the ace low."""


def may_be_wild(card: Card) -> bool:
    return card == JOKER or card.rank == "2"


def card_at(place: int, suit: str) -> Card:
    return Card(RANKS[(place - LOW_ACE) % len(RANKS)], suit)


def in_order(cards: Iterable[Card]) -> Cards:
    """By rank and then suit, jokers last."""
    return tuple(sorted(cards, key=lambda card: (PLACES.get(card.rank, HIGH_ACE), card.suit)))


def placings(naturals: Iterable[Card]) -> list[list[int]]:
    """The rising places of cards of different ranks: with an ace, once low and once high."""
    places = sorted(PLACES[card.rank] for card in naturals)
    return [places, [*places[1:], HIGH_ACE]] if places[0] == LOW_ACE else [places]


def gaps(places: list[int]) -> list[int]:
    return [place for place in range(places[0], places[-1]) if place not in places]
