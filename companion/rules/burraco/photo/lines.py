"""A line of cards, and what it costs to part it or to join it to another."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from companion.rules.photo.cards import SeenCard
from companion.rules.photo.piles import Pile

WIDE = 1.5  # usual steps
PARTING = 6.0
PARTING_AT_A_BREAK = 2.5
JOINING = 2.0
JOINING_APART = 5.0


class Link(NamedTuple):
    """Between a card and the next."""

    step: float | None
    """Its length, where the two lie in line."""
    parting: float
    """The cost of a meld's ending here."""
    joining: float = 0
    """The cost of a meld's going on."""


@dataclass(frozen=True, eq=False)
class Line:
    cards: tuple[SeenCard, ...]
    links: tuple[Link, ...]

    @classmethod
    def of(cls, pile: Pile) -> "Line":
        return cls(pile.cards, tuple(map(_link, pile.cards, pile.cards[1:], pile.gaps)))

    def turned(self) -> "Line":
        return Line(self.cards[::-1], self.links[::-1])

    def joins(self, other: "Line", even_apart: bool) -> Iterator["Line"]:
        """The two as one line, for each end of this one that lies on the other, or even near it."""
        for line in (self, self.turned())[: len(self.cards)]:
            end = line.cards[-1]
            onward = min(other, other.turned(), key=lambda each: _apart(end, each.cards[0]))
            overlap = end.outline.share_on([seen.outline for seen in other.cards])
            if overlap or (even_apart and _apart(end, onward.cards[0]) < 1.1 * end.outline.size.imag):
                cost = JOINING + (JOINING_APART - JOINING) * math.exp(-5 * overlap)
                yield Line(line.cards + onward.cards, (*line.links, Link(None, 0, cost), *onward.links))


def widths(steps: dict[int, float]) -> dict[int, float]:
    """Each step of one meld, measured by its others."""
    return {
        at: step / (median([steps[other] for other in steps if other != at] or [step]) or 1)
        for at, step in steps.items()
    }


def _link(one: SeenCard, other: SeenCard, gap: float) -> Link:
    is_sideways = abs((one.outline.across / other.outline.across).real) < 0.7
    return Link(None if is_sideways else gap, PARTING_AT_A_BREAK if is_sideways or gap > WIDE else PARTING)


def _apart(one: SeenCard, other: SeenCard) -> float:
    return abs(one.outline.centre - other.outline.centre)
