"""A Burraco hand, counted row by row. Each side of the match has a column, whoever goes alone."""

from collections.abc import Iterator

from companion.rules.burraco.facts import BurracoHand
from companion.rules.burraco.settings import BONUSES
from companion.rules.faults import Fault, fault
from companion.rules.reading import Json
from companion.web.scorepad.sheets.base import Preview, Sheet
from companion.web.scorepad.sheets.card_fields import read_melds, write_melds
from companion.words.names import side_name, together

NOBODY = "nobody"
FROM_MELDS = (*BONUSES, "table")


class BurracoSheet(Sheet):
    way = "count"
    template = "burraco"

    @property
    def solo(self) -> int | None:
        solo = self.choice("solo")
        return solo if solo in self.sides else None

    @property
    def columns(self) -> list[int]:
        return self.columns_with(self.solo)

    def columns_with(self, solo: int | None) -> list[int]:
        """In the order of the facts' sides. The allies share the column of the first of them."""
        return list(self.sides) if solo is None else [solo, self._allies(solo)[0]]

    def column_name(self, sides: list[list[str]], column: int) -> str:
        return self.name_with(self.solo, sides, column)

    def name_with(self, solo: int | None, sides: list[list[str]], column: int) -> str:
        players = [column] if solo in (None, column) else self._allies(solo)
        return together([side_name(sides, side) for side in players])

    def heads(self, sides: list[list[str]], column: int) -> dict[str, str | None]:
        """For each value of the field `solo`, the column's name, or None where it is not in use."""
        return {
            "" if solo is None else str(solo): (
                self.name_with(solo, sides, column) if column in self.columns_with(solo) else None
            )
            for solo in (None, *self.sides)
        }

    def accepted_warnings(self) -> set[str]:
        said = {"nobody_closed"} if self.typed.get("closed") == NOBODY else set()
        return super().accepted_warnings() | said

    def doubts(self) -> Iterator[Fault]:
        """With three sides one is out of sight, and easily forgotten."""
        for column in self.columns if len(self.sides) > 2 else ():
            if not any(
                self.typed.get(f"sides.{column}.{row}") for row in ("table", "hand", "melds", "cards")
            ):
                yield fault("side_left_blank", f"sides.{self.columns.index(column)}.table")

    def field_of(self, fault: Fault) -> str:
        match fault.field.split("."):
            case ["sides", _, "closed"]:
                return "closed"
            case ["sides", index, row, *_] if int(index) < len(self.columns):
                return f"sides.{self.columns[int(index)]}.{'table' if row == 'melds' else row}"
        return super().field_of(fault)

    def _allies(self, solo: int | None) -> list[int]:
        return [side for side in self.sides if side != solo]

    def _numbers(self) -> list[str]:
        return [f"sides.{column}.{row}" for column in self.columns for row in (*FROM_MELDS, "hand")]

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
