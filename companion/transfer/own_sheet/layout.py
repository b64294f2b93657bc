"""What each column and each row of a sheet is."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from companion.transfer.spreadsheets.rows import Row

RowsHold = Literal["hands", "totals", "results"]

Line = Literal["names", "first", "hand", "part", "total", "title", "skip"]
"""`first` is the hand that begins a match, and `part` is more of the hand above. A title may give a date."""

SCORES = ("score1", "score2", "score3")
"""Several columns of one side are the parts of its score."""
SIDES = ("side1", "side2", "side3")
"""Names, where they change from row to row. Several columns of one side are partners."""
COLUMNS = ("date", "time", "hand", "match", *SIDES, *SCORES, "scores", "winner", "detail", "note", "skip")
"""`scores` is all of them in one cell. A `detail` is a part of the hand that is under no side, as a bid."""


@dataclass
class Block:
    """Rows under one row of names."""

    header: list[Row]
    body: list[Row]
    titles: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        return {role: [at for at, each in enumerate(self.columns) if each == role] for role in self.columns}

    def having(self, role: str) -> list[int]:
        return self._places.get(role, [])

    def cell(self, row: Row, role: str) -> str:
        return " ".join(filter(None, map(row.cell, self.having(role))))

    @cached_property
    def winners(self) -> list[str]:
        cells = (self.cell(row, "winner") for row in self.body)
        return list({cell.casefold(): cell for cell in cells if cell}.values())

    @cached_property
    def scores(self) -> list[list[int]]:
        """Each side's columns."""
        return [self.having(role) for role in SCORES if self.having(role)]

    @property
    def has_names_in_rows(self) -> bool:
        return any(map(self.having, SIDES))

    @property
    def number(self) -> int:
        return (self.header or self.body)[0].number


@dataclass
class Layout:
    rows_hold: RowsHold
    blocks: list[Block]
    lines: dict[int, Line]
    """By the row's number."""
