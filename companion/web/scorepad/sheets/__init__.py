"""The ways of entering a hand."""

from companion.games import GamePart
from companion.rules import Scorer
from companion.rules.reading import Json
from companion.rules.scorer import is_penalty
from companion.web.scorepad.sheets.base import Sheet, Typed
from companion.web.scorepad.sheets.written import PenaltySheet, WrittenSheet


class GameSheets(GamePart):
    module = "sheets"

    def __init__(self, *sheets: type[Sheet]) -> None:
        """The first is the usual one."""
        self.sheets = sheets or (WrittenSheet, PenaltySheet)


def sheet_for(scorer: Scorer, typed: Typed) -> Sheet:
    """The sheet that the field `way` names, or else the game's usual one."""
    sheets = GameSheets.of(scorer.game.name).sheets
    return next((sheet for sheet in sheets if sheet.way == typed.get("way")), sheets[0])(scorer, typed)


def way_of(facts: Json) -> str:
    if is_penalty(facts):
        return "penalty"
    return "card" if "base" in facts else "written" if "written" in facts else "count"


def typed_for(scorer: Scorer, facts: Json) -> dict[str, str]:
    return sheet_for(scorer, {"way": way_of(facts)}).fill(facts)
