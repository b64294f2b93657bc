"""A round, as seating and standings see it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count, product


@dataclass(frozen=True)
class Meeting:
    """One table in one round."""

    number: int
    sides: list[list[int]]
    """North–South first. A side is one pair, or two single players."""
    totals: list[int] | None = None
    """None until the result is confirmed."""
    absent: list[int] = field(default_factory=list)
    """Who didn't turn up, or left before the end."""

    @property
    def entrants(self) -> list[int]:
        return [*self.sides[0], *self.sides[1]]

    def side_of(self, entrant: int) -> int:
        return int(entrant in self.sides[1])


@dataclass(frozen=True)
class Round:
    tables: Sequence[Meeting]
    resting: list[int]

    @property
    def is_complete(self) -> bool:
        return all(table.totals is not None for table in self.tables)

    @property
    def free_table(self) -> int:
        """The lowest number that nobody plays at. Mitchell leaves a gap where a pair has gone home."""
        taken = {table.number for table in self.tables}
        return next(number for number in count(1) if number not in taken)

    def table_of(self, entrant: int) -> Meeting | None:
        return next((table for table in self.tables if entrant in table.entrants), None)


class Past:
    """How often each has rested, and each two have met. Two are counted in both orders."""

    def __init__(self, rounds: Iterable[Round]) -> None:
        self.rests: Counter[int] = Counter()
        self.opposed: Counter[tuple[int, ...]] = Counter()
        self.partnered: Counter[tuple[int, ...]] = Counter()
        for round in rounds:
            self.rests.update(round.resting)
            for table in round.tables:
                self.opposed.update([*product(*table.sides), *product(*reversed(table.sides))])
                for side in table.sides:
                    self.partnered.update([tuple(side), tuple(reversed(side))])

    def next_to_rest(self, entrants: Sequence[int], how_many: int) -> list[int]:
        """The last of those with the fewest rests."""
        last_first = reversed(entrants)
        return sorted(sorted(last_first, key=self.rests.__getitem__)[:how_many])
