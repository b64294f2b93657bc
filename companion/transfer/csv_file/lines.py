"""Typed values from the rows of the CSV export, with every fault placed at its cell."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from companion.rules.faults import Malformed, Refused, fault
from companion.transfer.report import Unimportable, at_cell

T = TypeVar("T")

_YES = ("yes", "y", "true", "1", "x", "sì", "si", "vero", "ja", "sann")
_NO = ("no", "n", "false", "0", "falso", "nei", "usann")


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


def yes(cell: str) -> bool:
    if cell.casefold() not in _YES + _NO:
        raise Malformed(fault("not_a_choice", choices="yes, no"))
    return cell.casefold() in _YES
