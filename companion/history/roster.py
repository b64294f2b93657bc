"""A group's players, with enough about each to tell namesakes apart."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import and_, func, select

from companion.matches.players import plain
from companion.store.database import db
from companion.store.models import Match, Player, Seat


class Member(NamedTuple):
    id: str
    name: str
    matches: int
    last_played: datetime | None


def roster(group_pk: int) -> list[Member]:
    """By name. Matches in the bin don't count."""
    query = (
        select(Player.id, Player.name, func.count(Match.pk.distinct()), func.max(Match.started_at))
        .outerjoin(Seat, Seat.player_pk == Player.pk)
        .outerjoin(Match, and_(Match.pk == Seat.match_pk, Match.binned_at.is_(None)))
        .where(Player.group_pk == group_pk)
        .group_by(Player.pk)
        .order_by(Player.pk)
    )
    return sorted(map(Member._make, db.session.execute(query)), key=lambda member: plain(member.name))


def player_names(group_pk: int) -> dict[str, str]:
    """By id."""
    found = db.session.execute(select(Player.id, Player.name).where(Player.group_pk == group_pk))
    return {player.id: player.name for player in found}
