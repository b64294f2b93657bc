"""What the rest of a photo says about each corner. The networks look at one at a time."""

import math
from collections.abc import Sequence
from statistics import median

from companion.rules.photo.corners import Corner

CLEAR = 0.9
NEIGHBOURS = 5
IN_ONE_FAN = 3  # letters
USUAL_GROWTH = 0.2
"""The logarithm of how much a letter may differ in size from its neighbours, before that tells against it."""
JOKERS_GROWTH = 0.6
"""Its word or picture is often larger than a letter."""
JOKER_IN_LINE = 8
"""A joker's mark differs most from deck to deck, so its lying in a pile's line multiplies its odds."""
UNNAMED = 3.0
"""How much it tells against a corner that its card can't be told: clutter and half-hidden letters are so."""


def in_context(corners: Sequence[Corner]) -> list[Corner]:
    clear = [corner for corner in corners if corner.trust > CLEAR]
    # A deck with four corners shows a right one on the top card of every pile.
    has_four = not clear or any(corner.right > CLEAR for corner in clear)
    return [
        corner.model_copy(update={"real": _real(corner, clear), "right": has_four * _right(corner, clear)})
        for corner in corners
    ]


def _right(corner: Corner, clear: list[Corner]) -> float:
    """In a tight fan the cards' edges hardly show, but all its corners are on one side."""
    beside = [
        other.right
        for other in clear
        if abs(corner.towards(other.place)) < IN_ONE_FAN and (other.down / corner.down).real > 0.9
    ]
    fan = (sum(beside) + 0.25) / (len(beside) + 0.5)
    return corner.right * fan / (corner.right * fan + (1 - corner.right) * (1 - fan))


def _real(corner: Corner, clear: list[Corner]) -> float:
    letters = [other for other in clear if other is not corner and not other.is_joker]
    nearest = sorted(letters, key=lambda other: abs(other.place - corner.place))[:NEIGHBOURS]
    growth = math.log(corner.size / median(other.size for other in nearest)) if len(nearest) > 1 else 0
    usual = JOKERS_GROWTH if corner.is_joker and growth > 0 else USUAL_GROWTH
    weight = corner.real * corner.legibility**UNNAMED / (1 + (growth / usual) ** 2) ** 2
    if corner.is_joker and any(_is_next_in_line(corner, other) for other in nearest[:3]):
        weight *= JOKER_IN_LINE
    return weight / (weight + 1 - corner.real) if weight else 0


def _is_next_in_line(corner: Corner, neighbour: Corner) -> bool:
    """One step up or down a column, past the neighbour's suit sign, or one step along a fan."""
    step = neighbour.towards(corner.place)
    in_column = abs(step.real) < 0.7 and (2.2 < step.imag < 5 or 1.2 < -step.imag < 5)
    in_fan = abs(step.imag) < 0.7 < abs(step.real) < 3.5
    return (in_column or in_fan) and (neighbour.down / corner.down).real > 0.93
