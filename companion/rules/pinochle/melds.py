"""Finds the melds that make a Pinochle hand worth most."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from companion.rules.cards import SUITS, Cards, read_suit
from companion.rules.pinochle.rows import ROWS
from companion.rules.pinochle.settings import PinochleRules

Counts = tuple[int, ...]

NO_TRUMP = "none"
"""No card is of this suit, so there is no run or dix, and every marriage is plain."""


@dataclass(frozen=True)
class Meld:
    name: str
    points: int
    cards: Cards


class _Family(NamedTuple):
    """Melds that compete for the same cards, each with the copies it needs of them."""

    cards: Cards
    melds: tuple[tuple[Meld, Counts], ...]
    readings: dict[Counts, tuple[Meld, ...]]

    def best(self, held: Counts) -> tuple[Meld, ...]:
        if held not in self.readings:
            readings: list[tuple[Meld, ...]] = [()]
            for meld, needed in self.melds:
                left = tuple(have - need for have, need in zip(held, needed, strict=True))
                if min(left) >= 0:
                    readings.append((meld, *self.best(left)))
            self.readings[held] = max(readings, key=_worth)
        return self.readings[held]


def best_melds(cards: Cards, trump: str, rules: PinochleRules) -> tuple[Meld, ...]:
    """One player's melds, in the table's order. Neither the pack nor the hand's size is checked."""
    held = Counter(cards)
    most = rules.deck.copies
    melds: list[Meld] = []
    for family in _families(tuple(rules.meld_values.items()), trump):
        # Copies beyond the pack are left out, which also bounds what a family remembers.
        melds += family.best(tuple([min(held.get(card, 0), most) for card in family.cards]))
    return tuple(melds)


def read_trump(text: str) -> str:
    return NO_TRUMP if text.strip().lower() == NO_TRUMP else read_suit(text)


def meld_points(melds: Iterable[Meld]) -> int:
    return sum(meld.points for meld in melds)


def _worth(melds: tuple[Meld, ...]) -> tuple[int, int, int]:
    """Between readings of equal points, the one that ties up fewest cards, and then the shortest to call."""
    return meld_points(melds), -sum(len(meld.cards) for meld in melds), -len(melds)


@lru_cache(maxsize=128)
def _families(values: tuple[tuple[str, int], ...], trump: str) -> tuple[_Family, ...]:
    points = dict(values)
    grouped: dict[tuple[str, str], list[Meld]] = {}
    for name, row in ROWS.items():
        if points.get(name):
            for suit in [s for s in SUITS if s != trump] if row.family == "marriage" else [trump]:
                grouped.setdefault((row.family, suit), []).append(Meld(name, points[name], row.cards(suit)))
    return tuple(map(_family, grouped.values()))


def _family(melds: list[Meld]) -> _Family:
    cards = tuple(dict.fromkeys(card for meld in melds for card in meld.cards))
    melds = sorted(melds, key=lambda meld: -meld.points)
    return _Family(cards, tuple((meld, tuple(map(meld.cards.count, cards))) for meld in melds), {})
