"""A sheet's rows, from text or a workbook, with the hands going down."""

import io
import re
from itertools import islice, zip_longest
from typing import IO, NamedTuple

from companion.rules.faults import fault
from companion.transfer.files import is_workbook, opened
from companion.transfer.limits import LARGEST_SHEET, LONGEST_ROW, MEGABYTE, MOST_OWN_ROWS
from companion.transfer.own_sheet.answers import Answers
from companion.transfer.report import Unimportable
from companion.transfer.spreadsheets.dates import is_date
from companion.transfer.spreadsheets.headings import kind_of
from companion.transfer.spreadsheets.numbers import is_numeral
from companion.transfer.spreadsheets.rows import Row, read_rows, row_of
from companion.transfer.spreadsheets.spaced import spaced_rows


class Sheet(NamedTuple):
    rows: list[Row]
    is_turned: bool
    name: str
    names: list[str]
    """Of all the sheets in its workbook."""


def open_sheet(file: IO[bytes], answers: Answers) -> Sheet:
    sheets = _workbook(file) if is_workbook(file) else {"": _text(file)}
    if not any(sheets.values()):
        raise Unimportable(fault("file_is_empty"))
    with_figures = (name for name, rows in sheets.items() if any(_figures(row) > 1 for row in rows))
    name = answers.sheet or next(with_figures, next(iter(sheets)))
    if name not in sheets:
        raise Unimportable(fault("no_such_sheet", names=", ".join(sheets)[:200] or "–"))
    rows = sheets[name]
    is_turned = _has_sides_as_rows(rows) if answers.turned is None else answers.turned
    rows = _turned(rows) if is_turned else rows
    if len(rows) > MOST_OWN_ROWS:
        raise Unimportable(fault("too_many_rows", most=MOST_OWN_ROWS))
    return Sheet(rows, is_turned, name, list(sheets))


def require_small(file: IO[bytes]) -> None:
    if file.seek(0, io.SEEK_END) > LARGEST_SHEET:
        raise Unimportable(fault("file_too_large", most=LARGEST_SHEET // MEGABYTE))
    file.seek(0)


def _workbook(file: IO[bytes]) -> dict[str, list[Row]]:
    from companion.transfer.spreadsheets.workbooks import read_workbook

    require_small(file)
    return read_workbook(file)


def _text(file: IO[bytes]) -> list[Row]:
    with opened(file) as (text, length):
        rows = list(islice(read_rows(text), MOST_OWN_ROWS + 1))
        split = sum(len(row.cells) > 1 for row in rows)
        if 2 * split >= len(rows) or length > LARGEST_SHEET or len(rows) > MOST_OWN_ROWS:
            return rows
        text.seek(0)
        spaced = spaced_rows([line[:LONGEST_ROW].rstrip() for line in islice(text, 2 * MOST_OWN_ROWS)])
        return spaced if sum(_figures(row) > 1 for row in spaced) > split else rows


def _figures(row: Row) -> int:
    return sum(map(is_numeral, row.cells))


def _has_sides_as_rows(rows: list[Row]) -> bool:
    wide = [row for row in rows if len(row.cells) > 2][:4]
    is_headed = bool(wide) and _counts_hands(wide[0])
    sides = wide[1:3] if is_headed else wide
    # With no row of hands, only a sheet that has nothing but its sides is clear.
    if len(sides) < 2 or (not is_headed and sum(len(row.cells) > 1 for row in rows) > min(len(sides), 3)):
        return False
    return all(
        re.match(r"[^\W\d]", name := row.cells[0])
        and kind_of(name) in (None, "side")
        and not is_date(name)
        and _figures(row) == sum(map(bool, row.cells)) - 1
        for row in sides
    )


def _counts_hands(row: Row) -> bool:
    """Such as "Coppia, 1ª mano, 2ª mano, Totale"."""
    labels = [cell for cell in row.cells[1:] if kind_of(cell) != "total"]
    return len(labels) > 1 and all(
        re.findall(r"\d+", label) == [str(number)]
        and (kind_of(label) in ("hand", "match", "count") or len(label) < 4)
        for number, label in enumerate(labels, 1)
    )


def _turned(rows: list[Row]) -> list[Row]:
    """Each table by itself, under its title. The rows are counted anew."""
    tables: list[list[Row]] = []
    for row in rows:
        if not tables or len(row.cells) == 1 or len(tables[-1][0].cells) == 1 or _counts_hands(row):
            tables.append([])
        tables[-1].append(row)
    turned: list[Row] = []
    for table in tables:
        first = turned[-1].number + 2 if turned else 1
        columns = zip_longest(*(row.cells for row in table), fillvalue="")
        turned += [row_of(number, list(cells)) for number, cells in enumerate(columns, first) if any(cells)]
    return turned
