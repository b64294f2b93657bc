"""What happens at real evenings."""

import pytest

from companion.history.season import season_of
from companion.matches.bin import empty_bin, move_evening
from companion.matches.identities import rename_player
from companion.rules import Refused
from companion.store.database import now
from companion.tournaments.entrants import add_entrant, add_penalty, remove_penalty, set_left, substitute
from companion.tournaments.results import mark_absent, reopen_table
from companion.tournaments.rounds import swap_seats, take_back_round
from companion.tournaments.starting import change_tournament
from tests.evenings import Torneo

HAND = {"written": [1200, 200]}


def seating(torneo):
    round = torneo.read()["rounds"][-1]
    return [(*table["sides"][0], *table["sides"][1]) for table in round["tables"]], round["resting"]


def test_a_late_pair_fills_the_incomplete_table_and_stays_there(club):
    torneo = Torneo(club, rounds=["mitchell"] * 2)
    torneo.do(add_entrant, ["Late", "Later"])
    assert seating(torneo) == ([(1, 2), (3, 4), (6, 5)], [])
    torneo.finish_round().seat(2)
    assert seating(torneo) == ([(1, 5), (3, 2), (6, 4)], [])


def test_or_it_joins_at_the_next_round_with_nothing_for_those_missed(club):
    torneo = Torneo(club, rounds=["mitchell"] * 2).finish_round()
    torneo.do(add_entrant, ["Late", "Later"])
    assert (torneo.scores()[5], torneo.scores()[6]) == (12, 0)
    torneo.seat(2)
    assert seating(torneo) == ([(1, 5), (3, 2), (6, 4)], [])
    with pytest.raises(Refused, match="entered_elsewhere"):
        torneo.do(add_entrant, ["ada", "New"])


def test_a_no_show_is_no_win_in_the_statistics_and_can_be_taken_back(club):
    torneo = Torneo(club, 2)
    torneo.do(mark_absent, 1, 1, 2)
    assert (torneo.scores(), torneo.scores("match_points")) == ({1: 12, 2: 0}, {1: 305, 2: -305})
    assert (torneo.match()["state"], torneo.tables()[0]["victory_points"]) == ("ended", [12, 0])
    torneo.do(reopen_table, 1, 1)
    assert (torneo.match()["state"], torneo.scores()) == ("running", {1: 0, 2: 0})


def test_a_pair_that_goes_home_ends_its_table_and_is_seated_no_more(club):
    torneo = Torneo(club)
    club.play(torneo.match(), HAND)
    torneo.do(set_left, 2, True)
    torneo.finish_round().seat(2)
    assert (torneo.scores()[1], torneo.scores()[2], seating(torneo)) == (15, 0, ([(1, 3), (5, 4)], []))


def test_a_substitute_takes_the_chair_and_the_earlier_hands_stay_with_the_leaver(club):
    torneo = Torneo(club, 2, ["danish"] * 3).finish_round()
    torneo.seat(2)
    club.play(torneo.match(), HAND)
    torneo.do(substitute, 1, ["Una", "Ada"])
    assert torneo.match(round=1)["sides"][0] == ["Ada", "Bo"]
    assert (torneo.match()["sides"][0], torneo.match()["replaced"][0]["name"]) == (["Ada", "Una"], "Bo")
    assert torneo.scores()[1] == 11


def test_a_player_whose_pair_went_home_stands_in_under_the_same_name(club):
    torneo = Torneo(club, 3, ["mitchell"] * 2)
    with pytest.raises(Refused, match="entered_elsewhere"):
        torneo.do(substitute, 1, ["Ada", "Eva"])
    torneo.do(set_left, 3, True)
    torneo.do(substitute, 1, ["Ada", "Eva"])
    assert torneo.match()["sides"][0] == ["Ada", "Eva"]
    with pytest.raises(Refused, match="entered_elsewhere"):
        torneo.do(set_left, 3, False)
    with pytest.raises(Refused, match="swap_needs_two"):
        torneo.do(swap_seats, 1, 2, 3)
    torneo.do(substitute, 3, ["Una", "Fi"])
    torneo.do(set_left, 3, False)
    assert torneo.finish_round().seat(2)["rounds"][1]["resting"] == [2]


def test_an_evening_counts_once_in_the_season_of_a_player_who_sat_in_two_pairs(club):
    torneo = Torneo(club, 4, ["danish"] * 3).finish_round()
    torneo.do(set_left, 4, True)
    torneo.do(substitute, 1, ["Ada", "Gil"])
    torneo.do(set_left, 2, True)
    for round in (2, 3):
        torneo.seat(round)
        torneo.finish_round()
    lines = {line.name: (line.evenings, line.score[0]) for line in torneo.do(season_of).lines}
    assert (lines["Gil"], lines["Ada"], lines["Ida"], "Bo" in lines) == ((1, 29), (1, 29), (1, 8), False)


