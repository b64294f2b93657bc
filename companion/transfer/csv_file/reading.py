"""Reading the CSV export, also after a spreadsheet has sorted, edited and saved it."""

import csv
import json
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby, islice

from companion.rules.faults import fault
from companion.rules.settings import MOST_HANDS
from companion.transfer.csv_file.columns import all_columns
from companion.transfer.csv_file.lines import Line
from companion.transfer.csv_file.match import MatchLines
from companion.transfer.report import Incoming, Report, Unimportable, at_cell
from companion.transfer.spreadsheets.dates import Order, order_shown
from companion.transfer.spreadsheets.headings import kind_of
from companion.transfer.spreadsheets.rows import Row

REQUIRED = ("match", "game", "hand", "side")
FREE_TEXT = ("player_1", "player_2", "note")
MOST_LINES = 3 * (2 * MOST_HANDS + 1)
SORTING_SHARE = 0.2
"""Of the time that reading takes."""

_DAY = re.compile(r"\d\d?[-/ ]\d\d?[-/ ]\d+")


def is_export_header(row: Row) -> bool:
    return len({_name(cell) for cell in _unpacked(row).cells}.intersection(all_columns())) > len(REQUIRED) + 1


def csv_matches(
    header: Row, rows: Iterator[Row], length: int, order: Order | None, report: Report
) -> Iterator[Incoming]:
    if len(header.cells) == 1:
        header, rows = _unpacked(header), map(_unpacked, rows)
    names = _names(header, report)
    days: set[str] = set()
    first_rows: dict[str, int] = {}
    # A match's rows may lie anywhere, so they are sorted on disk, in a database that goes when it is closed.
    with closing(sqlite3.connect("")) as sorter:
        sorter.execute("CREATE TABLE lines (first, number, cells, PRIMARY KEY (first, number))")
        count = 0
        for row in rows:
            report.progress(SORTING_SHARE * row.passed / length)
            if cells := _cells(row, names, report):
                dates = (cells.get(name, "") for name in ("started_at", "played_at"))
                days.update(found[0] for cell in dates if (found := _DAY.match(cell)))
                first = first_rows.setdefault(cells["match"], row.number)
                sorter.execute("INSERT INTO lines VALUES (?, ?, ?)", (first, row.number, json.dumps(cells)))
                count += 1
        order = order or order_shown(days)
        done = 0
        for first, its in groupby(sorter.execute("SELECT * FROM lines ORDER BY 1, 2"), lambda row: row[0]):
            lines = [Line(number, json.loads(cells)) for _, number, cells in islice(its, MOST_LINES + 1)]
            if len(lines) > MOST_LINES:
                raise Unimportable(at_cell(first), fault("too_many_hands", most=MOST_HANDS))
            yield MatchLines(lines, order).incoming()
            done += len(lines)
            report.progress(SORTING_SHARE + (1 - SORTING_SHARE) * done / count)


def _names(header: Row, report: Report) -> list[str]:
    """For each cell its column, or "" if the export has no such column."""
    names, columns = [_name(cell) for cell in header.cells], all_columns()
    for name, cell in zip(names, header.cells, strict=True):
        if name in columns and names.count(name) > 1:
            raise Unimportable(at_cell(header.number), fault("given_twice", name=name))
        if name and name not in columns:
            report.warn(fault("column_ignored", name=cell[:40]))
    for name in REQUIRED:
        if name not in names:
            raise Unimportable(at_cell(header.number), fault("missing", name=name))
    return [name if name in columns else "" for name in names]


def _cells(row: Row, names: list[str], report: Report) -> dict[str, str]:
    """Those that are filled in; none in a row that is no part of a match."""
    if len(row.cells) > len(names):
        raise Unimportable(at_cell(row.number), fault("more_cells_than_columns"))
    cells = {
        name: text
        for name, cell, untrimmed in zip(names, row.cells, row.untrimmed, strict=False)
        # A zero-width character at either end of a name or a note is part of it.
        if name and (text := untrimmed.strip() if name in FREE_TEXT else cell)
    }
    if _name(cells.get("game", "")) == "game":
        return {}
    if "game" not in cells and not cells.keys() & {"player_1", "player_1_id", "hand_id"}:
        is_totals = any(kind_of(cell) == "total" for cell in row.cells)
        if is_totals or not cells.keys() >= {"match", "side"}:
            report.warn(at_cell(row.number), fault("row_ignored"))
            return {}
    if "match" not in cells:
        raise Unimportable(at_cell(row.number, "match"), fault("missing", name="match"))
    return cells


def _name(cell: str) -> str:
    return re.sub(r"[\s_-]+", "_", cell.casefold())


def _unpacked(row: Row) -> Row:
    """Excel set up for semicolons puts each whole line in the first column, and saves it so."""
    if len(row.cells) > 1:
        return row
    cells = [cell.strip() for cell in next(csv.reader([row.cells[0].replace("\n", " ")]))]
    return row._replace(cells=cells, untrimmed=cells)
