import pytest

from companion.web.api import tournament_routes
from tests.evenings import Torneo, field

OPENING = {
    "id": "friday",
    "name": "Friday",
    "game": "burraco",
    "entrants": field(5),
    "rounds": ["mitchell", "danish"],
}


def refusal(answer):
    return answer.status_code, answer.json["error"]["code"]


def test_an_evening_from_its_entries_to_its_final_standings(club):
    torneo = Torneo(club, seated=False)
    new = torneo.read()
    assert (new["state"], new["rounds"], new["entrants"][0]) == (
        "running",
        [],
        {"number": 1, "names": ["Ada", "Bo"]},
    )
    assert [(each["rank"], each["entrant"]) for each in new["standings"]] == [(1, n) for n in range(1, 6)]

    [first] = torneo.seat(1)["rounds"]
    assert [(each["sides"], each["totals"]) for each in first["tables"]] == [
        ([[1], [2]], None),
        ([[3], [4]], None),
    ]
    assert (first["resting"], torneo.match()["sides"], torneo.match()["rules"]["hands"]) == ([5], field(2), 4)
    assert torneo.call("POST", "/rounds", {"number": 1}).status_code == 200

    after = torneo.slip(1, 1, 1540, 920)
    assert after["rounds"][0]["tables"][0]["victory_points"] == [13, 7]
    leader = {"rank": 1, "entrant": 1, "victory_points": 13, "match_points": 620, "total": 1540, "wins": 1}
    assert after["standings"][0] == leader
    assert refusal(torneo.call("POST", "/rounds", {"number": 2})) == (409, "results_missing")

    torneo.slip(1, 2, 0, 2100)
    second = torneo.seat(2)["rounds"][1]
    assert ([each["sides"] for each in second["tables"]], second["resting"]) == (
        [[[4], [1]], [[5], [2]]],
        [3],
    )
    assert torneo.finish_round().read()["state"] == "finished"
    assert torneo.scores() == {4: 31, 5: 24, 1: 22, 2: 15, 3: 12}
    assert refusal(torneo.call("POST", "/rounds", {"number": 3})) == (409, "past_the_last_round")


def test_hands_give_a_result_that_counts_once_it_is_confirmed_and_a_slip_stands_over_them(club):
    torneo = Torneo(club, 2, rules={"hands": 2})
    club.play(torneo.match(), {"written": [300, 0]}, {"written": [0, 100]})
    assert (torneo.tables()[0]["totals"], torneo.scores()) == ([300, 100], {1: 0, 2: 0})
    torneo.slip(1, 1, 300, 100)
    assert (torneo.scores(), "result" in torneo.match()) == ({1: 12, 2: 8}, False)
    torneo.slip(1, 1, 100, 300)
    match = torneo.match()
    assert (torneo.scores(), match["totals"], match["winner"], len(match["hands"])) == (
        {2: 12, 1: 8},
        [100, 300],
        1,
        2,
    )


def test_single_players_at_pinochle_each_get_their_sides_total(club):
    torneo = Torneo(club, 5, ["partners"], game="pinochle")
    after = torneo.slip(1, 1, 700, 450)
    [table] = after["rounds"][0]["tables"]
    assert (table["sides"], table["victory_points"]) == ([[1, 2], [3, 4]], None)
    assert torneo.scores("total") == {1: 700, 2: 700, 5: 700, 3: 450, 4: 450}
    assert set(torneo.scores().values()) == {None}


def test_a_retry_gets_the_first_draw_and_other_details_clash(club):
    drawn = OPENING | {"entrants": field(30), "draw": True}
    first, again = (club.call("POST", "tournaments", drawn) for _ in range(2))
    assert (first.status_code, again.status_code, again.json) == (201, 200, first.json)
    names = [each["names"] for each in first.json["entrants"]]
    assert names != field(30)
    assert sorted(names) == sorted(field(30))
    assert refusal(club.call("POST", "tournaments", OPENING)) == (409, "id_taken")


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"name": " "}, "evening_needs_name"),
        ({"entrants": []}, "too_few_entrants"),
        ({"entrants": field(1)}, "too_few_entrants"),
        ({"entrants": field(3, 1), "rounds": ["partners"]}, "too_few_entrants"),
        ({"entrants": field(401)}, "too_many_items"),
        ({"entrants": [["Ada", "Bo"], ["Cy"]]}, "pair_needs_two"),
        ({"entrants": [["Ada", "Bo"], ["Cy", "ada"]]}, "entered_twice"),
        ({"rounds": []}, "evening_needs_rounds"),
        ({"rounds": ["partners"]}, "system_misfit"),
        ({"rounds": ["howell"]}, "not_a_choice"),
        ({"rules": {"hands": 5}}, "round_length"),
        ({"game": "pinochle", "rules": {"preset": "cutthroat"}}, "cutthroat_needs_three"),
        ({"terms": {"minutes": 0}}, "too_small"),
    ],
)
def test_what_makes_no_evening_is_refused(club, change, code):
    assert refusal(club.call("POST", "tournaments", OPENING | change)) == (422, code)
    assert club.call("GET", "tournaments").json == {"tournaments": [], "next": None}


def test_results_and_rounds_that_are_not_there_are_refused(club):
    torneo, slip = Torneo(club, rounds=["swiss"] * 3).finish_round(), {"totals": [1, 0]}
    assert refusal(torneo.call("PUT", "/rounds/2/tables/1/result", slip)) == (404, "no_such_round")
    assert refusal(torneo.call("PUT", "/rounds/1/tables/3/result", slip)) == (404, "no_such_table")
    assert refusal(torneo.call("PUT", "/rounds/1/tables/1/result", {"totals": []})) == (422, "one_per_side")
    assert refusal(torneo.call("POST", "/rounds", {"number": 3})) == (409, "round_too_far")
    assert refusal(club.call("DELETE", f"matches/{torneo.match()['id']}")) == (409, "belongs_to_evening")


def test_the_list_comes_in_pages(club, monkeypatch):
    monkeypatch.setattr(tournament_routes, "PAGE", 2)
    ids = [Torneo(club, seated=False).id for _ in range(3)]
    first = club.call("GET", "tournaments").json
    second = club.client.get(first["next"]).json
    assert [each["id"] for each in first["tournaments"] + second["tournaments"]] == ids[::-1]
    assert second["next"] is None
