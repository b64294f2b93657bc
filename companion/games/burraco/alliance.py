"""Burraco's two against one, on any sheet: the allies share a column, and what is written in it."""

from collections.abc import Callable

from companion.rules import Scorer
from companion.rules.burraco.settings import BurracoRules
from companion.rules.reading import Json
from companion.web.scorepad.sheets.base import Sheet, Typed
from companion.words.names import side_name, together


class AllianceSheet(Sheet):
    def __init__(self, scorer: Scorer, typed: Typed) -> None:
        super().__init__(scorer, typed)
        assert isinstance(scorer.rules, BurracoRules)
        self.rules = scorer.rules
        self.corner = "burraco/_alone.html" if self.rules.alliance else None

    @property
    def solo(self) -> int | None:
        solo = self.choice("solo")
        return solo if solo in self.sides and self.rules.alliance else None

    @property
    def columns(self) -> list[int]:
        return self.columns_with(self.solo)

    def columns_with(self, solo: int | None) -> list[int]:
        """In the order of the facts' sides. The allies share the column of the first of them."""
        return list(self.sides) if solo is None else [solo, self._allies(solo)[0]]

    def column_name(self, sides: list[list[str]], column: int) -> str:
        return self._name_with(self.solo, sides, column)

    def heads(self, sides: list[list[str]], column: int) -> dict[str, str | None]:
        return {
            "" if solo is None else str(solo): (
                self._name_with(solo, sides, column) if column in self.columns_with(solo) else None
            )
            for solo in (None, *self.sides)
        }

    def by_side(self, points: Callable[[int], int]) -> list[int]:
        if self.solo is None:
            return super().by_side(points)
        share = self.rules.ally_share(points(self.columns[1]))
        return [points(side) if side == self.solo else share for side in self.sides]

    def shown_facts(self) -> Json:
        return {} if self.way == "penalty" else {"solo": self.solo}

    def _adjust(self) -> list[int]:
        """A program can charge one ally alone. That stays as it is while nobody retypes it."""
        adjust = super()._adjust()
        uneven = [self.amount(name) for name in self._uneven_names()]
        if self.solo is not None and any(uneven) and adjust[self.columns[1]] == uneven[self.columns[1]]:
            return [adjust[side] if side == self.solo else uneven[side] for side in self.sides]
        return adjust

    def _adjust_fields(self, facts: Json) -> Json:
        solo, adjust = facts.get("solo"), facts.get("adjust")
        if solo is None or adjust is None:
            return super()._adjust_fields(facts)
        first, second = self._allies(solo)
        in_columns = {solo: adjust[solo], first: self.rules.allies_points(adjust[first]), second: 0}
        fields = super()._adjust_fields({"adjust": [in_columns[side] for side in self.sides]})
        if adjust[first] != adjust[second]:
            fields |= zip(self._uneven_names(), adjust, strict=True)
        return fields

    def _uneven_names(self) -> list[str]:
        return [f"uneven-{side}" for side in self.sides]

    def _allies(self, solo: int | None) -> list[int]:
        return [side for side in self.sides if side != solo]

    def _name_with(self, solo: int | None, sides: list[list[str]], column: int) -> str:
        players = [column] if solo in (None, column) else self._allies(solo)
        return together([side_name(sides, side) for side in players])
