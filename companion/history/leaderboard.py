"""Who wins most: players and pairs."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import select

from companion.history.figures import Record, Scale, outcomes
from companion.history.roster import player_names
from companion.history.scales import Period, kept_by, on_scale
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


def leaderboard(group_pk: int, scale: Scale, period: Period | None = None) -> Leaderboard:
    query = select(Match.players, Match.state, Match.winner, Match.totals, Match.wins)
    query = query.where(*kept_by(group_pk, period=period), on_scale(scale))
    players: dict[frozenset[str], Record] = defaultdict(Record)
    pairs: dict[frozenset[str], Record] = defaultdict(Record)
    decided = 0
    for match in db.session.execute(query.execution_options(yield_per=ROWS_AT_ONCE)):
        results = outcomes(match.state, match.winner, match.totals)
        played = sum(match.wins) if match.wins else any(results)
        decided += played
        for side, ids in enumerate(match.players):
            named = [id for id in ids if id]
            records = [players[frozenset([id])] for id in named]
            if len(named) == 2 and played:
                records.append(pairs[frozenset(named)])
            for record in records:
                if match.wins:
                    record.add_tally(match.wins[side], played)
                else:
                    record.add(results[side])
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
