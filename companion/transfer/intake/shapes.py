"""The parts of an exported match that are no hand's facts. Only its game and sides must be there."""

from typing import Annotated, Any

from pydantic import Field

from companion.matches.changing import MOST_REPLACED
from companion.matches.documents import Replaced
from companion.matches.ledger import Label
from companion.matches.results import Instant, Result
from companion.matches.starting import ClientId, NewMatch, Sides
from companion.rules.facts import PerSide
from companion.rules.race import State
from companion.rules.reading import Json, Number, Points, Positive, Shape
from companion.rules.settings import MOST_HANDS
from companion.store.database import now
from companion.store.models import Action

Derived = Any
"""It follows from the rest, and is worked out again."""
AllReplaced = Annotated[list[Replaced], Field(max_length=MOST_REPLACED)]


class ExportedMatch(NewMatch):
    version: Positive | None = None
    players: PerSide[list[ClientId | None]] | None = None
    changed_at: Instant | None = None
    binned_at: Instant | None = None
    ended_early: bool | None = None
    series: ClientId | None = None
    leg: Points = 0
    hands: Annotated[list[Any], Field(max_length=2 * MOST_HANDS)] = Field(default_factory=list)
    """Undo can bring a hand back into a full match."""
    open_hand: Json | None = None
    revisions: list[Any] = Field(default_factory=list)
    can_undo: bool = False
    state: State | None = None
    totals: PerSide[int] | None = None
    winner: Derived = None
    """It counts only beside `result`."""
    victory_points: Derived = None
    replaced: AllReplaced | None = None


class HandLabel(Label):
    played_at: Instant | None = None
    version: Positive = 1
    scores: PerSide[int] | None = None
    reasons: Derived = None
    counted: Derived = None
    warnings: Derived = None


class ExportedRevision(Shape):
    version: Positive
    at: Instant
    action: Action
    hand_id: ClientId | None = None
    number: Positive | None = None
    before: Json | None = None
    after: Json | None = None
    open_hand: Json | None = None
    undoes: Action | None = None


class OwnFields(Result):
    """What the record says of the match itself: all of it at the start, and then what changed."""

    game: str = ""
    sides: Sides = Field(default_factory=list)
    rules: Json = Field(default_factory=dict)
    start: PerSide[Number] = Field(default_factory=list)
    dealer: Points = 0
    ended_early: bool = False
    started_at: Instant = Field(default_factory=now)
    dated: bool = True
    replaced: AllReplaced = Field(default_factory=list)
