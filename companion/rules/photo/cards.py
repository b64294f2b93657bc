"""Which corners belong to one physical card."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import NamedTuple

from companion.rules.cards import Card
from companion.rules.photo.context import in_context
from companion.rules.photo.corners import Corner
from companion.rules.photo.outlines import Outline, outline_of, usual_span

SURE = 0.9
LEAST_REAL = 0.5
MISREAD = 0.0005
"""The chance that a corner is another card's, however sure the network is."""
NEVER = -20.0
IN_PLACE = 4.5
"""The logarithm of the odds that two corners share a card, if they lie just as one card's would."""
SAME_READING = 150
"""By how much those odds grow when both say the same."""
OTHER_READING = 0.015
"""What is left of them when the two clearly differ."""
WRONG_SIDE = 0.01
"""The chance that a left corner is taken for a right one, however sure the network is."""


class Candidate(NamedTuple):
    card: Card
    chance: float


@dataclass(frozen=True)
class SeenCard:
    candidates: tuple[Candidate, ...]
    """What it may be, the likeliest first. Never empty."""
    corners: tuple[Corner, ...]
    """The first is the one that lines up with the rest of its pile."""
    real: float
    """The chance that it is a card of its own: neither clutter nor a further corner of another card."""
    outline: Outline

    @property
    def card(self) -> Card:
        return self.candidates[0].card

    @property
    def doubtful(self) -> bool:
        return min(self.candidates[0].chance, self.real) < SURE

    @property
    def position(self) -> tuple[float, float]:
        """Where to mark it on the photo."""
        return self.corners[0].x, self.corners[0].y


def find_cards(corners: Sequence[Corner]) -> list[SeenCard]:
    if not corners:
        return []
    corners = in_context(corners)
    span = usual_span(corners)
    groups = _grouped(corners, span)
    cards = [
        SeenCard(_candidates(group), tuple(group), _real(group), outline_of(group, span)) for group in groups
    ]
    return [seen for seen in cards if seen.real > LEAST_REAL]


def _grouped(corners: Sequence[Corner], span: complex) -> list[list[Corner]]:
    """The best fits are joined first, so each of two copies keeps its own corners."""
    numbers = range(len(corners))
    odds = {(a, b): _odds_of_one_card(corners[a], corners[b], span) for a, b in combinations(numbers, 2)}
    group_of: dict[int, tuple[int, ...]] = {number: (number,) for number in numbers}
    for a, b in sorted((pair for pair in odds if odds[pair] > 0), key=lambda pair: -odds[pair]):
        one, other = group_of[a], group_of[b]
        if one != other and sum(odds[min(pair), max(pair)] for pair in product(one, other)) > 0:
            group_of |= dict.fromkeys(one + other, one + other)
    return [[corners[number] for number in group] for group in dict.fromkeys(group_of.values())]


def _odds_of_one_card(one: Corner, other: Corner, span: complex) -> float:
    """The logarithm of the odds that two corners are on one card, by where they lie and what they say."""
    if abs(one.place - other.place) > 1.6 * abs(span) * max(one.size, other.size):
        return NEVER
    turn = other.down / one.down
    opposite = turn.real < 0
    twist = cmath.phase(-turn if opposite else turn)
    letter = (one.size + other.size) / 2
    offset = (other.place - one.place) / (one.across * cmath.rect(letter, twist / 2))

    # Each way that two corners can share a card: where the other would be, and whether each is a right one.
    across, down = span.real, span.imag * 1j
    on_one_side = max(one.right, other.right) < WRONG_SIDE or min(one.right, other.right) > 1 - WRONG_SIDE
    if not opposite and (on_one_side or abs(offset.real) < across / 2):
        # Both would be the same corner of it, so alike as they are, they are of two copies.
        return -math.inf
    if opposite:
        ways = [(span, False, False), (down - across, True, True), (down, False, True), (down, True, False)]
    else:
        ways = [(across, False, True), (-across, True, False)]
    fit = max(
        _penalty(abs(cmath.log(offset / expected or 1e-9)), usual=0.09, steepness=2.7)
        + _side(one, is_right)
        + _side(other, other_is_right)
        for expected, is_right, other_is_right in ways
    )
    fit += _penalty(twist, usual=0.2, steepness=2.5)
    fit += _penalty(math.log(one.size / other.size), usual=0.3, steepness=2)
    return max(IN_PLACE + fit + math.log(SAME_READING * one.likeness(other) + OTHER_READING), NEVER)


def _penalty(error: float, usual: float, steepness: float) -> float:
    """Grows slowly for large errors, since a slanted photo bends a card's shape."""
    return -steepness * math.log1p((error / usual) ** 2)


def _side(corner: Corner, is_right: bool) -> float:
    return math.log(WRONG_SIDE + (corner.right if is_right else 1 - corner.right))


def _candidates(corners: Sequence[Corner]) -> tuple[Candidate, ...]:
    readings = [corner.chances() for corner in corners]
    weights = {
        card: math.prod(
            (reading[card] + MISREAD / 52) ** corner.real
            for reading, corner in zip(readings, corners, strict=True)
        )
        for card in readings[0]
    }
    total = sum(weights.values())
    likeliest = sorted(weights, key=lambda card: -weights[card])[:6]
    return tuple(Candidate(card, weights[card] / total) for card in likeliest)


def _real(corners: Sequence[Corner]) -> float:
    return 1 - math.prod(1 - corner.real for corner in corners)
