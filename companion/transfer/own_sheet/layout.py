"""Finding the header of a sheet that people keep themselves, and what each of its columns holds."""

import re
from itertools import accumulate, pairwise
from typing import NamedTuple

from companion.rules.faults import Refused, fault
from companion.transfer.csv_file.cells import unguarded
from companion.transfer.report import Report, Unimportable, at_cell
from companion.transfer.spreadsheets.dates import is_date
from companion.transfer.spreadsheets.headings import Kind, is_filler, kind_of, without_units
from companion.transfer.spreadsheets.numbers import is_numeral, whole
from companion.transfer.spreadsheets.rows import Row

_BETWEEN_PARTNERS = re.compile(r"\s*[&/+,;]\s*|\s+(?:and|e|ed|og|[-–—])\s+", re.I)
_UNNAMED = re.compile(
    r"we|us|they|them|you|noi|voi|loro|essi|vi|oss|de|dem|dere|n[-/ ]?s|[eø][-/ ]?[wov]"
    r"|(team|side|pair|squadra|coppia|lag|par)[ _]?\w",
    re.I,
)
_ONE_UNNAMED = re.compile(r"(player|giocatore|spiller)[ _]?\d", re.I)


class Layout(NamedTuple):
    header: Row
    sides: list[int]
    others: dict[Kind, int]

    def cell(self, row: Row, kind: Kind) -> str:
        return row.cell(self.others.get(kind))

    def names(self) -> list[list[str]]:
        """Each side's players. "Noi" and "Team 1" are as many unnamed seats as the others have, or a pair."""
        sides = [_partners(without_units(unguarded(self.header.cell(column)))) for column in self.sides]
        sizes = {len(side) for side in sides if side}
        if len(sizes) > 1 or max(sizes, default=0) > 2:
            raise Unimportable(at_cell(self.header.number), fault("sides_uneven"))
        size = sizes.pop() if sizes else 2 if len(sides) == 2 else 1
        return [side or [""] * size for side in sides]


def find_header(rows: list[Row], report: Report) -> int:
    """The last row of two or more words before the scores begin. A title may stand above it."""
    found = None
    for index, row in enumerate(rows):
        filled = [cell for cell in row.cells if cell]
        numbers = sum(is_numeral(cell) and not is_date(cell) for cell in filled)
        if numbers > 1:
            break
        if len(filled) > 1 and not numbers and not any(map(is_date, filled)) and not is_subheading(row):
            if found == index - 1 and len(filled) == sum(map(bool, rows[index - 1].cells)):
                report.warn(at_cell(rows[index - 1].number), fault("row_ignored"))
            found = index
    if found is None:
        raise Unimportable(fault("no_header"))
    return found


def find_layout(header: Row, body: list[Row], report: Report) -> Layout:
    hands = [row for row in body if not is_labelled_total(row) and any(map(is_numeral, row.cells))]
    if not hands:
        raise Unimportable(at_cell(header.number), fault("no_scores"))
    sides: list[int] = []
    others: dict[Kind, int] = {}
    for column in range(max(len(row.cells) for row in (header, *hands))):
        title, cells = header.cell(column), [row.cell(column) for row in hands]
        kind = kind_of(title) or _kind_shown(cells)
        has_numbers = any(map(_begins_as_a_number if title else is_numeral, cells))
        if kind == "facts" and has_numbers:
            raise Unimportable(at_cell(header.number, title), fault("scores_only"))
        if kind in ("hand", "match", "date", "note") and kind not in others:
            others[kind] = column
        elif kind or (not has_numbers and not _is_blank_side(title, cells)):
            if any(cells) and kind != "total":
                report.warn(fault("column_ignored", name=title[:40] or _letter(column)))
        elif _runs_beside(cells, title, header, sides, hands):
            continue
        elif title:
            sides.append(column)
        else:
            number = next(row.number for row in hands if is_numeral(row.cell(column)))
            raise Unimportable(at_cell(number, _letter(column)), fault("more_cells_than_columns"))
    if len(sides) not in (2, 3):
        names = ", ".join(header.cell(column) for column in sides)[:120] or "–"
        raise Unimportable(at_cell(header.number), fault("sides_miscounted", names=names))
    return Layout(header, sides, others)


def is_labelled_total(row: Row) -> bool:
    """Only its first words count, since a note may speak of a total too."""
    label = row.cells[0] or next(cell for cell in row.cells if cell)
    if is_date(label) or is_numeral(label):
        words = [cell for cell in row.cells if cell and not is_numeral(cell) and not is_date(cell)]
        return any(kind_of(cell) == "total" and len(cell.split()) == 1 for cell in words)
    return kind_of(label) == "total"


def is_subheading(row: Row) -> bool:
    return all(is_filler(cell) or kind_of(cell) == "total" for cell in row.cells)


def _begins_as_a_number(cell: str) -> bool:
    """Even "645 or so" marks its column as a side's, and is then refused by name."""
    return is_numeral(cell) or bool(re.match(r"[-−+]?\d", cell))


def _kind_shown(cells: list[str]) -> Kind | None:
    """For a column whose heading doesn't say."""
    filled = [cell for cell in cells if cell]
    if filled and all(map(is_date, filled)):
        return "date"
    numbers = _numbers([cell.removesuffix(".") for cell in filled])
    counts = numbers and numbers[0] in (0, 1) and any(numbers)
    return "hand" if counts and all(b in (1, a + 1) for a, b in pairwise(numbers)) else None


def _is_blank_side(title: str, cells: list[str]) -> bool:
    """A pair that scored nothing at all is still a side."""
    return not any(cells) and len(_partners(title)) != 1 and bool(title)


def _runs_beside(cells: list[str], title: str, header: Row, sides: list[int], hands: list[Row]) -> bool:
    """Whether this column is the running total of a side, under no name or under that side's."""
    return any(
        title in ("", header.cell(side))
        and list(accumulate(_numbers([row.cell(side) for row in hands]))) == _numbers(cells) != []
        for side in sides[:3]
    )


def _numbers(cells: list[str]) -> list[int]:
    try:
        return [whole(cell or "0") for cell in cells]
    except Refused:
        return []


def _partners(title: str) -> list[str]:
    """Empty where it names nobody, and not how many."""
    if not title or _UNNAMED.fullmatch(title):
        return []
    names = _BETWEEN_PARTNERS.split(title.replace("\n", " "))
    return ["" if _ONE_UNNAMED.fullmatch(name) else name for name in names if name]


def _letter(column: int) -> str:
    return (_letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
