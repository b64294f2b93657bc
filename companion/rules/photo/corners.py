"""A corner: one printed index, as static/js/photo/ finds it.

Places are in pixels of the upright photo, with y growing downwards. The geometry holds a place as a complex
number, x + yj, which Python subtracts, turns and measures quickly.
"""

import cmath
from operator import mul
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from companion.rules.cards import JOKER, RANKS, SUITS, Card

MOST_CORNERS = 400

Chance = Annotated[float, Field(ge=0, le=1)]
Pixels = Annotated[float, Field(ge=-100_000, le=100_000)]


class Corner(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    x: Pixels
    y: Pixels
    """The middle of the rank's letter."""
    direction: Annotated[float, Field(ge=-7, le=7)]
    """From the letter towards its suit sign, in radians: π/2 on an upright card."""
    size: Annotated[float, Field(ge=1, le=100_000)]
    """The letter's height."""
    right: Chance
    """That it is at the right of its card's edge, as only cards with four corners have it."""
    centre: tuple[Pixels, Pixels]
    """Where the middle of its card should be, though that is often hidden."""
    real: Chance
    """That it is an index at all."""
    ranks: Annotated[tuple[Chance, ...], Field(min_length=14, max_length=14)]
    """In the order of RANKS, and last the joker."""
    suits: Annotated[tuple[Chance, ...], Field(min_length=4, max_length=4)]
    """In the order of SUITS."""

    @property
    def place(self) -> complex:
        return complex(self.x, self.y)

    @property
    def down(self) -> complex:
        """The direction, as a step of one pixel."""
        return cmath.rect(1, self.direction)

    @property
    def across(self) -> complex:
        """A step of one pixel to the letter's right."""
        return self.down * -1j

    @property
    def is_joker(self) -> bool:
        return self.ranks[-1] > 0.5

    @property
    def legibility(self) -> float:
        """The chance of its likeliest card."""
        *ranks, joker = self.ranks
        return max(max(ranks) * max(self.suits), joker)

    @property
    def trust(self) -> float:
        """The chance that it is an index, and is read rightly."""
        return self.real * self.legibility

    def towards(self, place: complex) -> complex:
        """How many letters to this one's right, and below it, a place is."""
        return (place - self.place) / (self.across * self.size)

    def likeness(self, other: "Corner") -> float:
        """The chance that both name the same card."""
        *ranks, jokers = map(mul, self.ranks, other.ranks)
        return float(sum(ranks) * sum(map(mul, self.suits, other.suits)) + jokers)

    def chances(self) -> dict[Card, float]:
        """How likely each card is, by this corner alone."""
        chances = {
            Card(rank, suit): of_rank * of_suit
            for rank, of_rank in zip(RANKS, self.ranks, strict=False)
            for suit, of_suit in zip(SUITS, self.suits, strict=True)
        }
        return {**chances, JOKER: self.ranks[-1]}


Corners = Annotated[list[Corner], Field(max_length=MOST_CORNERS)]
