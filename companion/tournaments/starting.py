"""Starting an evening, and changing what was announced for it."""

import hashlib
from collections.abc import Container, Iterator, Sequence
from random import shuffle
from typing import Annotated, Any

from pydantic import AfterValidator, Field
from sqlalchemy import select

from companion.matches.editing import lock_group
from companion.matches.players import Name, folded
from companion.matches.refusals import Conflict
from companion.matches.starting import ClientId
from companion.rules import Scorer
from companion.rules.faults import Fault, Impossible, fault, under
from companion.rules.reading import Shape, one_line, read
from companion.rules.tournament.seating import System, entrants_at_table, systems_for
from companion.rules.tournament.terms import Terms
from companion.store.database import db, now, writing
from companion.store.models import Tournament, new_id
from companion.tournaments.editing import at_table, change_place, organising
from companion.tournaments.overview import terms_of

MOST_ENTRANTS = 400
MOST_ROUNDS = 200
LONGEST_TITLE = 60
USUAL_HANDS = 4

Title = Annotated[str, AfterValidator(one_line(LONGEST_TITLE))]
Names = Annotated[list[Name], Field(max_length=2)]
Plan = Annotated[list[System], Field(max_length=MOST_ROUNDS)]
Best = Annotated[int, Field(ge=1, le=366)]


class Announced(Shape, defer_build=True):
    """What can still be changed once the evening has begun."""

    name: Title
    rounds: Plan = Field(description="Each round's system.")
    terms: dict[str, Any] = Field(default_factory=dict)
    season: Title = Field("", description="By default the year.")
    season_best: Best | None = Field(None, description="How many of a player's evenings count.")


class NewTournament(Announced):
    id: ClientId | None = None
    game: str
    entrants: Annotated[list[Names], Field(max_length=MOST_ENTRANTS)]
    rules: dict[str, Any] | None = None
    draw: bool = Field(False, description="Number the entrants by lot.")


def start_tournament(group_pk: int, data: object) -> tuple[Tournament, bool]:
    """The evening, and whether it is new: a retry gets the one that its first try made."""
    new = read(NewTournament, data)
    tournament = unstored(new)
    tournament.opening = hashlib.blake2s(new.model_dump_json().encode(), digest_size=8).hexdigest()
    with writing():
        lock_group(group_pk)
        if known := db.session.scalar(select(Tournament).filter_by(group_pk=group_pk, id=new.id)):
            if known.opening != tournament.opening or known.binned_at:
                raise Conflict(fault("id_taken", "id"))
            return known, False
        tournament.group_pk = group_pk
        db.session.add(tournament)
    return tournament, True


def unstored(new: NewTournament, left: Container[int] = ()) -> Tournament:
    """Once all its parts are seen to fit together."""
    rules = Scorer.of(new.game, {"hands": USUAL_HANDS} | (new.rules or {})).rules
    with under("rules"):
        rules.club_terms()
    least = entrants_at_table(new.rounds[0]) if new.rounds else 2
    size = len(new.entrants[0]) if new.entrants else 2
    Impossible.if_any(misnamed(new.entrants, size or 2, left))
    entrants = [{"names": names, "left": number in left} for number, names in enumerate(new.entrants, 1)]
    if new.draw:
        shuffle(entrants)
    tournament = Tournament(
        id=new.id or new_id(),
        game=new.game,
        rules=rules.model_dump(),
        entrants=entrants,
        rounds=[],
        penalties=[],
        started_at=now(),
    )
    _announce(tournament, new, size)
    if len(entrants) < least:
        raise Impossible(fault("too_few_entrants", "entrants", least=least))
    return tournament


def change_tournament(tournament: Tournament, data: object) -> None:
    """Rounds that are seated stay as they are, so a shorter plan ends the evening early."""
    changes = read(Announced, data)
    with organising(tournament) as evening:
        if changes.rounds[: len(evening.rounds)] != tournament.plan[: len(evening.rounds)]:
            raise Conflict(fault("round_is_seated", "rounds", number=len(evening.rounds)))
        _announce(tournament, changes, len(evening.names[1]))
        steps = terms_of(tournament).victory_steps
        for table in (table for round in evening.rounds for table in round.tables):
            if table.place.victory_steps != steps:
                with at_table(tournament, table) as match:
                    change_place(match, victory_steps=steps)


def misnamed(entrants: Sequence[Sequence[str]], size: int, left: Container[int] = ()) -> Iterator[Fault]:
    """Players are known by their names, so no two may share one, but for entrants who have `left`."""
    seen = set()
    for index, names in enumerate(entrants):
        if len(names) != size or not all(names):
            code = "pair_needs_two" if size == 2 else "single_needs_one"
            yield fault(code, f"entrants.{index}", names=" & ".join(filter(None, names)))
        for name in () if index + 1 in left else filter(None, names):
            if folded(name) in seen:
                yield fault("entered_twice", f"entrants.{index}", name=name)
            seen.add(folded(name))


def _announce(tournament: Tournament, given: Announced, size: int) -> None:
    if not given.name:
        raise Impossible(fault("evening_needs_name", "name"))
    if not given.rounds:
        raise Impossible(fault("evening_needs_rounds", "rounds"))
    for index, system in enumerate(given.rounds):
        if system not in systems_for(size):
            raise Impossible(fault("system_misfit", f"rounds.{index}"))
    with under("terms"):
        Terms.of(Scorer.of(tournament.game, tournament.rules).rules, given.terms)
    tournament.name, tournament.plan, tournament.terms = given.name, given.rounds, given.terms
    tournament.season = given.season or str(tournament.started_at.year)
    tournament.season_best = given.season_best
