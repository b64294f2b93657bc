"""What a table remembers of a match."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from companion.matches.ledger import hands_played
from companion.rules.race import Race
from companion.store.models import Match


class Feat(NamedTuple):
    points: int
    side: int
    number: int
    """The hand, as players count; 0 is the start."""


class Highlights(NamedTuple):
    best_hand: Feat | None
    comeback: Feat | None
    """The furthest that a side was behind the leader before it took the lead, or won."""
    lead_changes: int


def highlights(match: Match, race: Race) -> Highlights:
    hands = (
        Feat(score, side, hands_played(match, number))
        for number, hand in enumerate(match.hands[: len(race.running)], 1)
        for side, score in enumerate(hand.scores)
        if score > 0 and not hand.is_penalty
    )
    standings = [match.start, *race.running]
    leaders = [leader for totals in standings if (leader := _leader(totals)) is not None]
    return Highlights(
        best_hand=max(hands, key=lambda feat: feat.points, default=None),
        comeback=max(_comebacks(match, standings, race.winner), key=lambda feat: feat.points, default=None),
        lead_changes=sum(one != other for one, other in pairwise(leaders)),
    )


def _comebacks(match: Match, standings: list[list[int]], winner: int | None) -> Iterator[Feat]:
    # In a game with bids, the bidders can win from behind, without ever leading.
    ahead = [*map(_leader, standings[:-1]), _leader(standings[-1]) if winner is None else winner]
    last_ahead = {side: number for number, side in enumerate(ahead) if side is not None}
    for side, last in last_ahead.items():
        for number, totals in enumerate(standings[:last]):
            if behind := max(totals) - totals[side]:
                yield Feat(behind, side, hands_played(match, number))


def _leader(totals: list[int]) -> int | None:
    return totals.index(max(totals)) if totals.count(max(totals)) == 1 else None
