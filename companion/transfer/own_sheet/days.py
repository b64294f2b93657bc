"""When a sheet's rows were played."""

import re
from contextlib import suppress
from datetime import datetime, timedelta

from companion.rules.faults import Refused, fault
from companion.transfer.own_sheet.answers import Answers
from companion.transfer.own_sheet.layout import Block, Layout
from companion.transfer.report import Unimportable, Warn, at_cell
from companion.transfer.spreadsheets.dates import date_in, day_of, order_shown, read_date, with_year
from companion.transfer.spreadsheets.rows import Row

HALF_A_YEAR = timedelta(days=183)

# A title may name the target too.
_YEAR = re.compile(r"\b(?!200[05])(19[7-9]\d|20\d\d)\b", re.A)


class Days:
    """Is shown the rows from the top. A date holds until the next, be it in a title or in its column."""

    def __init__(self, rows: list[Row], layout: Layout, answers: Answers, warn: Warn) -> None:
        self._zone, self._year, self._warn = answers.zone, answers.year, warn
        self._is_year_given = answers.year is not None
        cells = {block.cell(row, "date") for block in layout.blocks for row in block.body}
        cells |= {date_in(" ".join(row.cells)) for row in rows if layout.lines[row.number] == "title"}
        cells |= {date_in(row.cells[0]) for block in layout.blocks for row in block.header}
        self._order = answers.dates or order_shown(with_year(cell, 2000) for cell in cells)
        self._day = ""
        self.latest: datetime | None = None

    def pass_title(self, row: Row) -> None:
        title = " ".join(row.cells)
        if cell := date_in(title):
            try:
                self._take(cell)
            except Refused as refusal:
                self.latest, self._day = None, ""
                self._warn(at_cell(row.number), *refusal.faults)
        elif not self._is_year_given and (year := _YEAR.search(title)):
            self._year, self.latest, self._day = int(year[0]), None, ""

    def of(self, block: Block, row: Row) -> datetime | None:
        try:
            if cell := block.cell(row, "date"):
                self._take(cell)
        except Refused as refusal:
            place = at_cell(row.number, block.titles[block.having("date")[0]])
            raise Unimportable(place, *refusal.faults) from None
        if self._day and (time := block.cell(row, "time")):
            with suppress(Refused):
                self.latest = read_date(f"{self._day} {time}", self._order, self._zone)
        return self.latest

    def _take(self, cell: str) -> None:
        day = with_year(cell, self._year or 2000)
        if day != cell and self._year is None:
            raise Refused(fault("year_needed", cell=cell[:40]))
        date = read_date(day, self._order, self._zone)
        if day != cell and self.latest and date < self.latest - HALF_A_YEAR:
            day = with_year(cell, date.year + 1)
            date = read_date(day, self._order, self._zone)
        own = day_of(date, self._zone)
        self.latest, self._year, self._day = date, own.year, own.isoformat()
