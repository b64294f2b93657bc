"""Burraco's sheets: a hand counted row by row, and the written ones with room for an alliance."""

from collections.abc import Iterator

from companion.games.burraco.alliance import AllianceSheet
from companion.games.burraco.card_fields import read_melds, write_melds
from companion.rules.burraco.facts import BurracoHand
from companion.rules.burraco.settings import BONUSES
from companion.rules.faults import Fault, fault
from companion.rules.reading import Json
from companion.web.scorepad.sheets import GameSheets
from companion.web.scorepad.sheets.base import Preview
from companion.web.scorepad.sheets.written import PenaltySheet, ScoreCardSheet, WrittenSheet

NOBODY = "nobody"
FROM_MELDS = (*BONUSES, "table")
CARD_ROWS = ("table", "hand", "melds", "cards")


class BurracoSheet(AllianceSheet):
    way = "count"
    template = "burraco/sheet.html"

    def accepted_warnings(self) -> set[str]:
        said = {"nobody_closed"} if self.typed.get("closed") == NOBODY else set()
        return super().accepted_warnings() | said

    def doubts(self) -> Iterator[Fault]:
        yield from super().doubts()
        for index, column in enumerate(self.columns):
            if not any(self.typed.get(f"sides.{column}.{row}") for row in CARD_ROWS):
                yield fault("side_left_blank", f"sides.{index}.table", side=column)

    def field_of(self, fault: Fault) -> str:
        match fault.field.split("."):
            case ["sides", _, "closed"]:
                return "closed"
            case ["sides", index, row, *_] if int(index) < len(self.columns):
                return f"sides.{self.columns[int(index)]}.{'table' if row == 'melds' else row}"
        return super().field_of(fault)

    def _numbers(self) -> list[str]:
        rows = [f"sides.{column}.{row}" for column in self.columns for row in (*FROM_MELDS, "hand")]
        return [*rows, *self._uneven_names()]

    def _own_facts(self) -> Json:
        facts: Json = {"solo": self.solo, "sides": [self._side(column) for column in self.columns]}
        # Only a program says which partner closed; a correction keeps it while the same side closes.
        if self.typed.get("by_side") == self.typed.get("closed"):
            facts["by"] = self.choice("by")
        return facts

    def _side(self, column: int) -> Json:
        at = f"sides.{column}."
        side: Json = {
            "closed": self.choice("closed") == column,
            "pozzetto": self.typed.get(at + "pozzetto", "played"),
            "hand": self.typed.get(at + "cards") or self.amount(at + "hand"),
        }
        if melds := self.typed.get(at + "melds"):
            return side | {"melds": read_melds(melds)}
        return side | {row: self.amount(at + row) for row in FROM_MELDS}

    def _own_fields(self, facts: Json) -> Json:
        typed: Json = {"solo": facts.get("solo"), "closed": NOBODY if "sides" in facts else None}
        for column, side in zip(self.columns_with(facts.get("solo")), facts.get("sides", ()), strict=False):
            fields = {row: side.get(row) or None for row in (*FROM_MELDS, "pozzetto")}
            fields["melds"] = write_melds(side.get("melds", [])) or None
            fields["cards" if isinstance(side["hand"], str) else "hand"] = side["hand"] or None
            typed |= {f"sides.{column}.{row}": value for row, value in fields.items()}
            if side["closed"]:
                typed |= {"closed": column, "by": facts.get("by"), "by_side": column}
        return typed

    def _preview(self, sides: list[list[str]]) -> Preview:
        hand = self.scorer.counted(self.scorer.read(self.facts()))
        assert isinstance(hand, BurracoHand)
        follows: dict[str, int] = {}
        for column, side in zip(self.columns, hand.sides or (), strict=True):
            if self.typed.get(f"sides.{column}.melds"):
                follows |= {f"sides.{column}.{row}": getattr(side, row) for row in FROM_MELDS}
            if self.typed.get(f"sides.{column}.cards"):
                follows[f"sides.{column}.hand"] = side.hand_points
        return Preview(self.scorer.score(hand).reasons, follows=follows)


class BurracoWrittenSheet(AllianceSheet, WrittenSheet):
    pass


class BurracoScoreCardSheet(AllianceSheet, ScoreCardSheet):
    pass


class BurracoPenaltySheet(AllianceSheet, PenaltySheet):
    pass


PART = GameSheets(BurracoSheet, BurracoWrittenSheet, BurracoScoreCardSheet, BurracoPenaltySheet)
