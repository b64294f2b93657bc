"""Corners as the networks would give them, for cards laid out by hand. Lengths are in letters."""

import cmath

from companion.rules.cards import JOKER, RANKS, SUITS, read_cards
from companion.rules.photo.corners import Corner

LETTER = 20
SPAN = 6 + 10j
# Each corner's place from the card's centre, which way up it is, and whether it is a right one.
SLOTS = {
    "top left": (-SPAN / 2, 1, False),
    "top right": (SPAN.conjugate() / 2, 1, True),
    "bottom left": (-SPAN.conjugate() / 2, -1, True),
    "bottom right": (SPAN / 2, -1, False),
}
TWO = ("top left", "bottom right")
FOUR = tuple(SLOTS)


def corner(name, centre, slot="top left", angle=0.0, sure=0.999, real=0.999):
    (card,) = read_cards(name)
    offset, way_up, right = SLOTS[slot]
    turn = cmath.rect(1, angle)
    place = (centre + offset * turn) * LETTER
    return Corner(
        x=place.real,
        y=place.imag,
        direction=cmath.phase(1j * way_up * turn),
        size=LETTER,
        right=0.99 if right else 0.01,
        centre=(centre.real * LETTER, centre.imag * LETTER),
        real=real,
        ranks=[sure if rank == card.rank else (1 - sure) / 13 for rank in (*RANKS, JOKER.rank)],
        suits=[0.25 if card == JOKER else float(suit == card.suit) for suit in SUITS],
    )


def whole(name, centre, slots=TWO, angle=0.0):
    return [corner(name, centre, slot, angle) for slot in slots]


def column(names, start=0j, slots=TWO, angle=0.0):
    """A dash stands for a card that shows no corner."""
    *covered, last = names.split()
    step = cmath.rect(2.5, angle) * 1j
    tops = [slot for slot in slots if slot.startswith("top")]
    corners = [
        c for n, name in enumerate(covered) if name != "-" for c in whole(name, start + n * step, tops, angle)
    ]
    return corners + whole(last, start + len(covered) * step, slots, angle)


def fan(names, pivot=0j):
    *covered, last = names.split()
    centres = [pivot + cmath.rect(7, 0.12 * n) * -1j for n in range(len(covered) + 1)]
    corners = [corner(name, centres[n], angle=0.12 * n) for n, name in enumerate(covered)]
    return corners + whole(last, centres[-1], FOUR, 0.12 * len(covered))
