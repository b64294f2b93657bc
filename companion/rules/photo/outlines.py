"""How large the photo's cards are, and so where a card lies when only its corners show."""

from collections.abc import Sequence
from itertools import product
from statistics import median
from typing import NamedTuple

from companion.rules.photo.corners import Corner

MARGINS = 1.5 + 2j
"""What a card measures beyond the middles of its letters, across and down, in letters."""
GUESS_ERROR = 1.6
"""The factor by which the network may misjudge a card's size."""
WIDTH_ERROR = 2
"""Width is guessed worst, and opposite corners that are a card's height apart vouch for a narrower one."""


class Outline(NamedTuple):
    centre: complex
    across: complex
    """A step of one pixel along its top edge, whichever end that is."""
    size: complex
    """Its width and height, in pixels."""

    def top(self, down: complex) -> complex:
        """The middle of the short edge that is at the top when `down` points down."""
        own = self.across * 1j
        return self.centre - (own if (own / down).real > 0 else -own) * self.size.imag / 2

    def holds(self, place: complex) -> bool:
        offset = (place - self.centre) / self.across
        return abs(offset.real) < self.size.real / 2 and abs(offset.imag) < self.size.imag / 2

    def share_on(self, others: Sequence["Outline"]) -> float:
        """How much of this card lies on or under the others."""
        near = [other for other in others if abs(other.centre - self.centre) < abs(self.size)]
        if not near:
            return 0
        shares = (-0.4, -0.2, 0, 0.2, 0.4)
        offsets = [complex(x * self.size.real, y * self.size.imag) for x, y in product(shares, shares)]
        places = [self.centre + offset * self.across for offset in offsets]
        return sum(any(other.holds(place) for other in near) for place in places) / len(places)


def usual_span(corners: Sequence[Corner]) -> complex:
    """From a card's top left letter to its bottom right one, in letters.

    Cards that show two corners give it exactly. The network's guesses stand in where none does.
    """
    sure = [corner for corner in corners if corner.real > 0.9] or corners
    guesses = [2 * corner.towards(complex(*corner.centre)) for corner in sure]
    width, height = median(abs(guess.real) for guess in guesses), median(guess.imag for guess in guesses)
    widths, heights = [], []
    for one in sure:
        across, down = [], []
        for other in sure:
            turn = (one.down / other.down).real
            if abs(turn) > 0.95 and one.likeness(other) > 0.8:
                offset = one.towards(other.place) * 2 * one.size / (one.size + other.size)
                is_tall = _about(offset.imag, height)
                narrower = WIDTH_ERROR if is_tall and turn < 0 else GUESS_ERROR
                is_wide = _about(abs(offset.real), width, narrower)
                if is_wide and (is_tall if turn < 0 else abs(offset.imag) < 1):
                    across.append(abs(offset.real))
                if is_tall and turn < 0 and (is_wide or abs(offset.real) < 1):
                    down.append(offset.imag)
        # Any that is further off is on a second copy.
        widths += sorted(across)[:1]
        heights += sorted(down)[:1]
    return complex(max(median(widths or [width]), 1), max(median(heights or [height]), 1))


def _about(length: float, guess: float, narrower: float = GUESS_ERROR) -> bool:
    return guess / narrower < length < guess * GUESS_ERROR


def outline_of(corners: Sequence[Corner], span: complex) -> Outline:
    """Of the card that has these corners."""
    first = corners[0]
    down = sum(corner.down if (corner.down / first.down).real > 0 else -corner.down for corner in corners)
    letter = sum(corner.size for corner in corners) / len(corners)
    halves = [(-span.conjugate() if corner.right > 0.5 else span) / 2 for corner in corners]
    centres = [
        corner.place + half * letter * corner.across for corner, half in zip(corners, halves, strict=True)
    ]
    return Outline(sum(centres) / len(centres), down / abs(down) * -1j, (span + MARGINS) * letter)
