"""Proposing which rows hold the names, and so parting a sheet into blocks."""

from collections.abc import Mapping
from itertools import pairwise

from companion.rules.faults import fault
from companion.transfer.csv_file.columns import GameColumns
from companion.transfer.own_sheet.layout import Block, Line
from companion.transfer.own_sheet.names import owner_of, partners
from companion.transfer.report import Warn, at_cell
from companion.transfer.spreadsheets.dates import is_date
from companion.transfer.spreadsheets.headings import is_filler, kind_of
from companion.transfer.spreadsheets.numbers import is_numeral, several
from companion.transfer.spreadsheets.rows import Row


def find_blocks(rows: list[Row], given: Mapping[int, Line], game: GameColumns, warn: Warn) -> list[Block]:
    """What stands above the first names is in none of them."""
    free = [row for row in rows if given.get(row.number, "names") == "names"]
    named = {row.number for row in _headers(free, given, game, warn)}
    named |= {number for number, line in given.items() if line == "names"}
    blocks: list[Block] = []
    for row in rows:
        if row.number not in named:
            if blocks:
                blocks[-1].body.append(row)
        elif blocks and not blocks[-1].body and len(blocks[-1].header) < 3:
            blocks[-1].header.append(row)
        else:
            blocks.append(Block([row], []))
    blocks = blocks or [Block([], rows)]
    for block in blocks:
        block.titles = _titles(block, game)
    return blocks


def is_labelled_total(row: Row) -> bool:
    """Only its first words count, since a note may speak of a total too."""
    label = next(cell for cell in row.cells if cell)
    if is_date(label) or is_numeral(label):
        return any(kind_of(cell) == "total" and len(cell.split()) == 1 for cell in row.cells)
    return kind_of(label) == "total"


def is_subheading(row: Row) -> bool:
    return all(is_filler(cell) or kind_of(cell) == "total" for cell in row.cells)


def _headers(rows: list[Row], given: Mapping[int, Line], game: GameColumns, warn: Warn) -> list[Row]:
    """The last row of words before the scores begin, and those like it further down."""
    first = None
    for index, row in enumerate(rows):
        if sum(is_numeral(cell) and not is_date(cell) for cell in row.cells) > 1 or _has_result(row):
            break
        if _is_words(row):
            first = index
            if _heads_names(row):
                break
    if first is None:
        return []
    top = rows[first]
    found: list[Row] = []
    for index in range(first, len(rows)):
        row, above = rows[index], rows[index - 1]
        is_apart = row.number > above.number + 1 or len(above.cells) == 1 or is_labelled_total(above)
        is_new = is_apart and len(row.cells) >= len(top.cells) and not _heads_names(top) and _is_words(row)
        if (
            row.cells == top.cells
            or (is_new and index < len(rows) - 1)
            or (index > first and found[-1] is above and _goes_with(above, row, game))
        ):
            found.append(row)
    if first and _is_words(above := rows[first - 1]):
        if _goes_with(above, top, game):
            pairs = (pair for pair in pairwise(rows[first - 1 :]) if _is_words(pair[0]))
            found += [row for pair in pairs if _goes_with(*pair, game) for row in pair]
        elif len(_filled(above)) == len(_filled(top)) and above.number not in given:
            warn(at_cell(above.number), fault("may_be_partners"))
    return found


def _filled(row: Row) -> set[int]:
    return {column for column, cell in enumerate(row.cells) if cell}


def _is_words(row: Row) -> bool:
    """A date may stand in its corner."""
    cells = [cell for cell in row.cells[is_date(row.cells[0]) :] if cell]
    if len(cells) < 2 or any(is_numeral(cell) or is_date(cell) for cell in cells):
        return False
    is_headed = kind_of(cells[0]) in ("date", "match", "hand")
    return is_headed or (sum(not is_filler(cell) for cell in cells) > 1 and not is_subheading(row))


def _has_result(row: Row) -> bool:
    return len(row.cells) > 2 and any(several(cell) and not is_date(cell) for cell in row.cells[1:])


def _heads_names(row: Row) -> bool:
    """Below such a row, rows of words are matches."""
    kinds = [kind_of(cell) for cell in row.cells if cell]
    return "winner" in kinds and sum(map(bool, kinds)) > 1


def _goes_with(upper: Row, lower: Row, game: GameColumns) -> bool:
    """Whether the lower row has the partners of the upper one, or the parts of their scores."""
    if lower.number != upper.number + 1 or len(_filled(lower)) < 2 or any(map(is_numeral, lower.cells)):
        return False
    own = [cell for cell in lower.cells if cell and not kind_of(cell)]
    if not any(owner_of(cell, game) for cell in own):
        return not _heads_names(lower) and "side" not in map(kind_of, lower.cells)
    is_under = _filled(lower) <= _filled(upper) and len(own) == len(_filled(lower))
    return is_under and not lower.cells[0] and not any(map(is_filler, own))


def _titles(block: Block, game: GameColumns) -> list[str]:
    """One for each column, however many rows the header has."""
    titles = []
    for column in range(max(len(row.cells) for row in (*block.header, *block.body))):
        cells = [row.cell(column) for row in block.header]
        is_part = len(cells) > 1 and cells[-1] and not owner_of(cells[-1], game)
        if is_part and not cells[0]:
            # A name that spans several columns stands in the first of them.
            cells[0] = next(filter(None, reversed(block.header[0].cells[:column])), "")
        names = [cell for cell in cells if owner_of(cell, game)]
        players = [name for name in names if partners(name)] or names[:1]
        titles.append(" ".join([" & ".join(players), *(cell for cell in cells if cell not in names)]).strip())
    return titles
