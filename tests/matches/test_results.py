"""Results, dates and replaced players, as programs use them, and through both exports."""

import json

import pytest

from companion.matches.identities import rename_player
from companion.matches.steps import Steps
from companion.matches.undo import undo
from tests.driver import BURRACO_HAND, Club
from tests.transfer.files import exported, imported, matches, on_match, rows_of

TWO = [["Ada"], ["Bo"]]


def post(club, **fields):
    return club.call("POST", "matches", {"game": "burraco", "sides": TWO} | fields)


def patch(club, match, **fields):
    return club.call("PATCH", f"matches/{match['id']}", fields)


def undone(club, match):
    on_match(club, match, lambda row: undo(row, Steps(row).to_undo.version))
    return club.read(match)


@pytest.mark.parametrize(
    ("given", "state", "winner", "totals"),
    [
        ({"result": [1450, 2105]}, "won", 1, [1450, 2105]),
        ({"result": [1450, 2105], "winner": 0}, "won", 0, [1450, 2105]),
        ({"result": [900, 900]}, "drawn", None, [900, 900]),
        ({"winner": 0}, "won", 0, [0, 0]),
        ({"wins": [260, 251]}, "ended", None, [0, 0]),
    ],
)
def test_a_result_is_finished_and_takes_no_hand(club, given, state, winner, totals):
    match = post(club, **given).json
    assert (match["state"], match["winner"], match["totals"], match["hands"]) == (state, winner, totals, [])
    assert club.call("POST", f"matches/{match['id']}/hands", {"written": [5, 0]}).status_code == 409
    assert patch(club, match, state="running").json == match


@pytest.mark.parametrize(
    ("given", "field"),
    [
        ({"result": [1]}, "result"),
        ({"result": []}, "result"),
        ({"winner": 2}, "winner"),
        ({"wins": [1, 2], "winner": 0}, "wins"),
        ({"started_at": "yesterday"}, "started_at"),
    ],
)
def test_a_result_that_does_not_fit_is_refused(club, given, field):
    answer = post(club, **given)
    assert (answer.status_code, answer.json["error"]["field"]) == (422, field)


def test_a_result_is_stored_once_even_after_it_was_corrected(club):
    sent = {"id": "one", "result": [2105, 1450], "started_at": "2019-03-01T20:00:00+01:00"}
    match = post(club, **sent).json
    assert match["started_at"].startswith("2019-03-01T19:00:00")
    assert patch(club, match, result=[1450, 2105], started_at="2020-01-01").json["winner"] == 1
    assert post(club, **sent).status_code == 200
    assert post(club, **sent | {"result": [1, 2]}).status_code == 409
    assert post(club, **sent | {"started_at": "2018-01-01"}).status_code == 409
    assert undone(club, match) | {"version": 1} == match


def test_a_match_with_hands_takes_a_date_but_no_result(club):
    match = club.start(hands=[BURRACO_HAND])
    assert patch(club, match, result=[1, 2]).status_code == 409
    assert patch(club, match, dated=False).json["dated"] is False
    assert "dated" not in patch(club, match, started_at="2020-01-01").json


def test_a_replaced_player_keeps_their_hands_and_comes_back_with_undo(club):
    match = club.start(sides=TWO, hands=[{"id": "first", "written": [5, 0]}])
    bo = match["players"][1][0]
    assert patch(club, match, replace={"seat": 1, "name": "ada"}).status_code == 422
    for _ in range(2):
        changed = patch(club, match, replace={"seat": 1, "name": "Cy"}).json
    assert changed["sides"] == [["Ada"], ["Cy"]]
    assert changed["replaced"] == [{"seat": 1, "name": "Bo", "player": bo, "hands": ["first"]}]
    with club.app.app_context():
        rename_player(club.pk, bo, "Bob")
    assert club.read(match)["replaced"][0]["name"] == "Bob"
    back = undone(club, match)
    assert (back["players"], "replaced" in back) == (match["players"], False)


@pytest.mark.parametrize("form", ["json", "csv"])
def test_all_of_it_comes_back_from_an_export(club, form):
    for given in ({"result": [5, 9]}, {"result": [5, 9], "winner": 0}, {"winner": 1}, {"result": [0, 0]}):
        post(club, **given)
    patch(club, post(club, wins=[260, 251], dated=False).json, wins=[261, 251], started_at="2020-01-01")
    played = club.start(sides=TWO, hands=[BURRACO_HAND], dated=False)
    club.play(patch(club, played, replace={"seat": 0, "name": "Cy"}).json, BURRACO_HAND)
    other = Club(club.app)
    assert imported(other, exported(club, form)).warnings == []
    assert matches(other) == matches(club)
    assert exported(other, form) == exported(club, form)


@pytest.mark.parametrize(
    "change", [{"started_at": "2020-01-01"}, {"dated": False}, {"replace": {"seat": 0, "name": "Eva"}}]
)
def test_an_export_is_format_1_until_it_holds_more(club, change):
    match = club.start(hands=[BURRACO_HAND], started_at="2019-01-01")
    assert json.loads(exported(club))["format"] == 1
    assert not any(word in exported(club) for word in (b"dated", b"replaced", b"result", b"wins"))
    patch(club, match, **change)
    undone(club, match)
    assert json.loads(exported(club))["format"] == 2
    assert "dated" not in rows_of(exported(club, "csv"))[0]
