from companion.matches.changing import change_match
from tests.driver import PAIRS


def test_renaming_a_seat_leaves_other_matches_alone(start):
    earlier, match = start(), start()
    change_match(match, {"sides": [["Ed", "Bo"], ["Cy", "Di"]]})
    assert match.players[0][0] != earlier.players[0][0]
    assert (match.players[1], earlier.sides) == (earlier.players[1], PAIRS)


def test_a_new_players_spelling_can_be_put_right(start):
    match = start(sides=[["ada"], ["bo"]])
    change_match(match, {"sides": [["Ada"], ["bo"]]})
    assert match.sides == [["Ada"], ["bo"]]


def test_a_match_that_new_rules_reopen_can_be_ended_in_the_same_change(start):
    match = start(hands=[{"written": [2005, 0]}])
    change_match(match, {"rules": {"target": 3000}, "state": "ended"})
    assert match.state == "ended"