def test_a_penalty_comes_off_and_can_be_removed(club):
    torneo, penalty = Torneo(club, 2).finish_round(), {"entrant": 1, "victory_points": 3, "match_points": 100}
    torneo.do(add_penalty, penalty)
    assert (list(torneo.scores().items()), torneo.scores("match_points")[1]) == ([(2, 9), (1, 8)], 100)
    torneo.do(remove_penalty, penalty)
    assert torneo.scores() == {1: 11, 2: 9}


def test_a_correction_leaves_the_next_round_seated_until_it_is_taken_back(club):
    torneo = Torneo(club, 4).finish_round()
    torneo.seat(2)
    torneo.slip(1, 1, 0, 3000)
    assert (torneo.scores()[2], seating(torneo)) == (20, ([(3, 1), (2, 4)], []))
    torneo.do(take_back_round, 2)
    assert len(club.call("GET", "matches").json["matches"]) == 2
    torneo.seat(2)
    assert seating(torneo) == ([(2, 3), (4, 1)], [])


def test_a_table_that_is_seated_alike_again_takes_the_hand_that_waited(club):
    torneo = Torneo(club, 4).finish_round()
    torneo.seat(2)
    before = torneo.match()
    torneo.do(take_back_round, 2)
    torneo.slip(1, 1, 0, 3000)
    torneo.seat(2)
    assert before["id"] not in [table["match"] for table in torneo.tables()]
    torneo.do(take_back_round, 2)
    torneo.slip(1, 1, 1200, 1000)
    torneo.seat(2)
    club.play(before, HAND)
    assert torneo.match()["totals"] == [1200, 200]


def test_seats_are_swapped_and_a_round_taken_back_only_before_play(club):
    torneo = Torneo(club)
    torneo.do(swap_seats, 1, 2, 5)
    torneo.do(swap_seats, 1, 1, 4)
    assert (seating(torneo), torneo.match()["sides"]) == (
        ([(4, 5), (3, 1)], [2]),
        [["Gil", "Ida"], ["Jo", "Kai"]],
    )
    club.play(torneo.match(2), HAND)
    for command in ((swap_seats, 1, 4, 3), (take_back_round, 1)):
        with pytest.raises(Refused, match="table_has_begun"):
            torneo.do(*command)
    assert seating(torneo) == ([(4, 5), (3, 1)], [2])


def test_a_clubs_own_table_reaches_the_matches_and_a_shorter_plan_ends_the_evening(club):
    torneo = Torneo(club, 2).finish_round()
    changes = {"name": "Short", "rounds": ["mitchell"], "terms": {"victory_steps": list(range(0, 500, 50))}}
    torneo.do(change_tournament, changes)
    assert (torneo.read()["state"], torneo.scores(), torneo.match()["victory_points"]) == (
        "finished",
        {1: 14, 2: 6},
        [14, 6],
    )
    with pytest.raises(Refused, match="round_is_seated"):
        torneo.do(change_tournament, changes | {"rounds": ["swiss"]})


def test_a_renamed_player_is_renamed_in_the_evening(club):
    torneo = Torneo(club, 2).finish_round()
    ada = torneo.match()["players"][0][0]
    torneo.do(lambda row: rename_player(club.pk, ada, "Adele"))
    assert torneo.seat(2)["entrants"][0]["names"] == ["Adele", "Bo"]
    assert torneo.match()["players"][0][0] == ada


def test_an_evening_goes_into_the_bin_and_comes_back_whole(club):
    torneo = Torneo(club)
    match, code = torneo.match(), torneo.code("table", 1)
    torneo.do(lambda row: empty_bin(club.pk, now()))
    torneo.do(move_evening, now())
    assert (torneo.call("GET").status_code, club.call("GET", "matches").json["matches"]) == (404, [])
    club.client.post(f"/matches/{match['id']}/restore")
    assert (len(torneo.tables()), club.client_with(code).get(f"/matches/{match['id']}").status_code) == (
        2,
        200,
    )
    torneo.do(move_evening, now())
    torneo.do(lambda row: empty_bin(club.pk, now()))
    assert (torneo.do(lambda row: row), club.client_with(code).get(torneo.url).status_code) == (None, 401)


def test_a_season_counts_each_players_best_finished_evenings(club):
    def evening(entrants, *totals, **more):
        torneo = Torneo(club, 2, ["danish"], seated=False, **more)
        for number, names in enumerate(entrants, 1):
            torneo.do(substitute, number, names)
        torneo.seat(1)
        torneo.slip(1, 1, *totals)
        return torneo

    def table(torneo):
        return [(line.rank, line.name, line.evenings, line.score[0]) for line in torneo.do(season_of).lines]

    evening([], 1000, 0)
    evening([], 3000, 0, season="Summer")
    Torneo(club, 2)
    last = evening([["Ada", "Una"]], 0, 400)
    assert table(last) == [
        (1, "Ada", 2, 23),
        (2, "Cy", 2, 17),
        (2, "Di", 2, 17),
        (4, "Bo", 1, 15),
        (5, "Una", 1, 8),
    ]
    last.do(change_tournament, {"name": "Friday", "rounds": ["danish"], "season_best": 1})
    assert table(last)[:3] == [(1, "Ada", 2, 15), (1, "Bo", 1, 15), (3, "Cy", 2, 12)]
