"""The race to the target: totals and the winner, from scored hands."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, Protocol

from companion.rules.settings import Settings

State = Literal["running", "won", "drawn", "ended"]


class Scored(Protocol):
    @property
    def scores(self) -> list[int]: ...
    @property
    def bidder(self) -> int | None: ...
    @property
    def made(self) -> bool: ...
    @property
    def is_penalty(self) -> bool: ...


class Race(NamedTuple):
    state: State
    winner: int | None
    totals: list[int]
    running: list[list[int]]
    """The totals after each entry that counts. Entries after the deciding hand don't."""
    hands: int
    """Hands played, penalties aside."""
    victory_points: list[int] | None


def run_race(rules: Settings, start: list[int], entries: Iterable[Scored], ended: bool = False) -> Race:
    totals, running, hands = start, [], 0
    state: State = "running"
    winner = None
    for entry in entries:
        totals = [total + score for total, score in zip(totals, entry.scores, strict=True)]
        running.append(totals)
        if not entry.is_penalty:
            hands += 1
            state, winner = _after_hand(rules, totals, hands, entry)
            if state != "running":
                break
    if ended and state == "running":
        state, winner = _by_totals(totals) if rules.hands else ("ended", None)
    victory_points = rules.victory_points(totals) if state != "running" else None
    return Race(state, winner, totals, running, hands, victory_points)


def given_result(rules: Settings, totals: list[int], winner: int | None = None) -> Race:
    """A match of which only the end is known. The highest total wins, unless the winner is given."""
    state, winner = _by_totals(totals) if winner is None else ("won", winner)
    return Race(state, winner, totals, [], 0, rules.victory_points(totals) if any(totals) else None)


def points_to_go(rules: Settings, total: int) -> int:
    return max(rules.target - total, 0)


def bidder_decides(rules: Settings, totals: list[int], scores: list[int]) -> bool:
    """Whether a hand with these scores ends differently depending on who bid."""
    if rules.hands:
        return False
    there = _at_target(rules, [total + score for total, score in zip(totals, scores, strict=True)])
    return any(rules.winners(there, side, score > 0) != there for side, score in enumerate(scores))


def why_not_the_highest(rules: Settings, race: Race) -> Literal["bidders_first", "bid_to_win"] | None:
    """The rule that keeps the win from a side at the target, where the totals alone would not."""
    if race.state != "running" and not race.running:
        return None
    if race.winner is not None:
        return "bidders_first" if race.winner != _by_totals(race.totals)[1] else None
    there = [] if rules.hands else _at_target(rules, race.totals)
    return "bid_to_win" if there and not rules.winners(there, there[0], made=False) else None


def _after_hand(rules: Settings, totals: list[int], hands: int, hand: Scored) -> tuple[State, int | None]:
    if rules.hands:
        return _by_totals(totals) if hands == rules.hands else ("running", None)
    there = _at_target(rules, totals)
    winner = _highest(totals, rules.winners(there, hand.bidder, hand.made)) if there else None
    return ("running" if winner is None else "won"), winner


def _by_totals(totals: list[int]) -> tuple[State, int | None]:
    winner = _highest(totals, list(range(len(totals))))
    return ("drawn" if winner is None else "won"), winner


def _at_target(rules: Settings, totals: list[int]) -> list[int]:
    return [side for side, total in enumerate(totals) if total >= rules.target]


def _highest(totals: list[int], sides: list[int]) -> int | None:
    """The one highest of these sides; nobody on a tie."""
    best = [side for side in sides if totals[side] == max(totals[other] for other in sides)]
    return best[0] if len(best) == 1 else None
