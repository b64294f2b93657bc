"""Sheets for players who add up themselves, and for a penalty between hands."""

from collections.abc import Iterator

from companion.rules import Fault
from companion.rules.faults import Malformed, fault
from companion.rules.race import bidder_decides
from companion.rules.reading import Json
from companion.web.scorepad.sheets.base import Sheet


class WrittenSheet(Sheet):
    """One score for each side."""

    way = "written"
    template = "written"

    def questions(self, totals: list[int]) -> Iterator[Fault]:
        if all(self.number(name) is None for name in self._numbers()):
            yield fault("nothing_written", self._numbers()[0])
        facts = self._own_facts()
        if facts.get("bidder") is None and bidder_decides(self.scorer.rules, totals, facts["written"]):
            yield fault("who_bid", "bidder")

    def _numbers(self) -> list[str]:
        return self._per_side("written")

    def _own_facts(self) -> Json:
        facts: Json = {"written": [self.amount(name) for name in self._numbers()], "by": self.choice("by")}
        return facts | (
            {"bidder": self.choice("bidder")} if "bidder" in self.scorer.game.written_with else {}
        )

    def _own_fields(self, facts: Json) -> Json:
        scores = dict(zip(self._numbers(), facts["written"], strict=True))
        return scores | {"bidder": facts.get("bidder"), "by": facts.get("by")}


class ScoreCardSheet(WrittenSheet):
    """The two lines of a paper score card: base and points."""

    way = "card"

    def field_of(self, fault: Fault) -> str:
        return super().field_of(fault).replace("written", "points")

    def _numbers(self) -> list[str]:
        return self._per_side("base", "points")

    def _own_facts(self) -> Json:
        base = [self.amount(f"base.{side}") for side in self.sides]
        return {"base": base, "written": [base[side] + self.amount(f"points.{side}") for side in self.sides]}

    def _own_fields(self, facts: Json) -> Json:
        typed: Json = {}
        for side, (base, score) in enumerate(zip(facts["base"], facts["written"], strict=True)):
            typed |= {f"base.{side}": base, f"points.{side}": score - base}
        return typed


class PenaltySheet(Sheet):
    way = "penalty"
    template = "penalty"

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
