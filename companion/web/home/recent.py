"""The matches and club evenings that a phone's keys reach, most recently played first."""

from sqlalchemy import select
from sqlalchemy.orm import defer

from companion.matches.groups import key_opens_match
from companion.matches.rematches import EVENING
from companion.rules.race import State
from companion.store.database import db, now
from companion.store.models import AccessKey, Match, Tournament
from companion.tournaments.listing import evenings_of
from companion.tournaments.overview import Overview


def running_matches(keys: list[AccessKey], most: int) -> list[Match]:
    return _latest(keys, ("running",), most)


def last_finished(keys: list[AccessKey]) -> Match | None:
    return next(iter(_latest(keys, ("won", "drawn", "ended"), 1)), None)


def current_evenings(keys: list[AccessKey], most: int) -> list[Tournament]:
    """Of the newest few: those that aren't finished, and tonight's."""
    found: dict[str, Tournament] = {}
    for group_pk in dict.fromkeys(key.group_pk for key in keys):
        own, newest = [key for key in keys if key.group_pk == group_pk], evenings_of(group_pk).limit(most)
        if all(key.series for key in own):
            newest = newest.where(Tournament.pk.in_([key.tournament_pk for key in own if key.tournament_pk]))
        for each in db.session.scalars(newest):
            if now() - each.changed_at < EVENING or Overview(each).state == "running":
                found.setdefault(each.id, each)
    return list(found.values())[:most]


def _latest(keys: list[AccessKey], states: tuple[State, ...], most: int) -> list[Match]:
    """One query for each key and state reads the end of an index; one for all would sort the whole group."""
    found: dict[str, Match] = {}
    for key in (key for key in keys if not key.tournament_pk):
        reached = select(Match).join(AccessKey, key_opens_match()).where(AccessKey.secret == key.secret)
        if key.series:
            # Said twice, since SQLite finds no index through the join's "or".
            reached = reached.where(Match.series == key.series)
        order = Match.leg if key.series else Match.changed_at
        newest = (
            reached.where(Match.binned_at.is_(None), Match.place.is_(None)).order_by(order.desc()).limit(most)
        )
        for state in states:
            for match in db.session.scalars(newest.where(Match.state == state).options(defer(Match.hands))):
                # Where two groups have one id, its address opens the match of the first key.
                found.setdefault(match.id, match)
    return sorted(found.values(), key=lambda match: match.changed_at, reverse=True)[:most]
