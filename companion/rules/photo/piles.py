"""Which cards lie on one another, and in what order."""

import cmath
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise, product
from statistics import median
from typing import NamedTuple

from companion.rules.cards import write_cards
from companion.rules.photo.cards import SeenCard, find_cards
from companion.rules.photo.corners import Corner

SHARPEST_TWIST = 0.7  # radians, between neighbours
SHARPEST_BEND = 1.4  # radians, in a pile's line
LONGEST_GAP = 2.8  # usual steps
LEAST_OVERLAP = 0.15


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

    @property
    def way(self) -> complex:
        """In letters."""
        return (self.end.place - self.start.place) * 2 / (self.start.size + self.end.size)

    @property
    def effort(self) -> float:
        return abs(self.way) + 4 * abs(cmath.phase(self.end.down / self.start.down))


_Chain = list[int]
_Steps = dict[tuple[int, int], _Step]


def find_piles(corners: Sequence[Corner]) -> list[Pile]:
    """From the top of the photo down."""
    cards = find_cards(corners)
    steps: _Steps = {}
    for a, b in combinations(range(len(cards)), 2):
        if step := _step(cards[a], cards[b]):
            steps[a, b], steps[b, a] = step, _Step(step.end, step.start)
    chains = _with_strays(_chains(len(cards), steps), cards)
    piles = [_pile(chain, cards, steps) for chain in chains]
    return sorted(piles, key=lambda pile: min(seen.position[::-1] for seen in pile.cards))


def _step(one: SeenCard, other: SeenCard) -> _Step | None:
    if abs(one.outline.centre - other.outline.centre) > abs(one.outline.size):
        return None
    steps = [
        _Step(start, end)
        for start, end in product(one.corners, other.corners)
        if abs(cmath.phase(end.down / start.down)) < SHARPEST_TWIST and abs(start.right - end.right) < 0.8
    ]
    if not steps or one.outline.share_on([other.outline]) < LEAST_OVERLAP:
        return None
    return min(steps, key=lambda step: step.effort)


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
    way = steps[before[-1], after[0]].way
    beside = [steps[pair].way for pair in (*pairwise(before[-2:]), *pairwise(after[:2]))]
    if any(abs(cmath.phase(way * other.conjugate())) > SHARPEST_BEND for other in beside):
        return False
    lengths = [abs(steps[pair].way) for pair in (*pairwise(before), *pairwise(after))]
    return min(len(before), len(after)) < 3 or abs(way) < LONGEST_GAP * median(lengths)


def _with_strays(chains: list[_Chain], cards: list[SeenCard]) -> list[_Chain]:
    """A card that is in no line, such as one turned sideways, goes to the pile that it overlaps most."""
    for stray in [chain for chain in chains if len(chain) == 1]:
        outline = cards[stray[0]].outline
        others = [chain for chain in chains if chain is not stray]
        shares = [outline.share_on([cards[number].outline for number in chain]) for chain in others]
        if len(stray) == 1 and max(shares, default=0) > LEAST_OVERLAP:
            pile = others[shares.index(max(shares))]
            to_first, to_last = (
                abs(cards[end].outline.centre - outline.centre) for end in (pile[0], pile[-1])
            )
            pile.insert(0 if to_first < to_last else len(pile), stray[0])
            chains = others
    return chains


def _pile(chain: _Chain, cards: list[SeenCard], steps: _Steps) -> Pile:
    line = [steps.get(pair) for pair in pairwise(chain)]
    usual = median([abs(step.way) for step in line if step] or [1]) or 1
    lined_up = [corner for step in line if step for corner in step]
    return Pile(
        tuple(
            replace(seen, corners=tuple(sorted(seen.corners, key=lambda corner: corner not in lined_up)))
            for seen in (cards[number] for number in chain)
        ),
        tuple(abs(step.way) / usual if step else 1 for step in line),
    )
