import cmath
import math

import pytest

from companion.rules.photo.outlines import usual_span
from companion.rules.photo.piles import find_piles
from tests.rules.photo.laying import FOUR, SPAN, TWO, column, corner, fan, whole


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


def test_a_card_is_measured_though_the_network_guesses_it_far_too_large():
    def astray(each):
        x, y = each.centre
        return each.model_copy(update={"centre": (x + 0.8 * (x - each.x), y + 0.55 * (y - each.y))})

    assert usual_span([astray(each) for each in column("5H 6H 7H 8H")]) == pytest.approx(SPAN)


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


def test_a_card_that_sticks_out_of_its_pile_stays_in_it():
    corners = [*column("3H 4H 5H 6H"), *whole("7H", 3 + 11j, angle=-0.9)]
    assert read(corners) == ["3H 4H 5H 6H 7H"]


def test_piles_that_lie_across_each_other_stay_two():
    corners = column("3H 4H 5H 6H") + column("9S 9D 9C", 9 + 4j, angle=math.pi / 2)
    assert read(corners) == ["3H 4H 5H 6H", "9C 9D 9S"]


@pytest.mark.parametrize("step", [1.5, 4, 5])
def test_two_copies_in_a_row_count_twice_though_all_their_left_corners_show(step):
    covered = whole("7H", 0j, ("top left", "bottom left"))
    sure = [
        each.model_copy(update={"right": round(each.right)})
        for each in (*covered, *whole("7H", step + 0j, FOUR))
    ]
    assert sum(len(pile.cards) for pile in find_piles(sure)) == 2
