"""The same sides, match after match: how they stand, and how they got there."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from itertools import takewhile
from typing import Any, NamedTuple

from sqlalchemy import func, select

from companion.history.figures import Scale
from companion.history.scales import Period, in_order, kept_by, on_scale
from companion.matches.players import same_sides
from companion.store.database import db
from companion.store.models import Match

LATELY = 100
"""How many matches tell which table is the usual one."""
ROWS_AT_ONCE = 500

Players = Sequence[Sequence[str | None]]


class UsualTable(NamedTuple):
    match: Match
    """Their latest."""
    wins: list[int]
    streak: int
    """How many in a row the winner of that match has won."""


class Rivalry(NamedTuple):
    match_id: str
    """Their latest, whose order of sides this follows."""
    sides: list[list[str]]
    standings: list[list[int]]
    """The wins before the first match, and after each."""
    dates: list[datetime | None]
    """Of each match."""


def all_time(match: Match) -> list[int] | None:
    """Each side's wins against the others in this game, starting tallies included. It takes names."""
    if not match.is_all_named:
        return None
    wins: Counter[frozenset[str | None]] = Counter()
    won = select(Match.players, Match.winner, func.count()).where(*same_sides(match), Match.state == "won")
    for players, winner, count in db.session.execute(won.group_by(Match.players, Match.winner)):
        wins[frozenset(() if winner is None else players[winner])] += count
    tallies = select(Match.players, Match.wins).where(*same_sides(match), Match.state == "ended")
    for players, counts in db.session.execute(tallies.where(Match.wins.is_not(None))):
        wins.update(dict(zip(map(frozenset, players), counts or (), strict=True)))
    return [wins[frozenset(side)] for side in match.players]


def usual_table(group_pk: int) -> UsualTable | None:
    """The sides that have met most often of late; of equals, those that met last."""
    query = select(Match.pk, Match.game, Match.players, Match.state, Match.winner, Match.dated, Match.wins)
    query = query.where(Match.place.is_(None))
    newest = query.where(*kept_by(group_pk)).order_by(Match.started_at.desc(), Match.pk.desc())
    tables = defaultdict(list)
    for row in sorted(db.session.execute(newest.limit(LATELY)), key=lambda row: not row.dated):
        if _counts(row):
            tables[row.game, _line_up(row.players)].append(row)
    if not tables:
        return None
    theirs = max(tables.values(), key=_played)
    match = db.session.get(Match, theirs[0].pk)
    if not match or not (wins := all_time(match)):
        return None
    winners = _winners(theirs[0])
    streak = takewhile(lambda row: winners and _winners(row) == winners, theirs)
    return UsualTable(match, wins, len(list(streak)))


def rivalries(group_pk: int, scale: Scale, period: Period | None, most: int) -> list[Rivalry]:
    """Those of the most matches first."""
    names = ("id", "sides", "players", "state", "winner", "wins", "dated", "started_at")
    query = select(*(getattr(Match, name) for name in names))
    tables = defaultdict(list)
    for row in in_order(query.where(*kept_by(group_pk, period=period), on_scale(scale)), ROWS_AT_ONCE):
        if _counts(row):
            tables[_line_up(row.players)].append(row)
    longest = sorted(tables.values(), key=_played, reverse=True)
    return [_rivalry(rows) for rows in longest[:most]]


def _rivalry(rows: list[Any]) -> Rivalry:
    sides = [frozenset(side) for side in rows[-1].players]
    wins: Counter[frozenset[str | None]] = Counter()
    for tally in (row for row in rows if row.wins):
        wins.update(dict(zip(map(frozenset, tally.players), tally.wins, strict=True)))
    standings, dates = [[wins[side] for side in sides]], []
    for row in (row for row in rows if not row.wins):
        wins[_winners(row)] += 1
        standings.append([wins[side] for side in sides])
        dates.append(row.started_at if row.dated else None)
    return Rivalry(rows[-1].id, rows[-1].sides, standings, dates)


def _played(rows: list[Any]) -> int:
    return sum(sum(row.wins) if row.wins else 1 for row in rows)


def _counts(row: Any) -> bool:
    return (row.state in ("won", "drawn") or bool(row.wins)) and all(map(all, row.players))


def _line_up(players: Players) -> frozenset[frozenset[str | None]]:
    return frozenset(map(frozenset, players))


def _winners(row: Any) -> frozenset[str | None]:
    return frozenset(() if row.winner is None else row.players[row.winner])
