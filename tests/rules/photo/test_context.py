from companion.rules.photo.context import in_context
from tests.rules.photo.laying import FOUR, LETTER, column, corner, fan


def changed(found, **fields):
    return found.model_copy(update=fields)


def test_a_letter_of_another_size_than_its_neighbours_is_clutter():
    stray = corner("7D", 20 + 0j, real=0.9)
    *_, alike = in_context([*column("3H 4H 5H"), stray])
    *_, larger = in_context([*column("3H 4H 5H"), changed(stray, size=2 * LETTER)])
    assert larger.real < 0.5 < alike.real


def test_a_corner_that_names_no_card_is_clutter():
    (named,) = in_context([corner("7D", 0j, real=0.8)])
    (unnamed,) = in_context([corner("7D", 0j, real=0.8, sure=0.4)])
    assert unnamed.real < 0.5 < named.real


def test_the_corners_of_a_fan_are_on_one_side():
    corners = fan("3C 4C 5C 6C 7C")
    corners[2] = changed(corners[2], right=0.6)
    assert in_context(corners)[2].right < 0.5


def test_a_right_corner_needs_a_deck_with_four():
    unsure = changed(corner("7D", 30 + 0j), right=0.7)
    *_, among_two = in_context([*column("3H 4H 5H"), unsure])
    *_, among_four = in_context([*column("3H 4H 5H", slots=FOUR), unsure])
    assert among_two.right == 0
    assert among_four.right > 0.5


def test_a_faint_joker_counts_where_it_lies_in_a_piles_line():
    *_, in_line = in_context([*column("3H 4H 5H"), corner("JK", -2.5j, real=0.3)])
    *_, astray = in_context([*column("3H 4H 5H"), corner("JK", 3 + 4j, real=0.3)])
    assert astray.real < 0.5 < in_line.real


def test_a_jokers_word_may_be_larger_than_the_letters():
    word = changed(corner("JK", 20 + 0j, real=0.9), size=1.5 * LETTER)
    assert in_context([*column("3H 4H 5H"), word])[-1].real > 0.5
