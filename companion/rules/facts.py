"""What is recorded of a hand in either game."""

from typing import Annotated, TypeVar

from pydantic import Field

from companion.rules.reading import Json, Note, Number, Shape
from companion.rules.table import Table

T = TypeVar("T")
PerSide = Annotated[list[T], Field(max_length=3)]
Side = Annotated[int, Field(ge=0, le=2)]


class Facts(Shape):
    adjust: PerSide[Number] | None = None
    note: Note = ""
    by: Annotated[int, Field(ge=0, le=1)] | None = None
    """Which player of the side bid or closed."""

    def players_for_by(self, table: Table) -> int:
        """How many players the side that bid or closed has."""
        return table.side_size

    def dump(self) -> Json:
        """The form in which facts are stored and shown to programs."""
        return self.model_dump(exclude_defaults=True)


class Penalty(Facts):
    """Only `adjust` and `note`: an entry between hands."""


class Written(Facts):
    """A hand that the players added up themselves."""

    written: PerSide[Number]
    base: PerSide[Number] | None = None
    """The part of each score that stands on the first line of a Burraco score card."""
    bidder: Side | None = None
