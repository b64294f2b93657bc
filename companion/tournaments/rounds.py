"""Seating a round, changing its seats, taking it back, and its clock."""

import hashlib
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import select

from companion.matches.editing import raise_version
from companion.matches.players import forget_unseated, recognise, seat, seated_players
from companion.matches.refusals import Conflict
from companion.matches.starting import create
from companion.rules.faults import Impossible, fault
from companion.rules.tournament import seating
from companion.rules.tournament.rounds import Meeting
from companion.store.database import db, iso, now
from companion.store.models import Match, Tournament
from companion.store.places import Place
from companion.tournaments.editing import at_table, change_place, is_unplayed, organising
from companion.tournaments.overview import Overview, SeatedRound

EXTRA_TIME = timedelta(minutes=5)

ClockAction = Literal["call", "restart", "extend"]


def seat_round(tournament: Tournament, number: int) -> bool:
    """Whether it was still to be seated. Its clock starts at once."""
    with organising(tournament) as evening:
        if number <= len(evening.rounds):
            return False
        if number > len(tournament.plan):
            raise Conflict(fault("past_the_last_round", "number", most=len(tournament.plan)))
        if evening.unfinished:
            raise Conflict(fault("results_missing", "number", number=evening.unfinished.number))
        if number > len(evening.rounds) + 1:
            raise Conflict(fault("round_too_far", "number", number=len(evening.rounds) + 1))
        ranked = [each.entrant for each in evening.standings if each.entrant in evening.here]
        round = seating.seat(tournament.plan, ranked, evening.rounds)
        tournament.rounds = [*tournament.rounds, {"resting": round.resting, "seated_at": iso(now())}]
        tournament.ends_at, tournament.time_called = _full_time(evening), False
        for table in round.tables:
            open_table(tournament, evening, table)
    return True


def take_back_round(tournament: Tournament, number: int) -> None:
    """Only the last one, and only while no table has played."""
    with organising(tournament) as evening:
        if number > len(evening.rounds):
            return
        players = []
        for table in _current(evening, number).tables:
            with at_table(tournament, table) as match:
                if not is_unplayed(match):
                    raise Conflict(fault("table_has_begun", number=table.number))
                players += [player for side in seated_players(match) for player in side if player]
                db.session.delete(match)
        forget_unseated(players)
        tournament.rounds, tournament.ends_at, tournament.time_called = tournament.rounds[:-1], None, False


def swap_seats(tournament: Tournament, number: int, one: int, other: int) -> None:
    """Either may be resting. Neither's table may have begun."""
    with organising(tournament) as evening:
        round, swapped = _current(evening, number), {one: other, other: one}
        resting = set(round.resting).intersection(evening.here)
        if one == other or not all(each in resting or round.table_of(each) for each in swapped):
            raise Impossible(fault("swap_needs_two"))
        for table in (table for table in round.tables if swapped.keys() & table.entrants):
            with at_table(tournament, table) as match:
                if not is_unplayed(match) or table.absent:
                    raise Conflict(fault("table_has_begun", number=table.number))
                sides = [[swapped.get(each, each) for each in side] for side in table.sides]
                seat(match, recognise(match.group_pk, _names(evening, sides)))
                match.last_change = None
                change_place(match, sides=sides)
        set_resting(tournament, [swapped.get(each, each) for each in round.resting])
        # The players' pages follow the evening, and not its tables in play.
        tournament.changed_at = now()


def set_clock(tournament: Tournament, number: int, action: ClockAction) -> None:
    """Restarting the clock or adding to it also takes back a call."""
    with organising(tournament) as evening:
        round = _current(evening, number)
        tournament.time_called = action == "call"
        if action == "restart":
            tournament.ends_at = _full_time(evening)
        elif action == "extend":
            tournament.ends_at = max(tournament.ends_at or now(), now()) + EXTRA_TIME
        for table in (table for table in round.tables if not table.is_over):
            with at_table(tournament, table) as match:
                raise_version(match)


def open_table(tournament: Tournament, evening: Overview, table: Meeting) -> None:
    """Inside `organising`: start its match, in the last round."""
    names = _names(evening, table.sides)
    opening = {
        "game": tournament.game,
        "sides": names,
        "rules": tournament.rules,
        "start": [0, 0],
        "dealer": 0,
    }
    place = Place(len(tournament.rounds), table.number, table.sides, evening.terms.victory_steps)
    players = recognise(tournament.group_pk, names)
    id = _id_for(tournament, place)
    create(tournament.group_pk, id, opening, players, tournament_pk=tournament.pk, place=place)


def _id_for(tournament: Tournament, place: Place) -> str | None:
    """The same when a round is taken back and seated alike, so that a hand waiting on a phone gets in."""
    meeting = repr([tournament.id, place.round, place.table, [list(side) for side in place.sides]])
    id = hashlib.blake2s(meeting.encode(), digest_size=8).hexdigest()
    is_taken = db.session.scalar(select(Match.pk).filter_by(group_pk=tournament.group_pk, id=id))
    return None if is_taken else id


def set_resting(tournament: Tournament, resting: list[int]) -> None:
    """Inside `organising`, for the last round."""
    *earlier, last = tournament.rounds
    tournament.rounds = [*earlier, last | {"resting": sorted(resting)}]


def _current(evening: Overview, number: int) -> SeatedRound:
    round = evening.round(number)
    if round is not evening.current:
        raise Conflict(fault("round_is_seated", number=len(evening.rounds)))
    return round


def _names(evening: Overview, sides: list[list[int]]) -> list[list[str]]:
    return [[name for entrant in side for name in evening.names[entrant]] for side in sides]


def _full_time(evening: Overview) -> datetime:
    return now() + timedelta(minutes=evening.terms.minutes)
