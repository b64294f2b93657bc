"""Corners as the networks would give them, for cards laid out by hand. Lengths are in letters."""

import cmath
import math

import pytest

from companion.rules.cards import JOKER, RANKS, SUITS, read_cards
from companion.rules.photo.corners import Corner
from companion.rules.photo.piles import find_piles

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


def read(corners):
    """Each pile from the end that sorts first, since either end may come first."""
    piles = [str(pile).split() for pile in find_piles(corners)]
    return sorted(" ".join(min(pile, pile[::-1])) for pile in piles)


def test_no_corners_are_no_piles():
    assert find_piles([]) == []


@pytest.mark.parametrize("slots", [("top left",), ("top left", "top right"), TWO, FOUR])
def test_a_card_counts_once_however_many_corners_show(slots):
    assert read(whole("9H", 0j, slots)) == ["9H"]


@pytest.mark.parametrize("slots", [TWO, FOUR])
@pytest.mark.parametrize("angle", [0, 1, math.pi, -2])
def test_copies_count_twice_in_columns_that_touch(slots, angle):
    beside = cmath.rect(7.5, angle)
    corners = column("KH KH KS KS", 0j, slots, angle) + column("JK KD KD", beside, slots, angle)
    assert read(corners) == ["JK KD KD", "KH KH KS KS"]


def test_fans_that_overlap_are_parted():
    assert read(fan("3C 4C 5C 6C 7C") + fan("8D 8D 8H 8S", 1 + 6j)) == ["3C 4C 5C 6C 7C", "8D 8D 8H 8S"]


def test_a_card_turned_sideways_ends_its_pile():
    corners = column("3H 4H 5H 6H 7H 8H") + whole("9H", 15j, angle=math.pi / 2)
    assert read(corners) == ["3H 4H 5H 6H 7H 8H 9H"]


def test_a_hidden_card_leaves_a_double_gap():
    (pile,) = find_piles(column("3H 4H - 6H 7H"))
    assert pile.gaps == pytest.approx((1, 2, 1))


def test_a_card_is_marked_at_the_corner_that_lines_up():
    (pile,) = find_piles(column("3H 4H 5H", slots=FOUR)[::-1])
    assert len({round(seen.position[0]) for seen in pile.cards}) == 1


def test_a_clear_corner_settles_a_smudged_one():
    (pile,) = find_piles([corner("8S", 0j, sure=0.5), corner("3S", 0j, "bottom right")])
    assert (str(pile), pile.cards[0].doubtful) == ("3S", False)


@pytest.mark.parametrize("doubt", [{"sure": 0.6}, {"real": 0.7}])
def test_a_guess_is_doubtful(doubt):
    (pile,) = find_piles([corner("2S", -2.5j, **doubt), *column("3S 4S")])
    assert {str(seen.card): seen.doubtful for seen in pile.cards} == {"2S": True, "3S": False, "4S": False}


def test_clutter_is_no_card():
    assert read([*whole("AS", 0j), corner("7D", 30 + 0j, real=0.2)]) == ["AS"]
