"""A hand's score, which is nothing but the sum of its reasons."""

from typing import NamedTuple


class Reason(NamedTuple):
    code: str
    points: int
    times: int = 1
    """How many of the thing, as in two clean burracos."""


class Score(NamedTuple):
    reasons: list[list[Reason]]
    """For each side of the match."""
    bidder: int | None = None
    made: bool = False

    @property
    def points(self) -> list[int]:
        return [total(side) for side in self.reasons]


def total(reasons: list[Reason]) -> int:
    return sum(reason.points for reason in reasons)
