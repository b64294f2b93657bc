"""Who a sheet's sides are."""

import re
from collections import Counter
from collections.abc import Mapping

from companion.matches.players import folded, near_twins
from companion.rules.faults import fault
from companion.transfer.csv_file.cells import unguarded
from companion.transfer.csv_file.columns import GameColumns
from companion.transfer.own_sheet.layout import SIDES, Block
from companion.transfer.report import Unimportable, at_cell
from companion.transfer.spreadsheets.headings import without
from companion.transfer.spreadsheets.rows import Row

RARE = 2
"""A name in no more matches than this may be a slip."""

_BETWEEN_PARTNERS = re.compile(r"\s*[&/+,;]\s*|\s+(?:and|e|ed|og|[-–—])\s+", re.I)
_UNNAMED = re.compile(
    r"we|us|they|them|you|noi|voi|loro|essi|vi|oss|de|dem|dere|n[-/ ]?s|[eø][-/ ]?[wov]|\d?"
    r"|(team|side|pair|squadra|coppia|lag|par)[ _]?\w",
    re.I,
)
_ONE_UNNAMED = re.compile(r"(player|giocatore|spiller)[ _]?\d", re.I)


def partners(side: str) -> list[str]:
    """Empty where it names nobody, and not how many: "Noi", "Team 1"."""
    if _UNNAMED.fullmatch(side):
        return []
    names = _BETWEEN_PARTNERS.split(" ".join(side.split()))
    return ["" if _ONE_UNNAMED.fullmatch(name) else name for name in names if name]


def owner_of(title: str, game: GameColumns) -> str:
    """Ada, from "Base Ada" or "Ada (points)"."""
    return without(unguarded(title), "score", "total", words=tuple(game.sheet_parts))


def written_sides(block: Block, row: Row, game: GameColumns) -> list[str]:
    """As the sheet has them: in this row, or else over the scores."""
    if block.has_names_in_rows:
        first = block.having(SIDES[0]) or block.having("winner")
        columns = filter(None, [first, *map(block.having, SIDES[1:])])
        sides = [" & ".join(filter(None, (unguarded(row.cell(at)) for at in side))) for side in columns]
        return sides[:2] + [side for side in sides[2:] if side]
    if not block.scores and not block.having("scores"):
        # A list of winners tells who played, if it has only two.
        return list(block.winners) if len(block.winners) == 2 else []
    titles = [block.titles[columns[0]] for columns in block.scores]
    # A player may have the name of a part, as Bud has.
    named = [owner_of(title, game) or without(title, "score", "total") for title in titles]
    return (named if len(set(named)) > 1 else [""] * len(named)) or ["", ""]


def seats(sides: list[str], meant: Mapping[str, str], row: int) -> list[list[str]]:
    """A side with no names has as many seats as the others have, or is a pair."""
    named = [[meant.get(name, name) for name in partners(meant.get(side, side))] for side in sides]
    sizes = {len(side) for side in named if side}
    if len(sizes) > 1 or max(sizes, default=0) > 2:
        raise Unimportable(at_cell(row), fault("sides_uneven"))
    size = sizes.pop() if sizes else 2 if len(sides) == 2 else 1
    return [side or [""] * size for side in named]


def side_named(cell: str, sides: list[str]) -> int | None:
    """By its heading, its number, or one or both of its players."""
    names = {folded(name) for name in partners(cell) or [cell]}
    found = [
        index
        for index, side in enumerate(sides)
        if names <= {*map(folded, partners(side)), folded(side)}
        or (not partners(cell) and cell.endswith(str(index + 1)))
    ]
    return found[0] if cell and len(found) == 1 else None


def find_twins(tables: list[list[str]], known: list[str]) -> dict[str, str]:
    """New names that look like a slip for a player's, or for one that the sheet has more often."""
    seated = [[name for side in table for name in partners(side) if name] for table in tables]
    counts = Counter(name for names in seated for name in names)
    rare = [name for name, count in counts.items() if count <= RARE]
    usual = [name for name, count in counts.most_common() if count > RARE]
    twins = near_twins(rare, [*known, *usual]) | near_twins(usual, known)
    twins = (
        near_twins((name for name in rare if counts[name] == 1), [n for n in rare if counts[n] > 1]) | twins
    )
    # Maria and Mario are two, if they have sat at one table.
    met = {(folded(one), folded(other)) for names in seated for one in names for other in names}
    taken = set(map(folded, known))
    return {
        name: twin
        for name, twin in twins.items()
        if (folded(name), folded(twin)) not in met and folded(name) not in taken
    }
