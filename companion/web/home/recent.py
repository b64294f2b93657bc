"""The matches that a phone's keys reach, most recently played first."""

from sqlalchemy import select
from sqlalchemy.orm import defer

from companion.matches.groups import key_opens_match
from companion.rules.race import State
from companion.store.database import db
from companion.store.models import AccessKey, Match


def running_matches(keys: list[AccessKey], most: int) -> list[Match]:
    return _latest(keys, ("running",), most)


def last_finished(keys: list[AccessKey]) -> Match | None:
    return next(iter(_latest(keys, ("won", "drawn", "ended"), 1)), None)


def _latest(keys: list[AccessKey], states: tuple[State, ...], most: int) -> list[Match]:
    """One query for each key and state reads the end of an index; one for all would sort the whole group."""
    found: dict[str, Match] = {}
    for key in keys:
        reached = select(Match).join(AccessKey, key_opens_match()).where(AccessKey.secret == key.secret)
        if key.series:
            # Said twice, since SQLite finds no index through the join's "or".
            reached = reached.where(Match.series == key.series)
        order = Match.leg if key.series else Match.changed_at
        newest = reached.where(Match.binned_at.is_(None)).order_by(order.desc()).limit(most)
        for state in states:
            for match in db.session.scalars(newest.where(Match.state == state).options(defer(Match.hands))):
                # Where two groups have one id, its address opens the match of the first key.
                found.setdefault(match.id, match)
    return sorted(found.values(), key=lambda match: match.changed_at, reverse=True)[:most]
