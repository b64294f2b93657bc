"""Who wins most: players and pairs."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import select

from companion.history.figures import Record, Scale, outcomes
from companion.history.roster import player_names
from companion.history.scales import kept_by, on_scale
from companion.matches.players import plain
from companion.store.database import db
from companion.store.models import Match

ROWS_AT_ONCE = 500


class LeaderboardRow(NamedTuple):
    place: int
    """Shared by those with the same wins and the same share of wins."""
    players: dict[str, str]
    """One player's or a pair's names, by id."""
    record: Record


class Leaderboard(NamedTuple):
    matches: int
    """How many were decided."""
    players: list[LeaderboardRow]
    pairs: list[LeaderboardRow]


def leaderboard(group_pk: int, scale: Scale) -> Leaderboard:
    query = select(Match.players, Match.state, Match.winner, Match.totals).where(
        *kept_by(group_pk), on_scale(scale)
    )
    players: dict[frozenset[str], Record] = defaultdict(Record)
    pairs: dict[frozenset[str], Record] = defaultdict(Record)
    decided = 0
    for sides, state, winner, totals in db.session.execute(query.execution_options(yield_per=ROWS_AT_ONCE)):
        results = outcomes(state, winner, totals)
        decided += any(results)
        for side, outcome in zip(sides, results, strict=True):
            named = [id for id in side if id]
            for id in named:
                players[frozenset([id])].add(outcome)
            if len(named) == 2 and outcome:
                pairs[frozenset(named)].add(outcome)
    names = player_names(group_pk)
    return Leaderboard(decided, _ranked(players, names), _ranked(pairs, names))


def _ranked(records: Mapping[frozenset[str], Record], names: Mapping[str, str]) -> list[LeaderboardRow]:
    """Most wins first, and then the higher share of wins."""
    unranked = [
        LeaderboardRow(0, {id: names[id] for id in sorted(ids, key=lambda id: plain(names[id]))}, record)
        for ids, record in records.items()
        # A player may have been merged away since the matches were read.
        if ids <= names.keys()
    ]
    unranked.sort(key=lambda each: (_merit(each.record), [*map(plain, each.players.values())]))
    places: dict[tuple[int, float], int] = {}
    return [
        each._replace(place=places.setdefault(_merit(each.record), place))
        for place, each in enumerate(unranked, 1)
    ]


def _merit(record: Record) -> tuple[int, float]:
    return -record.won, -record.share
