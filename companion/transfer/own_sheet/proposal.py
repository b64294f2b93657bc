"""Proposing a sheet's layout. What the user has said stands, and the rest is fitted around it."""

from collections.abc import Iterator
from itertools import pairwise

from companion.rules import Scorer, Table
from companion.rules.faults import Refused, fault
from companion.rules.scorer import game_named
from companion.rules.settings import Settings
from companion.transfer.csv_file.columns import GameColumns
from companion.transfer.own_sheet.answers import Answers
from companion.transfer.own_sheet.breaks import Entry, Parting, hand_number, is_numbered_by_hand, mark_breaks
from companion.transfer.own_sheet.columns import propose_columns
from companion.transfer.own_sheet.hands import Played, figure, part_of, read_hand
from companion.transfer.own_sheet.headers import find_blocks, is_labelled_total, is_subheading
from companion.transfer.own_sheet.layout import Block, Layout, Line, RowsHold
from companion.transfer.own_sheet.names import written_sides
from companion.transfer.report import Warn, at_cell, quietly
from companion.transfer.spreadsheets.dates import date_in, is_date
from companion.transfer.spreadsheets.headings import is_filler, kind_of
from companion.transfer.spreadsheets.numbers import is_numeral
from companion.transfer.spreadsheets.rows import Row, column_letter

HIGH, TOO_HIGH = 0.5, 0.7
"""For a hand's best score, as a share of the target."""


def propose(rows: list[Row], game: str, rules: Settings, answers: Answers, warn: Warn) -> Layout:
    part = GameColumns.of(game)
    blocks = find_blocks(rows, answers.lines, part, warn)
    lines: dict[int, Line] = {row.number: answers.lines.get(row.number, "title") for row in rows}
    entries = []
    for block in blocks:
        proposed = propose_columns(block, game)
        block.columns = [answers.columns.get(column, role) for column, role in enumerate(proposed)]
        lines |= {row.number: "names" for row in block.header}
        lines |= dict(_lines(block, part, answers))
        _say_what_is_left_out(block, lines, answers, warn)
        scorer = Scorer(game_named(game), rules, Table(len(block.scores) or 2, 1))
        entries.append(_entries(block, lines, scorer))
    rows_hold = answers.rows or _rows_hold(blocks, entries, rules.target, warn)
    if rows_hold != "results":
        parting = Parting(rules, rows_hold == "totals", set(answers.lines), warn)
        for block, own in zip(blocks, entries, strict=True):
            mark_breaks(block, lines, own)
            parting.part(own, lines)
    return Layout(rows_hold, blocks, lines)


def _lines(block: Block, game: GameColumns, answers: Answers) -> Iterator[tuple[int, Line]]:
    """A row that names a part belongs to the hand above, unless that has the part already."""
    parts: set[str] = set()
    for row in block.body:
        line, label = _line(block, row), block.cell(row, "hand")
        is_sum = kind_of(label) == "hand" and bool(parts) and "sum" not in parts
        is_other = label.isalpha() and not kind_of(label)
        part = part_of(label, game) or ("sum" if is_sum else "other" if is_other else "")
        if line == "hand" and part and parts and part not in parts:
            line = "part"
        if line != "skip":
            parts = parts | {part} if line == "part" else {part} - {""} if line == "hand" else set()
        yield row.number, answers.lines.get(row.number, line)


def _line(block: Block, row: Row) -> Line:
    columns = [column for side in block.scores for column in side] + block.having("scores")
    is_alone = sum(map(bool, row.cells)) == 1 and not any(is_numeral(row.cell(each)) for each in columns)
    if sum(map(bool, row.cells)) == 1 and is_date(row.cells[-1]):
        return "title"
    if is_subheading(row):
        return "skip"
    if is_alone and not (block.cell(row, "winner") or block.cell(row, "scores")):
        return "skip" if is_numeral("".join(row.cells)) else "title"
    if all(is_filler(row.cell(column)) for column in columns):
        is_won = block.cell(row, "winner") and (block.has_names_in_rows or not block.having("hand"))
        is_titled = not block.cell(row, "hand") and date_in(" ".join(row.cells))
        return "hand" if is_won and not is_labelled_total(row) else "title" if is_titled else "skip"
    if is_labelled_total(row):
        return "total"
    is_label = block.columns[0] in ("hand", "match", "date", "skip")
    return "skip" if is_label and kind_of(row.cells[0]) in ("unused", "winner") else "hand"


