"""Starting a match."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import AfterValidator, Field, WithJsonSchema
from sqlalchemy import select

from companion.matches.editing import lock_group
from companion.matches.players import Name, Seating, folded, recognise, seat
from companion.matches.refusals import Conflict
from companion.rules import Scorer, Table
from companion.rules.facts import PerSide
from companion.rules.faults import Fault, Impossible, Malformed, fault
from companion.rules.reading import Json, Number, Points, Shape, read
from companion.store.database import db, writing
from companion.store.models import Match, Revision, new_id

ID_PATTERN = re.compile("[A-Za-z0-9-]{1,64}")
ID_SCHEMA = {"type": "string", "pattern": f"^{ID_PATTERN.pattern}$"}


def _client_id(text: str) -> str:
    if not ID_PATTERN.fullmatch(text):
        raise Malformed(fault("bad_id"))
    return text


ClientId = Annotated[str, AfterValidator(_client_id), WithJsonSchema(ID_SCHEMA)]
Sides = PerSide[Annotated[list[Name], Field(max_length=2)]]


class NewMatch(Shape):
    id: ClientId | None = None
    game: str
    sides: Sides
    rules: dict[str, Any] | None = None
    start: PerSide[Number] | None = None
    dealer: Points = 0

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
            return create(group_pk, new.id, opening, recognise(group_pk, new.sides, preferred)), True
        first = db.session.get(Revision, (match.pk, 1))
        if _essence(first.after if first and first.after else opening_of(match)) != _essence(opening):
            raise Conflict(fault("id_taken", "id"))
        return match, False


def opening_of(match: Match) -> Json:
    return {name: getattr(match, name) for name in ("game", "sides", "rules", "start", "dealer")}


def opening_for(new: NewMatch) -> Json:
    scorer = new.scorer()
    start = new.start or [0] * scorer.table.sides
    return new.model_dump(exclude={"id"}) | {"rules": scorer.rules.model_dump(), "start": start}


def _essence(opening: Json) -> Json:
    """Rules are read again, since those stored by an earlier release lack the keys added since."""
    sides = [[folded(name) for name in side] for side in opening["sides"]]
    table = Table.of(sides)
    return opening | {"sides": sides, "rules": Scorer.of(opening["game"], opening["rules"], table).rules}


def create(group_pk: int, id: str | None, opening: Json, seating: Seating, **place: object) -> Match:
    """Inside `writing`. `place` is a rematch's `series` and `leg`."""
    fields = {"hands": [], "state": "running", "totals": opening["start"], **opening, **place}
    match = Match(group_pk=group_pk, id=id or new_id(), **fields)
    seat(match, seating)
    db.session.add(Revision(match_pk=match.pk, version=1, action="started", after=opening))
    return match
