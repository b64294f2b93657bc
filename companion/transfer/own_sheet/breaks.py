"""Proposing where one match ends and the next begins, and which rows without a label are totals."""

import re
from dataclasses import dataclass
from itertools import islice, pairwise, takewhile
from typing import Literal

from companion.rules.faults import fault
from companion.rules.race import run_race
from companion.rules.settings import MOST_HANDS, Settings
from companion.transfer.own_sheet.hands import Played, added
from companion.transfer.own_sheet.headers import is_subheading
from companion.transfer.own_sheet.layout import SIDES, Block, Line
from companion.transfer.report import Warn, at_cell
from companion.transfer.spreadsheets.dates import date_in
from companion.transfer.spreadsheets.headings import has_word, kind_of
from companion.transfer.spreadsheets.rows import Row

Break = Literal["", "pause", "date", "gap", "sure"]
"""What stands before a hand. A new date or a gap parts two matches only if the scores bear it out.

A pause is a gap across which the rows are counted on, and parts them only if the first is decided.
"""


@dataclass
class Entry:
    hand: Played
    number: int | None
    after: Break = ""
    total: list[int] | None = None
    """What the row of totals below it says."""


def hand_number(block: Block, row: Row) -> int | None:
    digits = re.search(r"\d{1,6}", block.cell(row, "hand"), re.A)
    return int(digits[0]) if digits else None


def is_numbered_by_hand(block: Block) -> bool:
    """A column headed # may count rows or matches as well."""
    return any(kind_of(block.titles[column]) == "hand" for column in block.having("hand"))


def mark_breaks(block: Block, lines: dict[int, Line], entries: list[Entry]) -> None:
    _mark_gaps(block, lines, entries)
    numbers = [entry.number for entry in entries if entry.number is not None]
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    is_backwards = steps.count(-1) > steps.count(1)
    last: dict[str, str] = {}
    number = None
    for entry in entries:
        cells = {role: block.cell(entry.hand.rows[0], role) for role in ("date", "match", *SIDES)}
        new = {role for role, cell in cells.items() if cell and cell != last.get(role)}
        is_counted = bool(entry.number and number)
        is_again = is_counted and (number == 1 if is_backwards else entry.number == 1)
        if is_again or new - {"date"} or lines[entry.hand.rows[0].number] == "first":
            entry.after = "sure"
        elif cells["match"] or (is_counted and is_numbered_by_hand(block)):
            entry.after = ""
        elif is_counted:
            entry.after = "pause" if entry.after or new else ""
        elif new and not last.get("match"):
            entry.after = entry.after or "date"
        last |= {role: cells[role] for role in new}
        number = number if entry.number is None else entry.number


def _mark_gaps(block: Block, lines: dict[int, Line], entries: list[Entry]) -> None:
    firsts = {entry.hand.rows[0].number: entry for entry in entries}
    gaps = {row.number for above, row in pairwise(block.body) if row.number > above.number + 1}
    # Some leave a row empty after every hand.
    gaps = set() if len(entries) > 2 and gaps >= set(islice(firsts, 1, None)) else gaps
    pending: Break = ""
    for row in block.body:
        if lines[row.number] == "title" and _heads_a_match(" ".join(row.cells)):
            pending = "sure"
        elif row.number in gaps or lines[row.number] in ("title", "total") or is_subheading(row):
            pending = pending or "gap"
        if row.number in firsts:
            firsts[row.number].after, pending = pending, ""


def _heads_a_match(title: str) -> bool:
    if kind_of(title) == "hand":
        return re.findall(r"\d+", title) == ["1"]
    is_numbered = has_word(title, "match") and bool(re.search(r"\d", title))
    return kind_of(title) == "match" or is_numbered or bool(date_in(title))


class Parting:
    """Goes through a block's hands, and changes the lines that the user has not set."""

    def __init__(self, rules: Settings, is_running: bool, given: set[int], warn: Warn) -> None:
        self._rules, self._is_running, self._given, self._warn = rules, is_running, given, warn

    def part(self, entries: list[Entry], lines: dict[int, Line]) -> None:
        match: list[Entry] = []
        for index, entry in enumerate(entries):
            number = entry.hand.rows[0].number
            if number not in self._given and self._is_their_total(entry, match):
                lines[number], match[-1].total = "total", entry.hand.scores
                self._warn(at_cell(number), fault("row_is_totals"))
                for following in entries[index + 1 : index + 2]:
                    if following.number is None:
                        following.after = following.after or entry.after or "gap"
                continue
            if number not in self._given and (not match or self._begins(entries, index, match)):
                lines[number] = "first"
            match = [entry] if lines[number] == "first" else [*match[:MOST_HANDS], entry]

    def _is_their_total(self, entry: Entry, match: list[Entry]) -> bool:
        if entry.number is not None or not match or len(entry.hand.rows) > 1 or entry.after == "sure":
            return False
        is_enough = len(match) > 1 or match[0].number is not None
        return is_enough and any(entry.hand.scores) and entry.hand.scores == self._totals(_hands(match))

    def _begins(self, entries: list[Entry], index: int, match: list[Entry]) -> bool:
        entry, hands = entries[index], _hands(match)
        if entry.after == "sure":
            return True
        if self._is_running:
            before, after = max(hands[-1].scores), max(entry.hand.scores)
            if self._is_decided(hands):
                return bool(entry.after) or after < self._rules.target
            return entry.after in ("date", "gap") and before > max(2 * after, self._rules.target // 3)
        if entry.after in ("", "pause"):
            return bool(entry.after) and self._is_decided(hands)
        ahead, total = _look_ahead(hands, entries[index : index + MOST_HANDS])
        if total == added(hands + ahead):
            return False
        starts_again = len(hands) > 1 and match[-1].total == added(hands) and total == added(ahead)
        # Joined, they would go on past the end.
        if starts_again or self._is_decided(hands + ahead[:-1]):
            return True
        is_late = 2 * max(self._totals(hands), default=0) > self._rules.target
        if entry.after == "gap" and is_late and len(hands) > 1 and len(ahead) > 1:
            self._warn(at_cell(entry.hand.rows[0].number), fault("match_goes_on", target=self._rules.target))
        return False

    def _totals(self, hands: list[Played]) -> list[int]:
        return hands[-1].scores if self._is_running else added(hands)

    def _is_decided(self, hands: list[Played]) -> bool:
        counted = hands[-1:] if self._is_running and not self._rules.hands else hands
        sides = len(hands[0].scores)
        even = [hand for hand in counted if len(hand.scores) == sides]
        return run_race(self._rules, [0] * sides, even).state != "running"


def _look_ahead(before: list[Played], entries: list[Entry]) -> tuple[list[Played], list[int] | None]:
    """The hands up to the next break or row of totals, and what that row says."""
    ahead, total = [entries[0].hand], entries[0].total
    for entry in takewhile(lambda each: not each.after, entries[1:]):
        if entry.number is None and entry.hand.scores in (added(ahead), added(before + ahead)):
            return ahead, entry.hand.scores
        ahead, total = [*ahead, entry.hand], entry.total
    return ahead, total


def _hands(entries: list[Entry]) -> list[Played]:
    return [entry.hand for entry in entries]