def _say_what_is_left_out(block: Block, lines: dict[int, Line], answers: Answers, warn: Warn) -> None:
    hands = [row for row in block.body if lines[row.number] in ("first", "hand", "part")]
    for column in block.having("skip"):
        title = block.titles[column]
        is_totals = kind_of(title) == "total" or not title or block.titles.count(title) > 1
        cells = [row.cell(column) for row in hands if row.cell(column)]
        if cells and column not in answers.columns and not (is_totals and is_numeral(cells[0])):
            warn(fault("column_ignored", name=title[:40] or column_letter(column)))
    for row in block.body:
        has_scores = any(is_numeral(row.cell(column)) for side in block.scores for column in side)
        if lines[row.number] == "skip" and has_scores and row.number not in answers.lines:
            warn(at_cell(row.number), fault("row_ignored"))


def _entries(block: Block, lines: dict[int, Line], scorer: Scorer) -> list[Entry]:
    groups: list[list[Row]] = []
    totals = {}
    for row in block.body:
        if lines[row.number] == "part" and groups:
            groups[-1].append(row)
        elif lines[row.number] in ("first", "hand", "part"):
            groups.append([row])
        elif lines[row.number] == "total":
            totals[len(groups) - 1] = [sum(figure(row.cell(each)) for each in side) for side in block.scores]
    return [
        Entry(_roughly(block, rows, scorer), hand_number(block, rows[0]), total=totals.get(index))
        for index, rows in enumerate(groups)
    ]


def _roughly(block: Block, rows: list[Row], scorer: Scorer) -> Played:
    """What can't be read is left for the reading to refuse."""
    try:
        sides = written_sides(block, rows[0], GameColumns.of(scorer.game.name))
        return read_hand(block, rows, sides, scorer, quietly)
    except Refused:
        return Played(rows, {}, [0] * scorer.table.sides)


def _rows_hold(blocks: list[Block], entries: list[list[Entry]], target: int, warn: Warn) -> RowsHold:
    """Whole matches, where they are too high to be hands or the columns say so. Totals are never assumed."""
    block, hands = blocks[0], [entry.hand for own in entries for entry in own]
    if not hands or any(len(hand.rows) > 1 for hand in hands) or any(len(side) > 1 for side in block.scores):
        return "hands"
    highest = sorted(max(hand.scores) / target for hand in hands if any(hand.scores))
    if not highest:
        return "results" if block.having("winner") else "hands"
    # Totals may dip, but they reach the target only at their end.
    is_rising = (sum(each >= 1 for each in highest) == 1 and max(hands[-1].scores) >= target) or all(
        a <= b for one, other in pairwise(hands) for a, b in zip(one.scores, other.scores, strict=False)
    )
    is_numbered = is_numbered_by_hand(block) or any(each.number == 1 for own in entries for each in own[1:-1])
    nearly_lowest = highest[0 if is_rising else len(highest) // 5]
    if nearly_lowest >= 1 and (len(hands) > 2 or not is_numbered):
        return "results"
    matches = [block.cell(hand.rows[0], "match") for hand in hands]
    is_one_each = len(hands) > 1 and all(matches) and all(a != b for a, b in pairwise(matches))
    if is_numbered or (any(matches) and not is_one_each and not block.has_names_in_rows):
        return "hands"
    is_high = nearly_lowest >= HIGH
    if is_one_each or block.has_names_in_rows:
        if not is_high and len(hands) > 1:
            warn(fault("may_be_hands"))
        return "results"
    is_all_won = all(block.cell(hand.rows[0], "winner") for hand in hands)
    if nearly_lowest >= TOO_HIGH and len(hands) > 1 and (is_all_won or (len(hands) > 2 and not is_rising)):
        return "results"
    if is_high and not any(entry.total for own in entries for entry in own) and len(blocks) == 1:
        warn(fault("may_be_results"))
    return "hands"
