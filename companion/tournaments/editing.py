"""The frame around every write to an evening. Its lock is its group's, which comes before any match's."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from sqlalchemy import select

from companion.matches.editing import editing, lock_group, raise_version
from companion.matches.refusals import Unknown
from companion.rules.faults import fault
from companion.store.database import db, now, writing
from companion.store.models import Match, Tournament
from companion.tournaments.overview import ClubTable, Overview

MOST_RECEIPTS = 100


@contextmanager
def organising(tournament: Tournament) -> Iterator[Overview]:
    """Hold the evening against other writers, and see it as they left it. A change raises its version."""
    with writing():
        _lock(tournament)
        before = _contents(tournament)
        yield Overview(tournament)
        if _contents(tournament) != before:
            tournament.version, tournament.changed_at = tournament.version + 1, now()


def act_once(tournament: Tournament, receipt: str, command: Callable[[], object]) -> None:
    """A form that is sent again has the same receipt, and changes nothing more."""
    with writing():
        _lock(tournament)
        if receipt not in tournament.receipts:
            command()
            tournament.receipts = [*tournament.receipts, receipt][-MOST_RECEIPTS:]


@contextmanager
def at_table(tournament: Tournament, table: ClubTable) -> Iterator[Match]:
    """Inside `organising`: the table's match, locked."""
    own = select(Match).where(Match.group_pk == tournament.group_pk, Match.id == table.match_id)
    match = db.session.scalars(own).one()
    with editing(match):
        yield match


def change_place(match: Match, **changes: Any) -> None:
    """Inside `at_table`. The table's phones learn of it."""
    assert match.place
    match.place = replace(match.place, **changes)
    raise_version(match)


def is_unplayed(match: Match) -> bool:
    return not (match.hands or match.open_hand or match.result)


def _lock(tournament: Tournament) -> None:
    lock_group(tournament.group_pk)
    # An outer command's changes must not be read over.
    db.session.flush()
    if not db.session.get(Tournament, tournament.pk, populate_existing=True) or tournament.binned_at:
        raise Unknown(fault("no_such_evening"))


def _contents(tournament: Tournament) -> list[object]:
    return [getattr(tournament, column.key) for column in Tournament.__table__.columns]
