"""The rows of a text that has only spaces between its columns, as one pasted from a note or a message."""

import re
from collections import Counter

from companion.transfer.spreadsheets.rows import Row, row_of

_ALIGNED = re.compile(r"\S+(?:\s\S+)*")
_WORD = re.compile(r"\S+(?: (?:[&+/]|and|e|ed|og) \S+)?")


def spaced_rows(lines: list[str]) -> list[Row]:
    is_aligned = 2 * sum(len(_ALIGNED.findall(line)) > 1 for line in lines) > sum(map(bool, lines))
    found = [list((_ALIGNED if is_aligned else _WORD).finditer(line)) for line in lines]
    counts = Counter(len(cells) for cells in found if len(cells) > 1)
    if not counts:
        return []
    width = max(counts if is_aligned else [counts.most_common(1)[0][0]])
    model = next(cells for cells in found if len(cells) == width)
    rows = (row_of(number, _placed(cells, model, is_aligned)) for number, cells in enumerate(found, 1))
    return [row for row in rows if row.cells]


def _placed(cells: list[re.Match[str]], model: list[re.Match[str]], is_aligned: bool) -> list[str]:
    """A line with cells missing has each under the column that is nearest."""
    texts = [cell[0] for cell in cells]
    if not is_aligned or len(cells) in (0, len(model)):
        return texts
    placed = [""] * len(model)
    for cell in cells:
        distances = [min(abs(cell.start() - each.start()), abs(cell.end() - each.end())) for each in model]
        column = distances.index(min(distances))
        placed[column] = f"{placed[column]} {cell[0]}"
    return placed
