"""A file's club evenings. Their tables come in as matches, and are then given their places."""

from collections.abc import Iterator
from datetime import datetime

from sqlalchemy import delete, select

from companion.matches.bin import move_evening
from companion.matches.results import Instant
from companion.matches.scoring import settle
from companion.rules import Table
from companion.rules.faults import Fault, Impossible, fault
from companion.rules.reading import read
from companion.store.database import db, iso, now
from companion.store.models import AccessKey, Match, Tournament
from companion.store.places import Place
from companion.tournaments.documents import TournamentDocument, tournament_document
from companion.tournaments.overview import Overview, terms_of
from companion.tournaments.starting import MOST_ENTRANTS, NewTournament, unstored
from companion.transfer.report import Unimportable


class ExportedTournament(TournamentDocument):
    binned_at: Instant | None = None


class ListedEvening:
    def __init__(self, item: object, place: Fault) -> None:
        self.given, self.place = read(ExportedTournament, item), place
        given = self.given
        opening = given.model_dump(include={"id", "name", "game", "rules", "terms", "season", "season_best"})
        lists = {"entrants": [each.names for each in given.entrants], "rounds": given.plan}
        left = {each.number for each in given.entrants if each.left}
        self._row = unstored(read(NewTournament, opening | lists), left)
        Impossible.if_any(fault("evening_misfit", field) for field in _misfits(given))

    @property
    def match_ids(self) -> list[str]:
        return [table.match for round in self.given.rounds for table in round.tables]

    def differs_from(self, stored: Tournament) -> bool:
        here, there = tournament_document(stored, Overview(stored)), self.given.model_dump()
        return (here["standings"], len(here["rounds"])) != (there["standings"], len(there["rounds"]))

    def store(self, group_pk: int) -> int:
        """With the group locked, and the file's matches stored. Gives its pk."""
        given, row = self.given, self._row
        row.group_pk, row.binned_at = group_pk, given.binned_at
        row.started_at = row.changed_at = given.started_at
        row.rounds = [{"resting": each.resting, "seated_at": iso(each.seated_at)} for each in given.rounds]
        row.penalties = [each.model_dump() for each in given.penalties]
        db.session.add(row)
        db.session.flush()
        steps = terms_of(row).victory_steps
        for round in given.rounds:
            own = select(Match).where(
                Match.group_pk == group_pk, Match.id.in_(each.match for each in round.tables)
            )
            matches = {match.id: match for match in db.session.scalars(own)}
            for table in round.tables:
                match = matches.get(table.match)
                if not match or match.place or (match.game, match.table) != (row.game, Table(2, 2)):
                    raise Unimportable(self.place, fault("evening_misfit"))
                hands = sum(not hand.is_penalty for hand in match.hands)
                confirmed = bool(table.absent) or (table.confirmed and match.state != "running")
                match.place = Place(
                    round.number, table.number, table.sides, steps, table.absent, confirmed, [], hands
                )
                match.tournament_pk, match.binned_at = row.pk, row.binned_at
                match.ended_early &= not table.absent
                settle(match)
        return row.pk


def remove_evening(pk: int, imported_at: datetime) -> None:
    """Its tables become plain matches again. One that has been played on since goes to the bin whole."""
    tournament = db.session.get(Tournament, pk)
    if tournament is None:
        return
    tables = db.session.scalars(select(Match).where(Match.tournament_pk == pk)).all()
    if tournament.version > 1 or any(match.changed_at > imported_at for match in tables):
        move_evening(tournament, binned_at=now())
        return
    for match in tables:
        match.tournament_pk = match.place = None
        settle(match)
    db.session.execute(delete(AccessKey).where(AccessKey.tournament_pk == pk))
    db.session.delete(tournament)


def _misfits(given: ExportedTournament) -> Iterator[str]:
    """The fields that no evening could have."""
    numbers = range(1, len(given.entrants) + 1)
    if [each.number for each in given.entrants] != list(numbers):
        yield "entrants"
    if any(each.entrant not in numbers for each in given.penalties):
        yield "penalties"
    side_size = 3 - len(given.entrants[0].names)
    for index, round in enumerate(given.rounds):
        here = [*round.resting, *(each for table in round.tables for side in table.sides for each in side)]
        tables = {table.number for table in round.tables}
        if (
            (round.number, [round.system]) != (index + 1, given.plan[index : index + 1])
            or len(set(here).intersection(numbers)) != len(here)
            or not 0 < len(tables) == len(round.tables)
            or max(tables) > MOST_ENTRANTS
            or (index == 0 and 1 not in tables)
        ):
            yield f"rounds.{index}"
        for at, table in enumerate(round.tables):
            if list(map(len, table.sides)) != [side_size] * 2 or set(table.absent).difference(*table.sides):
                yield f"rounds.{index}.tables.{at}"
