import pytest

from companion.matches.players import near_twins


def test_players_are_recognised_and_two_of_one_name_are_two(start):
    first = start(sides=[["Øy", "Maria"], ["maria", ""]]).players
    second = start(sides=[[" øY "], ["MARIA"]]).players
    assert second == [[first[0][0]], [first[0][1]]]
    assert first[1][0] not in (None, first[0][1])
    assert first[1][1] is None


def test_any_apostrophe_makes_the_same_name(start):
    assert start(sides=[["D'Amico"], ["Bo"]]).players == start(sides=[["D’Amico"], ["Bo"]]).players


KNOWN = ["Monti", "Di", "Ada", "Niccolò", "D'Amico", "Maria R", "Player 1", "Øyvind", "Kari"]


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        *[(name, "Monti") for name in ("Monty", "Mnoti", "Montie", "Moti")],
        ("Dii", "Di"),
        ("Nicolo", "Niccolò"),
        ("Damico", "D'Amico"),
        ("Oyvind", "Øyvind"),
        *[
            (name, None)
            for name in ("monti", "D’Amico", "Ida", "Bo", "Maria B", "Player 2", "Monti 2", "", "♥")
        ],
    ],
)
def test_a_near_twin_is_one_slip_from_a_known_name(name, twin):
    assert near_twins([name], KNOWN).get(name) == twin
