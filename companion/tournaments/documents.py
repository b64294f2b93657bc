"""An evening as programs read it, from the API or an export. The shapes also describe it for OpenAPI."""

from typing import Annotated, Literal

from pydantic import Field

from companion.matches.results import Instant
from companion.matches.starting import ClientId
from companion.rules.reading import Json, Positive, Shape
from companion.rules.tournament.seating import System
from companion.store.database import iso
from companion.store.models import Tournament
from companion.tournaments.entrants import MOST_PENALTIES, EntrantPenalty
from companion.tournaments.overview import ClubTable, Overview, SeatedRound
from companion.tournaments.starting import MOST_ENTRANTS, MOST_ROUNDS, Best, Names, Plan, Title


class Entrant(Shape, defer_build=True):
    number: Positive
    names: Names
    left: bool = Field(False, description="Gone home, and seated no more. Left out when false.")


class RoundTable(Shape, defer_build=True):
    number: Positive
    sides: list[list[Positive]] = Field(description="The entrants' numbers, North–South first.")
    match: ClientId
    totals: list[int] | None = Field(description="Null until there is a result.")
    victory_points: list[int] | None
    confirmed: bool
    absent: list[Positive] = Field(description="The entrants who didn't turn up, or left before the end.")


class TournamentRound(Shape, defer_build=True):
    number: Positive
    system: System
    seated_at: Instant
    resting: list[Positive]
    tables: list[RoundTable]


class Standing(Shape, defer_build=True):
    rank: Positive
    entrant: Positive
    victory_points: int | None
    match_points: int
    total: int
    wins: int


class TournamentSummary(Shape, defer_build=True):
    id: ClientId
    name: Title
    game: str
    state: Literal["running", "finished"]
    plan: Plan
    started_at: Instant
    season: Title
    season_best: Best | None


class TournamentDocument(TournamentSummary):
    rules: Json
    terms: Json = Field(description="Those that the club has set.")
    entrants: Annotated[list[Entrant], Field(max_length=MOST_ENTRANTS)]
    rounds: Annotated[list[TournamentRound], Field(max_length=MOST_ROUNDS)]
    penalties: Annotated[list[EntrantPenalty], Field(max_length=MOST_PENALTIES)]
    standings: list[Standing]


def tournament_summary(tournament: Tournament, evening: Overview) -> Json:
    worked_out = {"state": evening.state, "started_at": iso(tournament.started_at)}
    return {
        name: worked_out.get(name) or getattr(tournament, name) for name in TournamentSummary.model_fields
    }


def tournament_document(tournament: Tournament, evening: Overview) -> Json:
    unscored = {} if evening.terms.victory_steps else {"victory_points": None}
    return tournament_summary(tournament, evening) | {
        "rules": tournament.rules,
        "terms": tournament.terms,
        "entrants": [
            {"number": number, "names": each["names"]} | ({"left": True} if each["left"] else {})
            for number, each in enumerate(tournament.entrants, 1)
        ],
        "rounds": [
            {"number": round.number, "system": system, **stored, "tables": _tables(evening, round)}
            for round, system, stored in zip(evening.rounds, tournament.plan, tournament.rounds, strict=False)
        ],
        "penalties": tournament.penalties,
        "standings": [
            {"rank": rank, "entrant": entrant} | score._asdict() | unscored
            for rank, entrant, score in evening.standings
        ],
    }


def victory_points_at(evening: Overview, table: ClubTable) -> list[int] | None:
    if not (table.is_over and evening.terms.victory_steps):
        return None
    if not table.absent:
        return evening.terms.victory_points(table.so_far)
    given = evening.awards[table.place.round - 1]
    return [min(given[entrant].victory_points for entrant in side) for side in table.sides]


def _tables(evening: Overview, round: SeatedRound) -> list[Json]:
    return [
        {
            "number": table.number,
            "sides": table.sides,
            "match": table.match_id,
            "totals": table.so_far if table.is_over else None,
            "victory_points": victory_points_at(evening, table),
            "confirmed": table.place.confirmed,
            "absent": table.absent,
        }
        for table in round.tables
    ]
