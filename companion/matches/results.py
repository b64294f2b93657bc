"""What may be said of a match in place of its hands, and of its date."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import Field, PlainValidator, WithJsonSchema

from companion.rules import Scorer
from companion.rules.facts import PerSide, Side
from companion.rules.faults import Impossible, Malformed, fault
from companion.rules.race import given_result
from companion.rules.reading import Json, Number, Points, Shape

YEARS = range(1900, 3000)


def _instant(text: object) -> datetime:
    try:
        instant = datetime.fromisoformat(text) if isinstance(text, str) else None
    except ValueError:
        instant = None
    if instant and instant.year in YEARS:
        instant = instant.astimezone(UTC) if instant.tzinfo else instant.replace(tzinfo=UTC)
    # Again, since an export has it in UTC.
    if instant is None or instant.year not in YEARS:
        raise Malformed(fault("not_an_instant"))
    return instant


Instant = Annotated[
    datetime, PlainValidator(_instant), WithJsonSchema({"type": "string", "format": "date-time"})
]


class Result(Shape):
    result: PerSide[Number] | None = Field(None, description="The final totals, in place of hands.")
    winner: Side | None = Field(None, description="By default the highest total. Alone, it is a result too.")
    wins: PerSide[Points] | None = Field(None, description="A starting tally: the matches won before.")

    def result_fields(self, scorer: Scorer) -> Json:
        """The match's `result`, `winner` and `wins`; nothing if none of them was given."""
        sides = scorer.table.sides
        if self.result is None and self.winner is None and self.wins is None:
            return {}
        for name, given in (("result", self.result), ("wins", self.wins)):
            if given is not None and len(given) != sides:
                raise Impossible(fault("one_per_side", name, sides=sides))
        if self.winner is not None and self.winner >= sides:
            raise Impossible(fault("too_large", "winner", most=sides - 1))
        totals = self.result or [0] * sides
        if self.wins and (any(totals) or self.winner is not None):
            raise Impossible(fault("tally_has_no_result", "wins"))
        winner = given_result(scorer.rules, totals, self.winner).winner
        return {"result": totals, "winner": winner, "wins": self.wins}
