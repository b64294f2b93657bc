"""The Burraco deck: what it holds and what its cards are worth."""

from collections.abc import Iterable
from functools import cache

from companion.rules.cards import JOKER, RANKS, SUITS, Card, Pack

CARD_POINTS = {
    JOKER.rank: 30,
    "2": 20,
    "A": 15,
    **dict.fromkeys(("8", "9", "10", "J", "Q", "K"), 10),
    **dict.fromkeys(("3", "4", "5", "6", "7"), 5),
}
LOWEST_CARD = min(CARD_POINTS.values())

BURRACO_CARDS = 7
ROYAL_CARDS = 13
SUPER_CARDS = 8
HAND_CARDS = 11
SOLO_POZZETTO_CARDS = 18


@cache
def pack(decks: int) -> Pack:
    return {Card(rank, suit): decks for suit in SUITS for rank in RANKS} | {JOKER: 2 * decks}


def card_points(cards: Iterable[Card]) -> int:
    return sum(CARD_POINTS[card.rank] for card in cards)


@cache
def pack_cards(decks: int) -> int:
    return sum(pack(decks).values())


@cache
def pack_points(decks: int) -> int:
    return sum(CARD_POINTS[card.rank] * copies for card, copies in pack(decks).items())
