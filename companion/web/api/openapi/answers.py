"""The shapes of the API's answers. Nothing is read through them; the tests hold real answers to them."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from companion.matches.starting import ClientId
from companion.rules.facts import PerSide, Side
from companion.rules.race import State
from companion.rules.reading import Points, Positive, Shape

Instant = Annotated[str, Field(json_schema_extra={"format": "date-time"})]


class Answer(Shape):
    model_config = ConfigDict(defer_build=True)


class Fault(Answer):
    code: str
    message: str = Field(description="For people, in the language of Accept-Language.")
    field: str = Field(description="A path such as sides.0.table; empty where no one field is at fault.")


class Error(Answer):
    error: Fault = Field(description="The first of the faults.")
    faults: list[Fault] = Field(min_length=1)


class Health(Answer):
    ok: Literal[True]


class Group(Answer):
    id: str
    owner_key: str
    scorer_key: str
    viewer_key: str


class Reason(Answer):
    code: str
    points: int
    count: int = Field(1, description="How many of the thing, as in two clean burracos.")


class Saved(Answer):
    """What a saved hand has beside its facts."""

    id: ClientId
    number: Positive = Field(description="Its place, which moves when an earlier hand is removed.")
    dealer: Points
    played_at: Instant
    scores: PerSide[int]
    reasons: PerSide[list[Reason]] = Field(description="A side's reasons add up to its score.")
    counted: bool = Field(description="False after the hand that decided the match.")
    warnings: list[Fault] = Field(description="What is unusual about it.")


class Standing(Answer):
    """What a match has in either game."""

    id: ClientId
    version: Positive = Field(description="Raised by every write.")
    sides: PerSide[list[str]] = Field(description="The players' names; an unnamed seat's is empty.")
    players: PerSide[list[str | None]] = Field(description="The players' ids; null for an unnamed seat.")
    start: PerSide[int]
    dealer: Points = Field(description="The seat that deals next, counted from 0 with the sides alternating.")
    started_at: Instant
    state: State
    winner: Side | None
    totals: PerSide[int]
    victory_points: PerSide[int] | None
