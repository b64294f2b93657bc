"""Sheets for players who add up themselves, and for a penalty between hands."""

from collections.abc import Iterator
from typing import ClassVar

from companion.rules import Fault
from companion.rules.faults import Malformed, fault
from companion.rules.reading import Json
from companion.web.scorepad.sheets.base import Sheet


class WrittenSheet(Sheet):
    """One score for each side."""

    way = "written"
    template = "scorepad/sheets/written.html"
    rows: ClassVar[tuple[str, ...]] = ("written",)

    def missing(self) -> Iterator[Fault]:
        if all(self.number(name) is None for name in self._numbers()):
            yield fault("nothing_written", self._numbers()[0])

    def doubts(self) -> Iterator[Fault]:
        yield from super().doubts()
        possible = self.scorer.score_range
        for column in self.columns:
            names, points = [f"{row}.{column}" for row in self.rows], self._score(column)
            if all(self.number(name) is None for name in names):
                yield fault("side_left_blank", names[0], side=column)
            elif points not in possible:
                largest = max(names, key=lambda name: abs(self.amount(name)))
                code, most = (
                    ("below_the_cards", possible[0]) if points < 0 else ("beyond_the_cards", possible[-1])
                )
                yield fault(code, largest, points=abs(points), most=abs(most))

    def _score(self, column: int) -> int:
        return sum(self.amount(f"{row}.{column}") for row in self.rows)

    def _numbers(self) -> list[str]:
        return self._per_column(*self.rows)

    def _own_facts(self) -> Json:
        facts: Json = {"written": self.by_side(self._score), "by": self.choice("by")}
        return facts | (
            {"bidder": self.choice("bidder")} if "bidder" in self.scorer.game.written_with else {}
        )

    def _own_fields(self, facts: Json) -> Json:
        scores = dict(zip(self._numbers(), facts["written"], strict=True))
        return scores | {"bidder": facts.get("bidder"), "by": facts.get("by")}


class ScoreCardSheet(WrittenSheet):
    """The two lines of a paper score card: base and points."""

    way = "card"
    rows = ("base", "points")

    def field_of(self, fault: Fault) -> str:
        return super().field_of(fault).replace("written", "points")

    def _own_facts(self) -> Json:
        base = self.by_side(lambda column: self.amount(f"base.{column}"))
        return {"base": base, "written": self.by_side(self._score)}

    def _own_fields(self, facts: Json) -> Json:
        typed: Json = {}
        for side, (base, score) in enumerate(zip(facts["base"], facts["written"], strict=True)):
            typed |= {f"base.{side}": base, f"points.{side}": score - base}
        return typed


class PenaltySheet(Sheet):
    way = "penalty"
    template = "scorepad/sheets/penalty.html"

    def facts(self) -> Json:
        facts = super().facts()
        if "adjust" not in facts:
            raise Malformed(fault("empty_penalty", "adjust"))
        return facts

    def _numbers(self) -> list[str]:
        return []

    def _own_facts(self) -> Json:
        return {}

    def _own_fields(self, facts: Json) -> Json:
        return {}
