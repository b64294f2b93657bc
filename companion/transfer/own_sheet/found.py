"""A match as a sheet has it, and its rows, found by following a layout."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import pairwise
from typing import Literal

from companion.rules.faults import Fault, fault
from companion.rules.reading import Json
from companion.rules.settings import MOST_HANDS
from companion.store.models import Match
from companion.transfer.own_sheet.breaks import hand_number
from companion.transfer.own_sheet.days import Days
from companion.transfer.own_sheet.layout import Block, Layout
from companion.transfer.report import Unimportable, at_cell
from companion.transfer.spreadsheets.rows import Row

Fate = Literal["new", "same", "grown", "changed"]


@dataclass
class HandRows:
    rows: list[Row]
    played_at: datetime | None
    total: Row | None = None
    """The row of totals below it."""


@dataclass
class Found:
    block: Block
    hands: list[HandRows]
    number: int
    """Of its first row."""
    written_sides: list[str] = field(default_factory=list)
    scores: list[list[int]] = field(default_factory=list)
    """Each hand's, or the one result."""
    day: date | None = None
    document: Json = field(default_factory=dict)
    """In the form of the JSON export."""
    is_winner_unclear: bool = False
    fate: Fate = "new"
    earlier: Match | None = None
    """What an earlier import made of it."""

    def place(self, path: str) -> Fault:
        match path.split("."):
            case ["hands", index, *_] if int(index) < len(self.hands):
                return at_cell(self.hands[int(index)].rows[0].number)
            case ["sides", *_] if not self.block.has_names_in_rows:
                return at_cell(self.block.number)
        return at_cell(self.number)


def find_matches(rows: list[Row], layout: Layout, days: Days) -> list[Found]:
    """Oldest first, also where the sheet has the newest on top."""
    for row in rows:
        if row.number >= layout.blocks[0].number:
            break
        if layout.lines[row.number] == "title":
            days.pass_title(row)
    found = [match for block in layout.blocks for match in _matches_in(block, layout, days)]
    for match in found:
        numbers = [hand_number(match.block, hand.rows[0]) or 0 for hand in match.hands]
        if all(numbers) and all(later < earlier for earlier, later in pairwise(numbers)):
            match.hands.reverse()
    dates = [played_at for match in found if (played_at := match.hands[0].played_at)]
    is_newest_first = sum((later < earlier) - (later > earlier) for earlier, later in pairwise(dates)) > 0
    return found[::-1] if is_newest_first else found


def _matches_in(block: Block, layout: Layout, days: Days) -> Iterator[Found]:
    for row in block.header:
        days.pass_title(row._replace(cells=row.cells[:1]))
    hands: list[HandRows] = []
    for row in block.body:
        line = layout.lines[row.number]
        if line == "title":
            days.pass_title(row)
        elif line == "total" and hands:
            hands[-1].total = hands[-1].total or row
        elif line == "part" and hands:
            hands[-1].rows.append(row)
        elif line in ("first", "hand", "part"):
            if not hands or line == "first" or layout.rows_hold == "results":
                hands = []
                yield Found(block, hands, row.number)
            if len(hands) == MOST_HANDS:
                raise Unimportable(at_cell(row.number), fault("too_many_hands", most=MOST_HANDS))
            hands.append(HandRows([row], days.of(block, row)))
