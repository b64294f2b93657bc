"""Where a table stands, in one query that skips the ORM, since every phone asks each second."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Text, cast, select

from companion.matches.groups import key_opens_match
from companion.matches.rematches import current_id
from companion.matches.retries import fingerprint
from companion.matches.starting import ID_PATTERN
from companion.store.database import db
from companion.store.models import AccessKey, Match
from companion.web.access import ASKED_FOR, asking_for, open_match, presented_secrets
from companion.web.caching import app_cache
from companion.web.unchanged import Grounds

MOST_PREVIEWED = 300

_POSITIONS = (
    select(Match.version, Match.changed_at, current_id(AccessKey.first_leg.expression))
    .add_columns(cast(Match.changed_at, Text).label("changed_at_as_text"))
    .join(AccessKey, key_opens_match())
    .where(ASKED_FOR)
    .order_by(AccessKey.first_leg)
)


class Position(NamedTuple):
    mark: str
    """Changes with all that the scorepad shows. A version can come twice, after a backup is restored."""
    current: str | None
    """The id of the table's current match, as far as the asker's keys reach."""


def position_of(match: Match) -> Position:
    """The mark is of the match as it was loaded."""
    rows = db.session.connection().execute(_POSITIONS, asking_for(match.id)).all()
    current = rows[0][2] if rows else None
    return Position(_mark(match.version, match.changed_at, current), current)


def is_up_to_date(match_id: str, version: int, mark: str | None) -> bool:
    """A page of the first release sends no mark."""
    grounds = Grounds.ask(_POSITIONS, asking_for(match_id))
    is_same = any(row.version == version and mark in (None, _mark(*row[:3])) for row in grounds.rows)
    if is_same:
        grounds.offer()
    return is_same


def match_for_preview(match_id: str) -> Match:
    """Only to be read. Every touch asks for it, so it is kept for as long as one query finds it unchanged."""
    asked = asking_for(match_id)
    kept: dict[str, tuple[Grounds, Match]] = app_cache("previewed", MOST_PREVIEWED)
    known = kept.get(repr(asked))
    if known and known[0].still_hold():
        return known[1]
    grounds = Grounds.ask(_POSITIONS, asked)
    match = open_match(match_id, "scorer", binned=True)
    db.session.expunge(match)
    kept[repr(asked)] = grounds, match
    return match


def current_of_series(series: str) -> str | None:
    if not ID_PATTERN.fullmatch(series):
        return None
    known = (
        select(Match.id).join(AccessKey, key_opens_match()).where(AccessKey.secret.in_(presented_secrets()))
    )
    id = db.session.scalar(known.where(Match.series == series).limit(1))
    return position_of(open_match(id, "viewer", binned=True)).current if id else None


def _mark(version: int, changed_at: datetime, current: str | None) -> str:
    return fingerprint([version, changed_at.timestamp(), current])
