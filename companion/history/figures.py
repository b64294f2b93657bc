"""The kinds of figure that statistics are made of."""

from dataclasses import dataclass
from typing import Literal

Outcome = Literal["won", "drawn", "lost"]


@dataclass
class Rate:
    """How often something happened, out of the times that it could have."""

    times: int = 0
    out_of: int = 0

    def add(self, happened: bool) -> None:
        self.times += happened
        self.out_of += 1

    @property
    def share(self) -> float:
        return self.times / self.out_of if self.out_of else 0


@dataclass
class Average:
    total: int = 0
    count: int = 0

    def add(self, points: int) -> None:
        self.total += points
        self.count += 1

    @property
    def value(self) -> float:
        return self.total / self.count if self.count else 0


@dataclass
class Record:
    """Decided matches."""

    won: int = 0
    drawn: int = 0
    lost: int = 0

    def add(self, outcome: Outcome | None) -> None:
        self.won += outcome == "won"
        self.drawn += outcome == "drawn"
        self.lost += outcome == "lost"

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def share(self) -> float:
        return self.won / self.played if self.played else 0


def outcomes(state: str, winner: int | None, totals: list[int]) -> list[Outcome | None]:
    """For each side. A match that is running, or was ended with no winner, has none."""
    if state == "won":
        return ["won" if side == winner else "lost" for side in range(len(totals))]
    if state == "drawn":
        return ["drawn" if total == max(totals) else "lost" for total in totals]
    return [None] * len(totals)
