"""The columns of the CSV export: those of every game, and those that a game adds."""

import json
from collections.abc import Mapping

from companion.games import GamePart
from companion.rules import Table
from companion.rules.faults import Malformed, fault
from companion.rules.reading import Json
from companion.transfer.csv_file.cells import read_json
from companion.transfer.csv_file.lines import Line, agreed

OPEN = "open"
"""In place of a hand's number, for the hand in play."""
PER_SIDE = ("written", "base", "adjust")
"""Facts that are a list with an entry for each side."""
COMMON_FACTS = (*PER_SIDE, "by", "note")
FACTS = "facts"
"""The column of a game that has none of its own. It holds JSON."""

Parts = dict[str, list[int | None]]
"""Each side's figure for each part of a hand. Beside a game's own parts there are `score` and `sum`."""


class GameColumns(GamePart):
    """A game in CSV files. No two games have a column of one name, except for `facts`."""

    module = "columns"

    first_release_columns: tuple[str, ...] = ()
    """These stand in the middle of a row, so they never change."""
    added_columns: tuple[str, ...] = (FACTS,)
    """These go at the end."""
    sheet_parts: Mapping[str, str] = {}
    """In a sheet of one's own: the words for the parts of a hand, each with the part that it names."""
    sheet_presets: tuple[str, ...] = ()
    """The choices to offer when `needs_preset`."""

    def cells(self, facts: Json, side: int) -> Json:
        """Its cells in one side's row of a hand."""
        own = {name: value for name, value in facts.items() if name not in COMMON_FACTS}
        if side > 0 or ("written" in facts and not own):
            return {}
        return {FACTS: json.dumps(own, ensure_ascii=False)}

    def facts(self, lines: list[Line]) -> Json:
        """What its columns hold in a hand's rows, one for each side. Empty if none is filled in."""
        return agreed(lines, FACTS, _json_object) or {}

    def locate(self, lines: list[Line], path: list[str]) -> tuple[list[Line], str] | None:
        """The rows and the column of a fact that has no column of its own name."""
        return (lines, FACTS) if path[0] in self.facts(lines) else None

    def sheet_hand(self, parts: Parts, details: Json) -> Json:
        """The facts of a hand in a sheet of one's own. `details` are the parts that stand under no side."""
        lines = [parts["sum"]] if "sum" in parts else parts.values()
        return {"written": [sum(points or 0 for points in side) for side in zip(*lines, strict=True)]}

    def default_preset(self, table: Table) -> str:
        """For a sheet of one's own."""
        return "rulebook"

    def needs_preset(self, scores: list[list[int]]) -> bool:
        """Whether these hands, in a sheet of one's own, are unlike those of the default preset."""
        return False


def all_columns(format: int = 2) -> list[str]:
    """What people read comes first, and then the ids."""
    games = GameColumns.of_all()
    return [
        *("match", "game", "started_at", "hand", "side", "player_1", "player_2", "score", "total"),
        *(column for game in games for column in game.first_release_columns),
        *(*COMMON_FACTS, "dealer", "played_at"),
        *("result", "ended_early", "start", "next_dealer", "rules"),
        *("hand_id", "player_1_id", "player_2_id", "series", "leg", "version"),
        *dict.fromkeys(column for game in games for column in game.added_columns),
        *(("final_total", "winner", "wins", "dated", "replaced") if format > 1 else ()),
    ]


def _json_object(cell: str) -> Json:
    if isinstance(found := read_json(cell), dict):
        return found
    raise Malformed(fault("not_object"))
