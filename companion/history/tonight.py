"""The score in matches over one evening: "tonight 2–1"."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import exists, select, tuple_

from companion.matches.groups import key_opens_match
from companion.matches.rematches import EVENING
from companion.store.database import db, iso, now
from companion.store.models import AccessKey, Match, Player, Revision, Seat

MOST_MATCHES = 30

Sitter = str | tuple[str, int, int]
"""A player's id; or for an unnamed seat its place, which holds through a series of rematches."""


class Tally(NamedTuple):
    matches: int
    """How many were decided, up to and including the one asked about."""
    by_side: list[int] | None
    """Wins, if the sides were the same all evening."""
    by_seat: list[int]
    is_tonight: bool
    """False once the evening is past."""


def tally(match: Match, secrets: Sequence[str]) -> Tally:
    """The wins of this match's players that evening, in the matches that these keys reach."""
    played = [*_earlier(match, secrets), match] if match.dated else []
    evening = [each for each in played if each.state in ("won", "drawn")]
    wins = Counter(who for each in evening if each.winner is not None for who in _sitters(each)[each.winner])
    sitters, table = _sitters(match), match.table
    same_sides = all(_line_up(each) == _line_up(match) for each in evening)
    return Tally(
        matches=len(evening),
        by_side=[wins[side[0]] for side in sitters] if same_sides else None,
        by_seat=[wins[sitters[side][place]] for side, place in map(table.place, range(table.seats))],
        is_tonight=now() - _last_played(match) < EVENING,
    )


def _earlier(match: Match, secrets: Sequence[str]) -> list[Match]:
    """The matches that this one is a rematch of, and others among the same people."""
    since = match.started_at - EVENING
    reached = select(Match).where(
        Match.group_pk == match.group_pk,
        Match.binned_at.is_(None),
        Match.dated,
        exists().where(key_opens_match(), AccessKey.secret.in_(secrets)),
    )
    # The first release gave a rematch the leg of one in the bin, which may have come back since.
    before = tuple_(Match.leg, Match.pk) < (match.leg, match.pk)
    legs = reached.where(Match.series == match.series, before).order_by(Match.leg.desc())
    found = [
        each
        for each in db.session.scalars(legs.limit(MOST_MATCHES))
        if since <= _last_played(each) and each.started_at < match.started_at + EVENING
    ]
    if match.is_all_named:
        seated = exists().where(
            Seat.match_pk == Match.pk, Seat.player_pk == Player.pk, Player.id == match.players[0][0]
        )
        not_later = tuple_(Match.started_at, Match.pk) < (match.started_at, match.pk)
        others = reached.where(Match.started_at.between(since, match.started_at), not_later, seated)
        found += [
            each
            for each in db.session.scalars(others.order_by(Match.started_at.desc()).limit(MOST_MATCHES))
            if each.series != match.series and each.game == match.game and _company(each) == _company(match)
        ]
    return found


def _last_played(match: Match) -> datetime:
    last = datetime.fromisoformat(match.hands[-1].played_at) if match.hands else match.started_at
    if last - match.started_at < EVENING:
        return max(last, match.started_at)
    # Either it was taken up again, or it was copied from paper and then given its real date.
    redated = exists().where(
        Revision.match_pk == match.pk,
        Revision.action == "changed",
        Revision.after["started_at"].as_string() == iso(match.started_at),
    )
    return match.started_at if db.session.scalar(select(redated)) else last


def _sitters(match: Match) -> list[list[Sitter]]:
    return [
        [id or (match.series, side, place) for place, id in enumerate(ids)]
        for side, ids in enumerate(match.players)
    ]


def _line_up(match: Match) -> set[frozenset[Sitter]]:
    return {frozenset(side) for side in _sitters(match)}


def _company(match: Match) -> set[Sitter]:
    return {who for side in _sitters(match) for who in side}
