"""A table's series of matches: starting the next, and finding the one that it is playing now."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import chain
from typing import TypeVar

from sqlalchemy import ColumnElement, ScalarSelect, bindparam, func, select
from sqlalchemy.orm import aliased

from companion.matches.changing import change_match
from companion.matches.club_tables import refuse_at_club_table
from companion.matches.editing import editing, lock_group, raise_version
from companion.matches.players import Seating, folded, recognise, same_sides, seated_players
from companion.matches.refusals import Conflict
from companion.matches.starting import NewMatch, create, opening_for, start_match
from companion.rules.faults import Impossible, fault
from companion.rules.reading import Json, read
from companion.store.database import db, now, writing
from companion.store.models import AccessKey, Match

T = TypeVar("T")

EVENING = timedelta(hours=12)


def current_id(first_leg: ColumnElement[int] | int = 0) -> ScalarSelect[str]:
    """For a query on `Match`: the id of its table's current match, from this leg on.

    That is the first one in play after the last finished one, or else that last one. So a win that is undone
    takes the table back, while a correction that reopens a match of long ago does not.
    """
    finished, later = aliased(Match), aliased(Match)

    def in_the_series(other: type[Match]) -> tuple[ColumnElement[bool], ...]:
        return other.group_pk == Match.group_pk, other.series == Match.series, other.binned_at.is_(None)

    over = select(finished.leg).where(*in_the_series(finished), finished.state != "running")
    last_over = over.order_by(finished.leg.desc()).limit(1).correlate(Match).scalar_subquery()
    since = (later.leg >= func.coalesce(last_over, 0), later.leg >= first_leg)
    found = select(later.id).where(*in_the_series(later), *since)
    in_order = found.order_by(later.state != "running", later.leg, later.pk.desc())
    return in_order.limit(1).correlate_except(later).scalar_subquery()


_CURRENT_ID = select(current_id()).where(Match.pk == bindparam("pk"))


def current_match(match: Match) -> Match | None:
    """None when all of the table's matches are in the bin."""
    id = db.session.connection().scalar(_CURRENT_ID, {"pk": match.pk})
    if id == match.id:
        return match
    return db.session.scalar(select(Match).where(Match.group_pk == match.group_pk, Match.id == id))


def current_match_for(key: AccessKey) -> Match | None:
    """Where a table's key leads now."""
    of_series = (Match.group_pk == key.group_pk, Match.series == key.series)
    id = db.session.scalar(select(current_id(key.first_leg)).where(*of_series).limit(1))
    return db.session.scalar(select(Match).where(*of_series, Match.id == id))


def rematch_of(match: Match) -> Match | None:
    """The later match that the table has gone on to."""
    current = current_match(match)
    return current if current and current.leg > match.leg else None


def next_in_series(match: Match) -> Match | None:
    series = select(Match).filter_by(group_pk=match.group_pk, series=match.series, binned_at=None)
    return db.session.scalar(series.where(Match.leg > match.leg).order_by(Match.leg).limit(1))


def changed_since(match: Match, instant: datetime) -> Sequence[Match]:
    """The matches of this one's table that have changed since then, in order."""
    series = select(Match).filter_by(group_pk=match.group_pk, series=match.series, binned_at=None)
    return db.session.scalars(series.where(Match.changed_at > instant).order_by(Match.leg)).all()


def start_rematch(
    match: Match, sides: list[list[str]] | None = None, preferred: Seating | None = None
) -> Match:
    """The table's next match, with the same rules, and the same players unless `sides` names others.

    If another phone has started it, that one is the answer, with these `sides` seated while there is time.
    """
    refuse_at_club_table(match)
    with writing():
        lock_group(match.group_pk)
        with editing(match):
            if match.state == "running":
                raise Conflict(fault("rematch_too_soon"))
            asked = {"game": match.game, "sides": sides or match.sides, "rules": _rules_played(match)}
            new = read(NewMatch, asked | {"dealer": match.dealer})
            if new.scorer().table != match.table:
                raise Impossible(fault("table_is_fixed", "sides"))
            preferred = preferred or seated_players(match)
            if started := rematch_of(match):
                if sides:
                    _reseat(started, new.sides, preferred)
                return started
            # Programs learn from the version that something has happened.
            raise_version(match)
            # A rematch in the bin keeps its leg, since it may come back.
            legs = select(func.max(Match.leg)).filter_by(group_pk=match.group_pk, series=match.series)
            leg = db.session.scalars(legs).one() + 1
            seating = recognise(match.group_pk, new.sides, preferred)
            return create(match.group_pk, None, opening_for(new), seating, series=match.series, leg=leg)


def play_again(match: Match) -> Match:
    """A new match between these sides, by these rules; or the one that they have in play this evening."""
    with writing():
        lock_group(match.group_pk)
        if playing := in_play_between(match):
            return playing
        # As a rematch, it takes along the phones that are still at the table.
        if match.state != "running" and current_match(match) is match:
            return start_rematch(match)
        opening = {"game": match.game, "sides": match.sides, "rules": _rules_played(match)}
        return start_match(match.group_pk, opening | {"dealer": match.dealer}, seated_players(match))[0]


def _rules_played(match: Match) -> Json:
    """Nobody is asked for a result's rules, so those of its sides' last scored match come first."""
    if match.result is None or not match.is_all_named:
        return match.rules
    scored = select(Match.rules).where(*same_sides(match), Match.result.is_(None), Match.place.is_(None))
    return db.session.scalar(scored.order_by(Match.started_at.desc()).limit(1)) or match.rules


def in_play_between(match: Match) -> Match | None:
    running = select(Match).where(*same_sides(match), Match.state == "running", Match.place.is_(None))
    lately = running.where(Match.changed_at > now() - EVENING)
    return max(db.session.scalars(lately), key=lambda each: each.changed_at, default=None)


def _reseat(rematch: Match, sides: list[list[str]], preferred: Seating) -> None:
    with editing(rematch):
        if [list(map(folded, side)) for side in sides] == [list(map(folded, side)) for side in rematch.sides]:
            return
        if rematch.hands or rematch.open_hand or rematch.state != "running":
            raise Conflict(fault("rematch_under_way"))
        change_match(rematch, {"sides": sides}, preferred=preferred)


def pairings(sides: list[list[T]]) -> list[list[list[T]]]:
    """These sides first, and then others in which everyone has a new partner."""
    if len(sides[0]) == 1:
        return [sides]
    if len(sides) == 2:
        a, b, c, d = chain(*sides)
        return [sides, [[a, c], [b, d]], [[a, d], [c, b]]]
    return [
        [[first, sides[(side + shift) % len(sides)][1]] for side, (first, _) in enumerate(sides)]
        for shift in range(len(sides))
    ]
