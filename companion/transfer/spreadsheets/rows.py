"""The rows of a CSV file, whichever separator it was saved with."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple, TextIO

from companion.rules.faults import fault
from companion.transfer.limits import LONGEST_ROW, MOST_COLUMNS
from companion.transfer.report import Unimportable, at_cell

SEPARATORS = "\t;,|"
"""On a tie the first wins, since commas also stand in numbers and sentences."""
SAMPLE_ROWS = 100

_DECLARED = re.compile(r'"?sep=([\t;,|])"?\s*', re.I)
_UNSEEN = "\ufeff\u200b\u200e\u200f\x1a"


class Row(NamedTuple):
    number: int
    """As a spreadsheet counts, blank rows included."""
    cells: list[str]
    """Trimmed, and without the empty ones at the end."""
    passed: int = 0
    """Characters read so far."""
    untrimmed: Sequence[str] = ()

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def row_of(number: int, raw: list[str], passed: int = 0) -> Row:
    cells = [cell.strip(_UNSEEN).strip() for cell in raw]
    while cells and not cells[-1]:
        cells.pop()
    if len(cells) > MOST_COLUMNS:
        raise Unimportable(at_cell(number), fault("too_many_columns", most=MOST_COLUMNS))
    return Row(number, cells, passed, raw[: len(cells)])


def column_letter(column: int) -> str:
    return (column_letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def read_rows(text: TextIO) -> Iterator[Row]:
    """Those that are not blank."""
    declared = _DECLARED.fullmatch(text.readline(20))
    separator = declared[1] if declared else max(SEPARATORS, key=lambda each: _rows_split_by(each, text))
    return islice(_rows(text, separator), 1 if declared else 0, None)


def _rows_split_by(separator: str, text: TextIO) -> int:
    count = 0
    with suppress(Unimportable):
        for row in islice(_rows(text, separator, strict=False), SAMPLE_ROWS):
            count += len(row.cells) > 1
    return count


def _rows(text: TextIO, separator: str, strict: bool = True) -> Iterator[Row]:
    number, passed, row_start = 1, 0, 0

    def lines() -> Iterator[str]:
        nonlocal passed
        while line := text.readline(LONGEST_ROW + 1):
            passed += len(line)
            if passed - row_start > LONGEST_ROW:
                raise Unimportable(at_cell(number), fault("row_too_long", most=LONGEST_ROW))
            yield line.rstrip(" \n") + "\n"

    text.seek(0)
    try:
        for raw in csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=strict):
            if any(raw) and (row := row_of(number, raw, passed)).cells:
                yield row
            number, row_start = number + 1, passed
    except csv.Error:
        raise Unimportable(at_cell(number), fault("broken_quotes")) from None
