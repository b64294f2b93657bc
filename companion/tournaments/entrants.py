"""Who comes late, who goes home, who stands in, and who is penalised."""

from typing import Annotated

from pydantic import Field

from companion.matches.changing import seat_substitute
from companion.matches.players import folded
from companion.matches.refusals import Conflict
from companion.rules.faults import Impossible, fault
from companion.rules.reading import Json, Note, Number, Positive, Shape, read
from companion.rules.tournament.rounds import Meeting
from companion.rules.tournament.seating import entrants_at_table
from companion.store.models import Tournament
from companion.tournaments.editing import at_table, organising
from companion.tournaments.overview import Overview
from companion.tournaments.results import mark_absent
from companion.tournaments.rounds import open_table, set_resting
from companion.tournaments.starting import MOST_ENTRANTS, Names, misnamed

MOST_PENALTIES = 500


class Named(Shape, defer_build=True):
    names: Names


class EntrantPenalty(Shape, defer_build=True):
    """Points taken off an entrant's standing. Negative ones are a bonus."""

    entrant: Positive
    victory_points: Annotated[int, Field(ge=-1000, le=1000)] = 0
    match_points: Number = 0
    note: Note = ""


def waiting_for_one(evening: Overview) -> list[int]:
    """Those who rest in a round that is still in play, if one more would make them a table."""
    round = evening.current
    if round is None or round.is_complete:
        return []
    resting = [each for each in round.resting if each in evening.here]
    return resting if len(resting) + 1 == entrants_at_table(evening.plan[0]) else []


def add_entrant(tournament: Tournament, names: list[str], *, play_now: bool = True) -> None:
    """They fill the incomplete table, or join at the next round with nothing for those missed."""
    names = read(Named, {"names": names}).names
    with organising(tournament) as evening:
        if len(evening.names) == MOST_ENTRANTS:
            raise Conflict(fault("too_many_items", most=MOST_ENTRANTS))
        waiting, number = waiting_for_one(evening), len(evening.names) + 1
        _require_free(evening, number, names)
        tournament.entrants = [*tournament.entrants, {"names": names, "left": False}]
        if play_now and waiting and evening.current:
            evening.names[number] = names
            seated, half = [number, *waiting], (len(waiting) + 1) // 2
            open_table(
                tournament, evening, Meeting(evening.current.free_table, [seated[:half], seated[half:]])
            )
            set_resting(tournament, [])


def set_left(tournament: Tournament, number: int, left: bool) -> None:
    """Whoever goes home keeps their points, and is seated no more. A table that they play at ends."""
    with organising(tournament) as evening:
        names = evening.entrant(number)
        if not left:
            _require_free(evening, number, names)
        _change(tournament, number, left=left)
        for table in evening.current.tables if left and evening.current else ():
            if number in table.entrants and not table.is_over:
                mark_absent(tournament, table.place.round, table.number, number)


def substitute(tournament: Tournament, number: int, names: list[str]) -> None:
    """The points stay with the entrant, and the hands played so far with whoever played them."""
    names = read(Named, {"names": names}).names
    with organising(tournament) as evening:
        before = evening.entrant(number)
        _require_free(evening, number, names)
        if any(name in before and before.index(name) != place for place, name in enumerate(names)):
            # The one who stays keeps their chair.
            names = names[::-1]
        _change(tournament, number, names=names)
        for table in evening.current.tables if evening.current else ():
            if number in table.entrants and not table.is_over:
                side = table.side_of(number)
                with at_table(tournament, table) as match:
                    for place, name in enumerate(names, table.sides[side].index(number)):
                        seat_substitute(match, match.table.seat(side, place), name)


def add_penalty(tournament: Tournament, data: object) -> None:
    penalty = read(EntrantPenalty, data)
    with organising(tournament) as evening:
        evening.entrant(penalty.entrant)
        if not (penalty.victory_points or penalty.match_points):
            raise Impossible(fault("penalty_needs_points"))
        if penalty.victory_points and not evening.terms.victory_steps:
            raise Impossible(fault("no_victory_points", "victory_points"))
        if len(tournament.penalties) == MOST_PENALTIES:
            raise Conflict(fault("too_many_items", most=MOST_PENALTIES))
        tournament.penalties = [*tournament.penalties, penalty.model_dump()]


def remove_penalty(tournament: Tournament, data: object) -> None:
    penalty = read(EntrantPenalty, data).model_dump()
    with organising(tournament):
        if penalty in tournament.penalties:
            place = tournament.penalties.index(penalty)
            tournament.penalties = tournament.penalties[:place] + tournament.penalties[place + 1 :]


def _require_free(evening: Overview, number: int, names: list[str]) -> None:
    """Those who went home hold no name, so one of them who stays can play with someone else."""
    Impossible.if_any(misnamed([names], len(evening.names[1])))
    taken = {
        folded(name): other for other in evening.here if other != number for name in evening.names[other]
    }
    for name in names:
        if other := taken.get(folded(name)):
            raise Impossible(fault("entered_elsewhere", "names", name=name, number=other))


def _change(tournament: Tournament, number: int, **fields: object) -> None:
    entrants: list[Json] = list(tournament.entrants)
    entrants[number - 1] = entrants[number - 1] | fields
    tournament.entrants = entrants
