"""The ways to play again with the same people."""

from itertools import chain
from typing import TypeVar

T = TypeVar("T")


def pairings(sides: list[list[T]]) -> list[list[list[T]]]:
    """These sides first, and then others in which everyone has a new partner."""
    if len(sides[0]) == 1:
        return [sides]
    if len(sides) == 2:
        a, b, c, d = chain(*sides)
        return [sides, [[a, c], [b, d]], [[a, d], [c, b]]]
    return [
        [[first, sides[(side + shift) % len(sides)][1]] for side, (first, _) in enumerate(sides)]
        for shift in range(len(sides))
    ]
