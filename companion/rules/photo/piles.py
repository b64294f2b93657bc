"""Which cards lie on one another, and in what order."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations, pairwise, product
from statistics import median
from typing import NamedTuple

from companion.rules.cards import write_cards
from companion.rules.photo.cards import SeenCard, find_cards
from companion.rules.photo.corners import Corner

SHARPEST_TWIST = 0.7  # radians, between neighbours
SHARPEST_BEND = 1.5  # radians, in a pile's line
LONGEST_GAP = 2.8  # usual steps
LEAST_OVERLAP = 0.15  # of a card
PARTS_OVERLAP = 0.3  # of a card, between two lines that are one pile
SHORTEST_LINE = 3  # cards


@dataclass(frozen=True)
class Pile:
    cards: tuple[SeenCard, ...]
    """In the order in which they lie, from either end. A card turned sideways is at an end."""
    gaps: tuple[float, ...]
    """Between each card and the next, in usual steps: about 2 where a card is hidden between them."""

    def __str__(self) -> str:
        return write_cards(seen.card for seen in self.cards)


class _Step(NamedTuple):
    """From a corner of one card to the same corner of its neighbour."""

    start: Corner
    end: Corner
    overlap: float

    @property
    def way(self) -> complex:
        """In letters."""
        return (self.end.place - self.start.place) * 2 / (self.start.size + self.end.size)

    @property
    def twist(self) -> float:
        return cmath.phase(self.end.down / self.start.down)

    @property
    def effort(self) -> float:
        return abs(self.way) + 4 * abs(self.twist)


_Chain = list[int]
_Steps = dict[tuple[int, int], _Step]


def find_piles(corners: Sequence[Corner]) -> list[Pile]:
    """From the top of the photo down."""
    cards = find_cards(corners)
    steps: _Steps = {}
    for a, b in combinations(range(len(cards)), 2):
        if step := _step(cards[a], cards[b]):
            steps[a, b], steps[b, a] = step, _Step(step.end, step.start, step.overlap)
    chains = _gathered(_chains(len(cards), steps), cards)
    piles = [_pile(chain, cards, steps) for chain in chains]
    return sorted(piles, key=lambda pile: min(seen.position[::-1] for seen in pile.cards))


def _step(one: SeenCard, other: SeenCard) -> _Step | None:
    overlap = one.outline.share_on([other.outline])
    if overlap < LEAST_OVERLAP:
        return None
    pairs = product(one.corners, other.corners)
    steps = [_Step(start, end, overlap) for start, end in pairs if abs(start.right - end.right) < 0.8]
    return min(
        (step for step in steps if abs(step.twist) < SHARPEST_TWIST),
        key=lambda step: step.effort,
        default=None,
    )


def _chains(count: int, steps: _Steps) -> list[_Chain]:
    """Joins lines of cards end to end, the nearest first. Piles that touch stay two lines."""
    chain_of = {number: [number] for number in range(count)}
    for a, b in sorted(steps, key=lambda pair: steps[pair].effort):
        one, other = chain_of[a], chain_of[b]
        before = one if one[-1] == a else one[::-1]
        after = other if other[0] == b else other[::-1]
        if one is not other and (before[-1], after[0]) == (a, b) and _carries_on(before, after, steps):
            chain_of |= dict.fromkeys(before + after, before + after)
    return [chain for number, chain in chain_of.items() if chain[0] == number]


def _carries_on(before: _Chain, after: _Chain, steps: _Steps) -> bool:
    join = steps[before[-1], after[0]]
    sides = [[steps[pair] for pair in pairwise(end)] for end in (before[-4:], after[:4]) if len(end) > 1]
    headings = [sum(step.way for step in side) for side in sides]
    ways = combinations([join.way, *headings], 2)
    if any(abs(cmath.phase(one * other.conjugate())) > SHARPEST_BEND for one, other in ways):
        return False
    if min(len(before), len(after)) < SHORTEST_LINE:
        return True
    # Two lines are one only if the join is like their own steps.
    own = [step for side in sides for step in side]
    twist = join.twist - median(step.twist for step in own)
    is_near = abs(join.way) < LONGEST_GAP * median(abs(step.way) for step in own)
    return is_near and abs(twist) < SHARPEST_TWIST / 2


def _gathered(chains: list[_Chain], cards: list[SeenCard]) -> list[_Chain]:
    """Joins what lies in no tidy line: a card turned sideways, or the parts of an untidy pile."""

    def overlap(one: _Chain, other: _Chain) -> float:
        return max(cards[number].outline.share_on([cards[each].outline for each in other]) for number in one)

    def apart(one: int, other: int) -> float:
        return abs(cards[one].outline.centre - cards[other].outline.centre)

    def may_join(part: _Chain, pile: _Chain) -> bool:
        if len(part) < SHORTEST_LINE:
            return overlap(part, pile) > LEAST_OVERLAP
        lines = [[cards[number] for number in chain] for chain in (part, pile)]
        return overlap(part, pile) > PARTS_OVERLAP and _follow_one_another(*lines)

    gathered: list[_Chain] = []
    waiting = sorted(chains, key=len)
    while waiting:
        part, *waiting = waiting
        if piles := [pile for pile in waiting + gathered if may_join(part, pile)]:
            pile = max(piles, key=partial(overlap, part))
            ways = product((pile, pile[::-1]), (part, part[::-1]))
            before, after = min(ways, key=lambda way: apart(way[0][-1], way[1][0]))
            pile[:] = before + after
            waiting.sort(key=len)
        else:
            gathered.append(part)
    return gathered


def _follow_one_another(one: list[SeenCard], other: list[SeenCard]) -> bool:
    """Two parts of a pile meet at their ends, where two piles lie side by side or across each other."""
    nearest, next_to_it = min(
        product(one, other), key=lambda pair: abs(pair[0].outline.centre - pair[1].outline.centre)
    )
    if abs((nearest.outline.across / next_to_it.outline.across).real) < math.cos(SHARPEST_TWIST):
        return False
    down = nearest.corners[0].down
    tops, others = ([seen.outline.top(down) for seen in line] for line in (one, other))
    distances = [min(abs(top - each) for each in others) for top in tops]
    return max(distances) - min(distances) > abs(tops[0] - tops[-1]) / 2


def _pile(chain: _Chain, cards: list[SeenCard], steps: _Steps) -> Pile:
    line = [steps.get(pair) for pair in pairwise(chain)]
    usual = median([abs(step.way) for step in line if step] or [1]) or 1
    lined_up = [corner for step in line if step for corner in (step.start, step.end)]
    return Pile(
        tuple(
            replace(seen, corners=tuple(sorted(seen.corners, key=lambda corner: corner not in lined_up)))
            for seen in (cards[number] for number in chain)
        ),
        tuple(abs(step.way) / usual if step else 1 for step in line),
    )
