"""What the rules page asks of a game. Its text is `templates/GAME/rules.html`, or else the plain page."""

from typing import Any

from companion.games import GamePart
from companion.rules import Table


class RulesPage(GamePart):
    module = "rules_page"

    def table_for(self, preset: str) -> Table | None:
        """The table to explain a preset for, if that is not the game's first."""
        return None

    def context(self, rules: Any, table: Table | None) -> dict[str, Any]:
        """Examples and numbers for the template. `table` is the match's, or None on a preset's page."""
        return {}
