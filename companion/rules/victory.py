"""Victory points: the twenty that a club's table shares by the difference in its totals."""

from bisect import bisect_left
from collections.abc import Sequence

VICTORY_DRAW = 10


def shared_by(steps: Sequence[int], totals: Sequence[int]) -> list[int]:
    """`steps` holds the highest difference that gives 10–10, 11–9 and so on to 19–1."""
    lead = bisect_left(steps, abs(totals[0] - totals[1]))
    return [VICTORY_DRAW + (lead if total == max(totals) else -lead) for total in totals]
