"""Starting a match."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Any

from pydantic import AfterValidator, Field, WithJsonSchema
from sqlalchemy import select

from companion.matches.editing import lock_group
from companion.matches.players import Name, Seating, folded, recognise, seat
from companion.matches.refusals import Conflict
from companion.matches.results import Instant, Result
from companion.matches.scoring import settle
from companion.rules import Scorer, Table
from companion.rules.facts import PerSide
from companion.rules.faults import Fault, Impossible, Malformed, fault
from companion.rules.reading import Json, Number, Points, read
from companion.store.database import db, iso, now, writing
from companion.store.models import Match, Revision, new_id

ID_PATTERN = re.compile("[A-Za-z0-9-]{1,64}")
ID_SCHEMA = {"type": "string", "pattern": f"^{ID_PATTERN.pattern}$"}
OPENING = ("game", "sides", "rules", "start", "dealer")


def _client_id(text: str) -> str:
    if not ID_PATTERN.fullmatch(text):
        raise Malformed(fault("bad_id"))
    return text


ClientId = Annotated[str, AfterValidator(_client_id), WithJsonSchema(ID_SCHEMA)]
Sides = PerSide[Annotated[list[Name], Field(max_length=2)]]


class NewMatch(Result):
    id: ClientId | None = None
    game: str
    sides: Sides
    rules: dict[str, Any] | None = None
    start: PerSide[Number] | None = None
    dealer: Points = 0
    started_at: Instant | None = None
    dated: bool = True

    def scorer(self) -> Scorer:
        """The match's rules, once all its parts are seen to fit together."""
        sizes = {len(side) for side in self.sides}
        scorer = Scorer.of(
            self.game, self.rules, Table(len(self.sides), sizes.pop() if len(sizes) == 1 else 0)
        )
        Impossible.if_any(misfits(scorer.table, self.start, self.dealer))
        return scorer


def misfits(table: Table, start: list[int] | None, dealer: int | None) -> Iterator[Fault]:
    if start is not None and len(start) != table.sides:
        yield fault("one_per_side", "start", sides=table.sides)
    if dealer is not None and dealer >= table.seats:
        yield fault("no_such_seat", "dealer", most=table.seats - 1)


def start_match(group_pk: int, data: object, preferred: Seating | None = None) -> tuple[Match, bool]:
    """The match, and whether it is new: a retry gets the one that its first try made.

    `preferred` says who is meant, where several players have one name.
    """
    new = read(NewMatch, data)
    opening = opening_for(new)
    with writing():
        lock_group(group_pk)
        match = db.session.scalar(select(Match).where(Match.group_pk == group_pk, Match.id == new.id))
        if match is None:
            seating = recognise(group_pk, new.sides, preferred)
            return create(group_pk, new.id, opening, seating, new.started_at), True
        first = db.session.get(Revision, (match.pk, 1))
        was, at = (first.after, first.at) if first and first.after else (opening_of(match), match.started_at)
        if _essence(was) != _essence(opening) or (new.started_at and iso(new.started_at) != iso(at)):
            raise Conflict(fault("id_taken", "id"))
        return match, False


def opening_of(match: Match) -> Json:
    names = [*OPENING, *(Result.model_fields if match.result is not None else ())]
    return {name: getattr(match, name) for name in names} | ({} if match.dated else {"dated": False})


def opening_for(new: NewMatch) -> Json:
    scorer = new.scorer()
    filled_in = {"rules": scorer.rules.model_dump(), "start": new.start or [0] * scorer.table.sides}
    opening = new.model_dump(include=set(OPENING)) | filled_in | new.result_fields(scorer)
    return opening | ({} if new.dated else {"dated": False})


def _essence(opening: Json) -> Json:
    """Rules are read again, since those stored by an earlier release lack the keys added since."""
    sides = [[folded(name) for name in side] for side in opening["sides"]]
    table = Table.of(sides)
    return opening | {"sides": sides, "rules": Scorer.of(opening["game"], opening["rules"], table).rules}


def create(
    group_pk: int,
    id: str | None,
    opening: Json,
    seating: Seating,
    started_at: datetime | None = None,
    **place: object,
) -> Match:
    """Inside `writing`. `place` is a rematch's `series` and `leg`."""
    at = started_at or now()
    match = Match(group_pk=group_pk, id=id or new_id(), hands=[], started_at=at, **opening, **place)
    settle(match)
    seat(match, seating)
    db.session.add(Revision(match_pk=match.pk, version=1, at=at, action="started", after=opening))
    return match
