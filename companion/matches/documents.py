"""A match as programs read it, from the API or an export. It holds no translated text.

Each shape here names a document's fields, in their order, and describes them for OpenAPI.
"""

from dataclasses import asdict
from typing import Annotated

from pydantic import Field

from companion.matches.players import Name
from companion.matches.scoring import race_of, scorer_of
from companion.matches.starting import ClientId
from companion.rules.facts import PerSide, Side
from companion.rules.race import State
from companion.rules.reading import Json, Points, Positive, Shape
from companion.rules.settings import Settings
from companion.store.database import iso
from companion.store.hands import Hand
from companion.store.models import Match

Instant = Annotated[str, Field(json_schema_extra={"format": "date-time"})]


class Replaced(Shape, defer_build=True):
    """A player who left in mid-match."""

    seat: Points
    name: Name
    player: ClientId | None
    hands: list[ClientId] = Field(description="The ids of the hands that they played.")


class MatchSummary(Shape, defer_build=True):
    """A match without its hands."""

    id: ClientId
    version: Positive = Field(description="Raised by every write.")
    game: str
    sides: PerSide[list[str]] = Field(description="The players' names; an unnamed seat's is empty.")
    players: PerSide[list[str | None]] = Field(description="The players' ids; null for an unnamed seat.")
    rules: Json
    start: PerSide[int]
    dealer: Points = Field(description="The seat that deals next, counted from 0 with the sides alternating.")
    started_at: Instant
    state: State
    winner: Side | None
    totals: PerSide[int]
    victory_points: PerSide[int] | None
    open_hand: Json | None
    # These are left out at their defaults, since an export in format 1 can't have them.
    result: PerSide[int] | None = Field(None, description="In place of hands; all 0 for a winner alone.")
    wins: PerSide[int] | None = Field(None, description="A starting tally: the matches won before.")
    dated: bool = Field(True, description="If false, started_at only gives the match a place in the lists.")
    replaced: list[Replaced] | None = None


class HandHeading(Shape, defer_build=True):
    """What comes before a saved hand's facts."""

    id: ClientId
    number: Positive = Field(description="Its place, which moves when an earlier hand is removed.")
    dealer: Points
    played_at: Instant


class Reason(Shape, defer_build=True):
    code: str
    points: int
    count: int = Field(1, description="How many of the thing, as in two clean burracos.")


class HandResult(Shape, defer_build=True):
    """What follows from them."""

    scores: PerSide[int]
    reasons: PerSide[list[Reason]] = Field(description="A side's reasons add up to its score.")
    counted: bool = Field(description="False after the hand that decided the match.")
    warnings: list[Json]


_SUMMARY, _HEADING, _RESULT = (tuple(each.model_fields) for each in (MatchSummary, HandHeading, HandResult))
_DEFAULTS = {name: field.default for name, field in MatchSummary.model_fields.items()}


def match_summary(match: Match) -> Json:
    return _summary(match, scorer_of(match).rules)


def _summary(match: Match, rules: Settings) -> Json:
    is_scored = match.state != "running" and match.has_totals
    worked_out = {
        "rules": rules.model_dump(),
        "started_at": iso(match.started_at),
        "victory_points": rules.victory_points(match.totals) if is_scored else None,
    }
    if match.place:
        worked_out["victory_points"] = race_of(match).victory_points
    values = {name: worked_out[name] if name in worked_out else getattr(match, name) for name in _SUMMARY}
    return {name: value for name, value in values.items() if value is not _DEFAULTS[name]}


def match_document(match: Match) -> Json:
    scorer, history = scorer_of(match), [match.start, *race_of(match).running]
    hands = [hand_document(hand, number, number < len(history)) for number, hand in enumerate(match.hands, 1)]
    # These depend on earlier hands, which can be corrected, and so are not stored.
    for document in hands:
        if late := scorer.warnings_after(document, history[: document["number"]]):
            document["warnings"] = [*document["warnings"], *map(asdict, late)]
    return _summary(match, scorer.rules) | {"hands": hands}


def hand_document(hand: Hand, number: int, counted: bool) -> Json:
    values = dict(vars(hand), number=number, counted=counted)
    return {name: values[name] for name in _HEADING} | hand.facts | {name: values[name] for name in _RESULT}
