"""Who sits where."""

from collections.abc import Sequence, Sized
from typing import NamedTuple


class Table(NamedTuple):
    """Seats count from 0 with the sides alternating, so that partners sit apart."""

    sides: int
    side_size: int

    @classmethod
    def of(cls, sides: Sequence[Sized]) -> "Table":
        """The table that these sides sit at, each given as its players."""
        return cls(len(sides), len(sides[0]))

    @property
    def seats(self) -> int:
        return self.sides * self.side_size

    def seat(self, side: int, player: int) -> int:
        return player * self.sides + side

    def place(self, seat: int) -> tuple[int, int]:
        """The seat's side, and which of that side's players sits in it."""
        return seat % self.sides, seat // self.sides

    def next_seat(self, seat: int) -> int:
        return (seat + 1) % self.seats
