"""How an evening stands. All of it is worked out from its tables."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from companion.matches.refusals import Unknown
from companion.rules.faults import fault
from companion.rules.scorer import game_named
from companion.rules.settings import Settings
from companion.rules.tournament.rounds import Meeting, Round
from companion.rules.tournament.standings import Award, Standing, awards, penalty, standings
from companion.rules.tournament.terms import Terms
from companion.store.database import db
from companion.store.models import Match, Tournament
from companion.store.places import Place

_TABLES = select(
    Match.id, Match.version, Match.state, Match.totals, Match.sides, Match.players, Match.place
).where(Match.tournament_pk == bindparam("pk"))


@dataclass(frozen=True, kw_only=True)
class ClubTable(Meeting):
    match_id: str
    version: int
    place: Place
    is_over: bool
    so_far: list[int]
    """The totals, confirmed or not."""
    names: list[list[str]]
    players: list[list[str | None]]


@dataclass(frozen=True)
class SeatedRound(Round):
    tables: list[ClubTable]
    number: int

    @property
    def to_confirm(self) -> list[ClubTable]:
        return [table for table in self.tables if table.is_over and table.totals is None]

    @property
    def is_begun(self) -> bool:
        return any(table.place.hands or (table.is_over and not table.absent) for table in self.tables)


class Overview:
    """It holds plain values only, so it may outlive its request."""

    def __init__(self, tournament: Tournament, session: Session | None = None) -> None:
        self.terms, self.plan = terms_of(tournament), tournament.plan
        self.names: dict[int, list[str]] = {
            number: each["names"] for number, each in enumerate(tournament.entrants, 1)
        }
        self.here = [number for number, each in enumerate(tournament.entrants, 1) if not each["left"]]
        self.penalties = tournament.penalties
        self.rounds = [
            SeatedRound([], each["resting"], number) for number, each in enumerate(tournament.rounds, 1)
        ]
        rows = (session or db.session).connection().execute(_TABLES, {"pk": tournament.pk})
        for table in sorted(map(_club_table, rows), key=lambda table: table.number):
            # A round may have been seated since the evening's own row was read.
            if table.place.round <= len(self.rounds):
                self.rounds[table.place.round - 1].tables.append(table)

    @property
    def current(self) -> SeatedRound | None:
        return self.rounds[-1] if self.rounds else None

    @cached_property
    def unfinished(self) -> SeatedRound | None:
        """The first round that lacks a confirmed result."""
        return next((round for round in self.rounds if not round.is_complete), None)

    @property
    def state(self) -> Literal["running", "finished"]:
        return "running" if self.unfinished or len(self.rounds) < len(self.plan) else "finished"

    @property
    def is_for_pairs(self) -> bool:
        return len(self.names[1]) == 2

    @property
    def entry_of(self) -> dict[str, int]:
        """By name. Someone whose own pair went home may be in a second, which is then theirs."""
        return {name: number for number in (*self.names, *self.here) for name in self.names[number]}

    @cached_property
    def awards(self) -> list[dict[int, Award]]:
        """For each round."""
        return [awards(round, self.terms) for round in self.rounds]

    @cached_property
    def standings(self) -> list[Standing]:
        return self.standings_after(len(self.rounds))

    def standings_after(self, rounds: int) -> list[Standing]:
        """Whoever went home before being seated is left out."""
        seated = {each for round in self.rounds for each in _everyone_in(round)}
        entrants = seated.union(self.here)
        extras = [
            (each["entrant"], penalty(self.terms, each["victory_points"], each["match_points"]))
            for each in self.penalties
            if each["entrant"] in entrants
        ]
        return standings(entrants, self.rounds[:rounds], self.terms, extras)

    def round(self, number: int) -> SeatedRound:
        if not 1 <= number <= len(self.rounds):
            raise Unknown(fault("no_such_round"))
        return self.rounds[number - 1]

    def table(self, round: int, number: int) -> ClubTable:
        for table in self.round(round).tables:
            if table.number == number:
                return table
        raise Unknown(fault("no_such_table"))

    def entrant(self, number: int) -> list[str]:
        if number not in self.names:
            raise Unknown(fault("no_such_entrant"))
        return self.names[number]


def rules_of(tournament: Tournament) -> Settings:
    rules: Settings = game_named(tournament.game).settings.of(tournament.rules)
    return rules


def terms_of(tournament: Tournament) -> Terms:
    return Terms.of(rules_of(tournament), tournament.terms)


def _club_table(row: Any) -> ClubTable:
    place: Place = row.place
    return ClubTable(
        place.table,
        place.sides,
        row.totals if place.confirmed else None,
        place.absent,
        match_id=row.id,
        version=row.version,
        place=place,
        is_over=row.state != "running",
        so_far=row.totals,
        names=row.sides,
        players=row.players,
    )


def _everyone_in(round: Round) -> Iterable[int]:
    return (*round.resting, *(entrant for table in round.tables for entrant in table.entrants))
