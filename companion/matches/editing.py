"""The frame around every write to a match: its lock, its version and its record."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import bindparam, select

from companion.matches.club_tables import place_after_write
from companion.matches.refusals import Conflict, Stale, Unknown
from companion.matches.scoring import settle
from companion.rules.faults import fault
from companion.store.database import db, now, writing
from companion.store.models import Group, Match, Revision

MOST_WRITES = 20_000

_LOCK = select(Match.version, Match.receipts).where(Match.pk == bindparam("pk")).with_for_update()


@contextmanager
def editing(match: Match, if_version: int | None = None) -> Iterator[None]:
    """Hold the match against other writers, and see it as they left it."""
    with writing():
        stored = db.session.connection().execute(_LOCK, {"pk": match.pk}).first()
        if stored is None:
            raise Unknown(fault("no_such_match"))
        if tuple(stored) != (match.version, match.receipts):
            db.session.refresh(match)
        if if_version not in (None, match.version):
            raise Stale(fault("moved_on", version=match.version))
        yield


def lock_group(group_pk: int) -> None:
    """Inside `writing`: keep others from adding the same match or player. Take it before a match's lock."""
    held = select(Group.pk).where(Group.pk == group_pk).with_for_update(key_share=True)
    if db.session.scalar(held) is None:
        raise Unknown(fault("no_such_group"))


def raise_version(match: Match, revision: Revision | None = None) -> None:
    """Inside `editing`: finish a change, so that every phone learns of it."""
    if revision and match.version >= MOST_WRITES:
        raise Conflict(fault("too_many_changes", most=MOST_WRITES))
    settle(match)
    if match.place:
        match.place = place_after_write(match, match.place, revision)
    match.version += 1
    match.changed_at = now()
    if revision:
        revision.match_pk, revision.version = match.pk, match.version
        db.session.add(revision)
