"""What a game says about its own part of the setup forms."""

from collections.abc import Mapping
from typing import Any

from companion.games import GamePart
from companion.rules import Table
from companion.rules.reading import Json


class GameSetup(GamePart):
    """Settings are named as in a match's `rules`, and the rows of a table of values as "setting.row"."""

    module = "setup"

    upfront: Mapping[str, str] = {}
    """The choices that New match shows unfolded, each with a short label."""
    with_players: tuple[Table, str] | None = None
    """A yes-or-no setting that is chosen with the players, at the one table where it applies."""
    follows_table: str | None = None
    """A setting that changes the deal, and that the number of players decides when it is left blank."""

    def table_of(self, preset: str) -> Table | None:
        """Where the preset says how many play."""
        return None

    def idle_at(self, table: Table) -> set[str]:
        """The settings that make no difference at this table."""
        return set()

    def choices(self, name: str) -> dict[str, str]:
        """Labels by value, for a number that has values worth a name."""
        return {}

    def rows(self, rules: Any) -> Json:
        """Every row that can be set, with None for one that follows from the others."""
        return {}

    def blank_row(self, name: str) -> str | None:
        """What a row that is left blank means, unless that is 0."""
        return None

    def cleared_row(self, name: str, rules: Any, changed_rows: Json) -> int:
        """A row can't be taken out of a match's rules, so one that is cleared gets this value."""
        return 0
