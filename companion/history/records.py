"""The record book, and whether a match has just gone into it. Whoever reached a record first keeps it."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import Any, NamedTuple

from sqlalchemy import select

from companion.history.figures import GameFigures, Scale, acting_name
from companion.history.listing import seats_one_of
from companion.history.scales import Period, Query, in_order, kept_by, on_scale, scale_of
from companion.matches.players import seated_players
from companion.matches.scoring import race_of
from companion.store.hands import Hand
from companion.store.models import Match
from companion.words.names import side_name, together

KINDS = ("hand", "win", "comeback", "streak", "bid")
SHORTEST_STREAK = 2
# With more, their hands live long enough to set off full garbage collections.
MATCHES_AT_ONCE = 10
ROWS_AT_ONCE = 50


class Entry(NamedTuple):
    value: int
    holder: str
    names: list[str]
    """The players that `holder` speaks of. One without a name is empty."""
    match: Match
    hand: Hand | None = None


class TooManyToRead(Exception):
    """It takes more matches to tell than were allowed."""


def record_book(group_pk: int, scale: Scale, period: Period | None = None) -> dict[str, Entry]:
    book: dict[str, Entry] = {}
    streaks: Counter[str] = Counter()
    query = select(Match).where(*kept_by(group_pk, period=period), on_scale(scale))
    for (match,) in in_order(query, MATCHES_AT_ONCE):
        entries = _feats(match)
        if (streak := _count_streaks(streaks, match)) >= SHORTEST_STREAK:
            entries["streak"] = _streak_entry(match, streaks, streak)
        for kind, entry in entries.items():
            if kind not in book or entry.value > book[kind].value:
                book[kind] = entry
    return {kind: book[kind] for kind in KINDS if kind in book}


def records_set_by(match: Match, most: int | None = None) -> dict[str, Entry]:
    """Those that it took from another match; while it is running, with its latest hand.

    The others are read only until each feat has met its equal. That takes a few, unless it is a record.
    `most` limits how many.
    """
    found = _record_feats(match, most) | _record_streak(match, most)
    return {kind: found[kind] for kind in KINDS if kind in found}


def _record_feats(match: Match, most: int | None) -> dict[str, Entry]:
    own, taken = _feats(match), set()
    if match.state == "running":
        own = {kind: entry for kind, entry in own.items() if entry.hand is match.hands[-1]}
    if not own:
        return {}
    others = _on_its_scale(select(Match), match).where(Match.pk != match.pk)
    for (other,) in _newest(others, MATCHES_AT_ONCE, most):
        for kind, entry in _feats(other).items():
            taken.add(kind)
            if kind in own and entry.value >= own[kind].value:
                del own[kind]
        if not own:
            break
    return {kind: entry for kind, entry in own.items() if kind in taken}


def _feats(match: Match) -> dict[str, Entry]:
    """The match's best of each kind but the streak."""
    running, winner = race_of(match).running, match.winner
    hands = [hand for hand in match.hands[: len(running)] if not hand.is_penalty]
    feats = {}
    if best := max(hands, key=lambda hand: max(hand.scores), default=None):
        points = max(best.scores)
        sides, side = match.sides_in(best), best.scores.index(points)
        feats["hand"] = Entry(points, side_name(sides, side), sides[side], match, best)
    bid_made = GameFigures.of(match.game).bid_made
    bid = max(hands, key=lambda hand: bid_made(hand) or 0, default=None)
    if bid and bid.bidder is not None and (points := bid_made(bid) or 0):
        names = match.sides_in(bid)[bid.bidder]
        bidders = [names[bid.facts["by"]]] if "by" in bid.facts else names
        feats["bid"] = Entry(points, acting_name(match, bid, bid.bidder), bidders, match, bid)
    if winner is not None:
        name, totals = side_name(match.sides, winner), match.totals
        runner_up = max(total for side, total in enumerate(totals) if side != winner)
        feats["win"] = Entry(totals[winner] - runner_up, name, match.sides[winner], match)
        behind = (max(each) - each[winner] for each in [match.start, *running][:-1])
        feats["comeback"] = Entry(max(behind, default=0), name, match.sides[winner], match)
    return {kind: entry for kind, entry in feats.items() if entry.value > 0}


def _count_streaks(streaks: Counter[str], match: Any) -> int:
    """Move each player's wins in a row on by this match, and give the longest among its winners."""
    longest = 0
    for side, ids in enumerate(match.players if match.state in ("won", "drawn") else ()):
        for id in filter(None, ids):
            streaks[id] = streaks[id] + 1 if side == match.winner else 0
            longest = max(longest, streaks[id])
    return longest


def _streak_entry(match: Match, streaks: Counter[str], streak: int) -> Entry:
    seats = (
        seat for side in zip(match.players, match.sides, strict=True) for seat in zip(*side, strict=True)
    )
    names = [name for id, name in seats if id and streaks[id] == streak]
    return Entry(streak, together(names), names, match)


def _record_streak(match: Match, most: int | None) -> dict[str, Entry]:
    """A streak is as long read backwards as forwards."""
    if match.winner is None:
        return {}
    decided = _on_its_scale(select(Match.pk, Match.players, Match.state, Match.winner), match)
    decided = decided.where(Match.state.in_(("won", "drawn")))
    own: Counter[str] = Counter()
    for player in filter(None, seated_players(match)[match.winner]):
        won = _latest_wins(decided.where(seats_one_of([player.pk])), player.id, most)
        own[player.id] = len(won) if won[:1] == [match.pk] else 0
    if (streak := max(own.values(), default=0)) <= SHORTEST_STREAK:
        return {}
    streaks: Counter[str] = Counter()
    others = _newest(decided.where(Match.pk != match.pk), ROWS_AT_ONCE, most)
    if any(_count_streaks(streaks, other) >= streak for other in others):
        return {}
    return {"streak": _streak_entry(match, own, streak)}


def _latest_wins(theirs: Query, player_id: str, most: int | None) -> list[int]:
    newest = _newest(theirs, ROWS_AT_ONCE, most)
    finished = (row for row in newest if any(player_id in side for side in row.players))
    won = takewhile(lambda row: row.winner is not None and player_id in row.players[row.winner], finished)
    return [row.pk for row in won]


def _newest(query: Query, at_once: int, most: int | None) -> Iterator[Any]:
    for count, row in enumerate(in_order(query, at_once, newest_first=True)):
        if count == most:
            raise TooManyToRead
        yield row


def _on_its_scale(query: Query, match: Match) -> Query:
    return query.where(*kept_by(match.group_pk), on_scale(scale_of(match)))
