"""Typed values from the rows of the CSV export, with every fault placed at its cell."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from companion.rules.faults import Refused, fault
from companion.rules.reading import Json
from companion.transfer.csv_file.cells import yes
from companion.transfer.report import Unimportable, at_cell

T = TypeVar("T")

Readers = dict[str, Callable[[str], object]]


class Line(NamedTuple):
    number: int
    cells: dict[str, str]

    def get(self, column: str, read: Callable[[str], T]) -> T | None:
        """None for an empty cell."""
        if column not in self.cells:
            return None
        try:
            return read(self.cells[column])
        except Refused as refusal:
            raise Unimportable(at_cell(self.number, column), refusal.faults[0]) from None


def agreed(lines: Sequence[Line], column: str, read: Callable[[str], T]) -> T | None:
    """What several rows share. Any of them may say it, but no two may differ."""
    first: Line | None = None
    for line in lines:
        if column not in line.cells:
            continue
        if first is None:
            first = line
        elif line.cells[column] != first.cells[column] and line.get(column, read) != first.get(column, read):
            raise Unimportable(at_cell(line.number, column), fault("rows_disagree", row=first.number))
    return first.get(column, read) if first else None


def shared(lines: Sequence[Line], readers: Readers) -> Json:
    """The values that the rows agree on, for those of the columns that are filled in."""
    found = {column: agreed(lines, column, read) for column, read in readers.items()}
    return {column: value for column, value in found.items() if value is not None}


def per_side(lines: Sequence[Line], readers: Readers) -> Json:
    """A list with an entry from each row, for those of the columns that are filled in."""
    return {
        column: [line.get(column, read) or read("0") for line in lines]
        for column, read in readers.items()
        if any(column in line.cells for line in lines)
    }


def marked_side(lines: Sequence[Line], column: str) -> Json:
    """The one side whose row says yes in this column, if any does."""
    marked = [side for side, line in enumerate(lines) if line.get(column, yes)]
    if len(marked) > 1:
        place = at_cell(lines[marked[1]].number, column)
        raise Unimportable(place, fault("rows_disagree", row=lines[marked[0]].number))
    return {column: marked[0]} if marked else {}
