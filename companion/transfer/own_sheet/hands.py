"""The figures in a hand's rows."""

from contextlib import suppress
from typing import NamedTuple

from companion.rules import Scorer
from companion.rules.faults import Fault, Refused, fault
from companion.rules.reading import Json
from companion.transfer.csv_file.columns import GameColumns, Parts
from companion.transfer.own_sheet.layout import Block
from companion.transfer.own_sheet.names import side_named
from companion.transfer.report import Unimportable, Warn, at_cell
from companion.transfer.spreadsheets.headings import has_word, kind_of, words_in
from companion.transfer.spreadsheets.numbers import has_thousands_mark, is_dash, is_numeral, several, whole
from companion.transfer.spreadsheets.rows import Row


class Played(NamedTuple):
    """A hand, as the race to the target takes it."""

    rows: list[Row]
    facts: Json
    scores: list[int]
    bidder: int | None = None
    made: bool = False
    is_penalty: bool = False


def figure(cell: str) -> int:
    """For proposing, which refuses nothing."""
    with suppress(Refused):
        return whole(cell) if is_numeral(cell) else 0
    return 0


def part_of(label: str, game: GameColumns) -> str:
    """The part of a hand that a heading or a row's label names, if any."""
    own = (game.sheet_parts[word] for word in words_in(label) if word in game.sheet_parts)
    return next(own, "score" if has_word(label, "score") else "")


def added(hands: list[Played]) -> list[int]:
    return [sum(side) for side in zip(*(hand.scores for hand in hands), strict=False)]


def read_hand(block: Block, rows: list[Row], sides: list[str], scorer: Scorer, warn: Warn) -> Played:
    game = GameColumns.of(scorer.game.name)
    parts = read_parts(block, rows, game, warn)
    details: Json = {}
    for column in block.having("detail"):
        if cell := next(filter(None, (row.cell(column) for row in rows)), ""):
            named = side_named(cell, sides)
            details[part_of(block.titles[column], game)] = figure(cell) if named is None else named
            if named is None and not is_numeral(cell):
                raise Unimportable(at_cell(rows[0].number, block.titles[column]), _no_side(cell))
    facts = game.sheet_hand(parts, details)
    if list(facts) == ["written"] and facts["written"]:
        return Played(rows, facts, facts["written"])
    try:
        score = scorer.score(scorer.read(facts))
    except Refused as refusal:
        raise Unimportable(at_cell(rows[0].number), refusal.faults[0]) from None
    return Played(rows, facts, score.points, score.bidder, score.made)


def read_parts(block: Block, rows: list[Row], game: GameColumns, warn: Warn) -> Parts:
    parts: Parts = {}
    for row in rows:
        label = block.cell(row, "hand")
        of_row = part_of(label, game) or ("sum" if row is not rows[0] and kind_of(label) == "hand" else "")
        sides = _cells(block, row)
        for side, cells in enumerate(sides):
            for title, cell in cells:
                name = (len(cells) > 1 and part_of(title, game)) or (len(rows) > 1 and of_row) or "score"
                line = parts.setdefault(name, [None] * len(sides))
                if cell and side < len(line):
                    line[side] = (line[side] or 0) + _number(cell, at_cell(row.number, title), warn)
                elif len(rows) == len(cells) == 1:
                    warn(at_cell(row.number, title), fault("blank_is_zero"))
    return parts


def _cells(block: Block, row: Row) -> list[list[tuple[str, str]]]:
    """For each side, its cells with their headings."""
    for column in block.having("scores"):
        return [
            [(block.titles[column], cell)] for cell in several(row.cell(column)) or [row.cell(column)] * 2
        ]
    return [[(block.titles[column], row.cell(column)) for column in side] for side in block.scores]


def _number(cell: str, place: Fault, warn: Warn) -> int:
    try:
        number = 0 if is_dash(cell) else whole(cell)
    except Refused as refusal:
        raise Unimportable(place, *refusal.faults) from None
    if has_thousands_mark(cell):
        warn(place, fault("read_as_thousands", cell=cell, found=number))
    return number


def _no_side(cell: str) -> Fault:
    return fault("no_such_side_in_sheet", cell=cell[:40])
