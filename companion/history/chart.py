"""Where the race chart's marks go, in percent of its box, so that its text keeps its size at any width."""

from collections.abc import Iterator
from itertools import count
from math import ceil
from typing import NamedTuple

from companion.matches.ledger import hands_played
from companion.rules.race import Race
from companion.store.models import Match

MOST_LEVELS = 5
MOST_NUMBERS = 8
MOST_STEPS = 300


class Mark(NamedTuple):
    value: int
    at: float


class RaceChart(NamedTuple):
    lines: list[list[tuple[float, float]]]
    """For each side, from its start."""
    levels: list[Mark]
    """Round totals up the side."""
    numbers: list[Mark]
    """Hands along the bottom."""
    target: Mark | None


def standings_by_hand(match: Match, race: Race) -> list[list[int]]:
    """The totals at the start and after each hand, with the penalties given before the next."""
    standings = enumerate([match.start, *race.running])
    return list({hands_played(match, entries): totals for entries, totals in standings}.values())


def race_chart(standings: list[list[int]], target: int | None) -> RaceChart:
    """`standings` are the totals at the start, and after each hand."""
    shown = [0, target or 0, *(total for totals in standings for total in totals)]
    low, high = min(shown), max(*shown, min(shown) + 1)
    last = max(len(standings) - 1, 1)

    def across(number: int) -> float:
        return round(100 * number / last, 2)

    def down(total: int) -> float:
        return round(100 * (high - total) / (high - low), 2)

    step, every = _round_step((high - low) / MOST_LEVELS), _round_step(last / MOST_NUMBERS)
    return RaceChart(
        lines=[
            [(across(number), down(total)) for number, total in enumerate(totals)]
            for totals in zip(*standings, strict=True)
        ],
        levels=[Mark(total, down(total)) for total in range(ceil(low / step) * step, high + 1, step)],
        numbers=[Mark(number, across(number)) for number in range(every, last + 1, every)],
        target=Mark(target, down(target)) if target else None,
    )


def lead_chart(standings: list[list[int]]) -> RaceChart:
    """From each side's wins: how far it is ahead of the last. A long rivalry is drawn in fewer steps."""
    last = len(standings) - 1
    steps = min(last, MOST_STEPS)
    drawn = [standings[step * last // max(steps, 1)] for step in range(steps + 1)]
    return race_chart([[wins - min(each) for wins in each] for each in drawn], None)._replace(numbers=[])


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50 … that is large enough."""
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)
