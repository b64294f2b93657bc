"""Putting a match in the bin, bringing it back, and emptying the bin for good."""

from datetime import datetime

from sqlalchemy import delete, exists, func, select

from companion.matches.editing import editing, lock_group, raise_version
from companion.matches.groups import key_opens_match
from companion.store.database import db, now, writing
from companion.store.models import AccessKey, Match, Player, Seat


def bin_match(match: Match, if_version: int | None = None) -> None:
    with editing(match, if_version):
        if not match.binned_at:
            match.binned_at = now()
            raise_version(match)


def restore_match(match: Match) -> None:
    with editing(match):
        if match.binned_at:
            match.binned_at = None
            raise_version(match)


def last_binned(group_pk: int) -> datetime | None:
    return db.session.scalar(select(func.max(Match.binned_at)).where(Match.group_pk == group_pk))


def empty_bin(group_pk: int, until: datetime) -> None:
    """Delete what was binned up to this instant, with the players and table keys that only it used.

    A match that someone binned after the owner looked stays.
    """
    with writing():
        lock_group(group_pk)
        for unwanted in (
            delete(Match).where(Match.group_pk == group_pk, Match.binned_at <= until),
            delete(Player).where(Player.group_pk == group_pk, ~exists().where(Seat.player_pk == Player.pk)),
            delete(AccessKey).where(
                AccessKey.group_pk == group_pk,
                AccessKey.series.is_not(None),
                ~exists().where(key_opens_match()),
            ),
        ):
            db.session.connection().execute(unwanted)
