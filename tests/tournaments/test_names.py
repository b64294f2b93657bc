"""An evening's entrants and its tables' seats stay in step."""

import pytest

from companion.matches.identities import rename_player, split_player
from companion.tournaments.entrants import substitute
from companion.tournaments.rounds import swap_seats
from tests.driver import BURRACO_HAND
from tests.evenings import Torneo


def test_a_players_page_follows_a_swap(club):
    torneo = Torneo(club, 4)
    player = club.client_with(torneo.code("entrant", 1))
    assert "Table 1" in player.get(f"{torneo.url}/entrants/1").text
    torneo.do(swap_seats, 1, 1, 3)
    assert "Table 2" in player.get(f"{torneo.url}/entrants/1").text


@pytest.mark.parametrize(
    "change",
    [
        {"sides": [["A", "B"], ["C", "D"]]},
        {"replace": {"seat": 0, "name": "Eve"}},
        {"rules": {"hands": None}},
    ],
)
def test_a_table_has_no_names_or_rules_of_its_own(club, change):
    match = Torneo(club, 4).match(1)
    answer = club.call("PATCH", f"matches/{match['id']}", change)
    assert (answer.status_code, answer.json["error"]["code"]) == (409, "set_by_the_evening")
    assert "/options/names" not in club.client.get(f"/matches/{match['id']}/options").text


def test_undo_at_the_table_does_not_take_a_substitute_back(club):
    torneo = Torneo(club, 4)
    match = club.play(torneo.match(1), BURRACO_HAND)
    torneo.do(substitute, 1, ["Zoe", "Bo"])
    assert 'class="undo"' not in club.client.get(f"/matches/{match['id']}").text
    assert club.read(match)["sides"][0] == ["Zoe", "Bo"]


def test_an_entrant_who_has_not_sat_yet_is_renamed_too(club):
    torneo = Torneo(club, 5)
    name, partner = torneo.read()["entrants"][4]["names"]
    match = club.start(sides=[[name], ["Zoe"]])
    with club.app.app_context():
        rename_player(club.pk, match["players"][0][0], "Nonna")
    assert torneo.read()["entrants"][4]["names"] == ["Nonna", partner]


def test_giving_one_table_to_someone_else_leaves_the_entrant(club):
    torneo = Torneo(club, 4).finish_round()
    first = torneo.match(1)
    torneo.seat(2)
    with club.app.app_context():
        split_player(club.pk, first["players"][0][0], [first["id"]], "Zoe")
    assert torneo.read()["entrants"][0]["names"] == ["Ada", "Bo"]
