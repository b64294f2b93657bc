"""The hands in a sheet that people keep themselves: which rows are hands, and where a new match begins."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from companion.rules.faults import Refused, fault
from companion.rules.settings import MOST_HANDS
from companion.transfer.own_sheet.layout import Layout, is_labelled_total, is_subheading
from companion.transfer.report import Report, Unimportable, at_cell
from companion.transfer.spreadsheets.headings import is_filler
from companion.transfer.spreadsheets.numbers import has_thousands_mark, is_dash, is_numeral, whole
from companion.transfer.spreadsheets.rows import Row


class Scores(NamedTuple):
    """A row's figures, which the race to the target can take as a hand."""

    row: Row
    scores: list[int]

    @property
    def bidder(self) -> None:
        return None

    @property
    def made(self) -> bool:
        return False

    @property
    def is_penalty(self) -> bool:
        return False


def split_matches(
    layout: Layout, body: list[Row], is_decided: Callable[[list[Scores]], bool], report: Report
) -> Iterator[list[Scores]]:
    """A match begins where the hands count from 1 again, or the match column changes.

    With neither to go by, it begins at a new date after a match that is decided.
    """
    rows: list[Scores] = []
    name = date = ""
    for row in body:
        if (points := _points(layout, row, report)) is None:
            continue
        if not is_labelled_total(row):
            is_first = layout.cell(row, "hand").rstrip(".") == "1"
            follows = any(layout.cell(each.row, "hand") not in ("", "0") for each in rows[-3:])
            is_next = (is_first and follows) or layout.cell(row, "match") not in ("", name)
            is_new_date = layout.cell(row, "date") not in ("", date)
            if is_new_date and not (name or layout.cell(row, "hand")) and len(rows) <= MOST_HANDS:
                is_next = is_next or is_decided([each for each in rows if not is_labelled_total(each.row)])
            if rows and is_next:
                yield rows
                rows = []
            name = layout.cell(row, "match") or name
            date = layout.cell(row, "date") or date
        rows.append(Scores(row, points))
    if rows:
        yield rows


def without_totals(layout: Layout, rows: list[Scores], running: bool, report: Report) -> list[Scores]:
    """Each hand's own scores. With `running`, the rows hold the totals so far."""
    hands: list[Scores] = []
    totals = [0] * len(layout.sides)
    is_numbered = bool(layout.cell(rows[0].row, "hand"))
    for row, points in rows:
        here = at_cell(row.number)
        has_number = any(letter.isdigit() for letter in layout.cell(row, "hand"))
        agreeing = sum(given == total for given, total in zip(points, totals, strict=True) if total)
        is_last = row is rows[-1].row
        if is_labelled_total(row):
            if points != totals:
                report.warn(here, fault("totals_differ", claimed=_listed(points), found=_listed(totals)))
        elif not has_number and points == totals and agreeing and (len(hands) > 1 or is_numbered):
            report.warn(here, fault("row_is_totals"))
        elif not has_number and is_last and (is_numbered or (agreeing and len(hands) > 2 and not running)):
            raise Unimportable(here, fault("totals_or_hand"))
        else:
            own = [given - total for given, total in zip(points, totals, strict=True)] if running else points
            totals = [total + score for total, score in zip(totals, own, strict=True)]
            hands.append(Scores(row, own))
    return hands


def _points(layout: Layout, row: Row, report: Report) -> list[int] | None:
    """None for a row with no scores, such as a numbered row that was never filled in."""
    cells = [row.cell(column) for column in layout.sides]
    if all(map(is_filler, cells)) or is_subheading(row):
        return None
    if not any(map(is_numeral, row.cells)) and sum(map(bool, row.cells)) == 1:
        report.warn(at_cell(row.number), fault("row_ignored"))
        return None
    points = []
    for column, cell in zip(layout.sides, cells, strict=True):
        here = at_cell(row.number, layout.header.cell(column))
        try:
            points.append(0 if not cell or is_dash(cell) else whole(cell))
        except Refused as refusal:
            raise Unimportable(here, *refusal.faults) from None
        if not cell:
            report.warn(here, fault("blank_is_zero"))
        elif has_thousands_mark(cell):
            report.warn(here, fault("read_as_thousands", cell=cell, found=points[-1]))
    return points


def _listed(points: list[int]) -> str:
    return " / ".join(map(str, points))
