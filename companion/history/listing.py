"""A group's matches, newest first, a page at a time. Nothing is counted, so a long history is as quick."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import (
    JSON,
    ColumnElement,
    Select,
    and_,
    desc,
    exists,
    false,
    or_,
    select,
    true,
    tuple_,
    type_coerce,
)
from sqlalchemy.orm import defer

from companion.history.search import Meaning, meanings
from companion.matches.rematches import EVENING
from companion.store.database import db
from companion.store.models import Match, Seat

PAGE = 20
RARE = 200
_ORDER = (Match.dated, Match.started_at, Match.pk)
"""From the oldest, which are those with no date."""


@dataclass(frozen=True)
class Filters:
    search: str = ""
    game: str | None = None
    states: tuple[str, ...] = ()
    since: datetime | None = None
    before: datetime | None = None
    player_pk: int | None = None
    binned: bool = False
    as_evenings: bool = False
    """One of its tables then stands for a club evening, unless players or a state are asked for."""

    @property
    def folds_evenings(self) -> bool:
        return self.as_evenings and not (self.search or self.player_pk or self.states)


class Page(NamedTuple):
    matches: list[Match]
    """Without their hands."""
    after: str | None
    """Where the next page starts, if there is one."""


def find_matches(group_pk: int, filters: Filters, after: str | None = None, size: int = PAGE) -> Page:
    """The page that follows the match with the id `after`; the first page if there is no such match."""
    in_group = Match.group_pk == group_pk
    query = select(Match).options(defer(Match.hands)).where(in_group, *_conditions(group_pk, filters))
    if after and (last := place_of(group_pk, after)):
        query = query.where(tuple_(*_ORDER) < last)
    found = list(db.session.scalars(query.order_by(*map(desc, _ORDER)).limit(size + 1)))
    return Page(found[:size], found[size - 1].id if len(found) > size else None)


def find_match(group_pk: int, match_id: str) -> Match | None:
    return db.session.scalar(select(Match).where(Match.group_pk == group_pk, Match.id == match_id))


def evening_headings(matches: list[Match], above: Match | None = None) -> dict[str, Match]:
    """For the match that each evening's list opens with, by id: the match that began that evening.

    Matches with no date are listed together. `above` is the match that the list goes on from.
    """
    headings: dict[str, Match] = {}
    latest = above
    for match in matches:
        if not latest or latest.dated != match.dated or (match.dated and _is_before(match, latest)):
            latest = match
        if latest is not above:
            headings[latest.id] = match
    return headings


def _is_before(match: Match, evening: Match) -> bool:
    return evening.started_at - match.started_at >= EVENING


def place_of(group_pk: int, match_id: str) -> tuple[bool, datetime, int] | None:
    """Where a match stands in the order of the pages, even from the bin."""
    place = select(*_ORDER).where(Match.group_pk == group_pk, Match.id == match_id)
    found = db.session.execute(place).first()
    return (found.dated, found.started_at, found.pk) if found else None


def _conditions(group_pk: int, filters: Filters) -> list[ColumnElement[bool]]:
    conditions: list[ColumnElement[bool]] = [
        Match.binned_at.is_not(None) if filters.binned else Match.binned_at.is_(None)
    ]
    if filters.folds_evenings:
        place = type_coerce(Match.place, JSON)
        is_first = and_(*(place[name].as_integer() == 1 for name in ("round", "table")))
        conditions.append(or_(Match.place.is_(None), is_first))
    if filters.game:
        conditions.append(Match.game == filters.game)
    if filters.states:
        in_state = Match.state.in_(filters.states)
        conditions += [
            in_state,
            _rare_or(select(Match.pk).where(Match.group_pk == group_pk, in_state), true()),
        ]
    if filters.since or filters.before:
        conditions.append(Match.dated.is_(True))
    if filters.since:
        conditions.append(Match.started_at >= filters.since)
    if filters.before:
        conditions.append(Match.started_at < filters.before)
    if filters.player_pk:
        conditions.append(seats_one_of([filters.player_pk]))
    return conditions + [_means(meaning) for meaning in meanings(group_pk, filters.search)]


def _means(word: Meaning) -> ColumnElement[bool]:
    seats = seats_one_of(word.player_pks) if word.player_pks else false()
    return or_(seats, Match.game.in_(word.games)) if word.games else seats


def seats_one_of(player_pks: list[int]) -> ColumnElement[bool]:
    # "+ 0" keeps SQLite from reading all of a player's seats again for every match.
    seated = exists().where(Seat.match_pk == Match.pk, (Seat.player_pk + 0).in_(player_pks))
    return _rare_or(select(Seat.match_pk).where(Seat.player_pk.in_(player_pks)), seated)


def _rare_or(indexed: Select[Any], common: ColumnElement[bool]) -> ColumnElement[bool]:
    """What is common fills a page from the newest matches. What is rare is quicker to look up whole."""
    match_pks = db.session.scalars(indexed.limit(RARE)).all()
    return Match.pk.in_(match_pks) if len(match_pks) < RARE else common
