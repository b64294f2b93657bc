"""Putting a match in the bin, bringing it back, and emptying the bin for good."""

from datetime import datetime

from sqlalchemy import delete, exists, func, select, update

from companion.matches.club_tables import refuse_at_club_table
from companion.matches.editing import editing, lock_group, raise_version
from companion.matches.groups import key_opens_match
from companion.store.database import db, now, writing
from companion.store.models import AccessKey, Match, Player, Seat, Tournament


def bin_match(match: Match, if_version: int | None = None) -> None:
    refuse_at_club_table(match)
    with editing(match, if_version):
        if not match.binned_at:
            match.binned_at = now()
            raise_version(match)


def restore_match(match: Match) -> None:
    """An evening's table comes back with the whole evening."""
    if match.tournament_pk:
        move_evening(db.session.get_one(Tournament, match.tournament_pk), binned_at=None)
    with editing(match):
        if match.binned_at:
            match.binned_at = None
            raise_version(match)


def move_evening(tournament: Tournament, binned_at: datetime | None) -> None:
    """Into the bin or out of it, with all its tables."""
    with writing():
        lock_group(tournament.group_pk)
        db.session.refresh(tournament)
        if bool(binned_at) != bool(tournament.binned_at):
            tournament.binned_at = binned_at
            tables = update(Match).where(Match.tournament_pk == tournament.pk)
            db.session.execute(tables.values(binned_at=binned_at, version=Match.version + 1))


def last_binned(group_pk: int) -> datetime | None:
    latest = (select(func.max(each.binned_at)).filter_by(group_pk=group_pk) for each in (Match, Tournament))
    return max(filter(None, map(db.session.scalar, latest)), default=None)


def empty_bin(group_pk: int, until: datetime) -> None:
    """Delete what was binned up to this instant, with the players and table keys that only it used.

    A match that someone binned after the owner looked stays.
    """
    evenings = select(Tournament.pk).where(Tournament.group_pk == group_pk, Tournament.binned_at <= until)
    with writing():
        lock_group(group_pk)
        for unwanted in (
            delete(AccessKey).where(AccessKey.group_pk == group_pk, AccessKey.tournament_pk.in_(evenings)),
            delete(Tournament).where(Tournament.pk.in_(evenings)),
            delete(Match).where(Match.group_pk == group_pk, Match.binned_at <= until),
            delete(Player).where(Player.group_pk == group_pk, ~exists().where(Seat.player_pk == Player.pk)),
            delete(AccessKey).where(
                AccessKey.group_pk == group_pk,
                AccessKey.series.is_not(None),
                AccessKey.tournament_pk.is_(None),
                ~exists().where(key_opens_match()),
            ),
        ):
            db.session.connection().execute(unwanted)
