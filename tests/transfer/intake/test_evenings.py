import json

import pytest

from companion.matches.bin import move_evening
from companion.store.database import now
from companion.tournaments.entrants import add_entrant, add_penalty, set_left, substitute
from tests.driver import Club
from tests.evenings import Torneo
from tests.transfer.files import exported, imported, refusal
from tests.transfer.intake.test_taking_back import take_back

HAND = {"written": [300, 100]}


@pytest.fixture
def torneo(app):
    """In its second round, with a slip over a hand, a late entry, half a pair gone home and a penalty."""
    torneo = Torneo(
        Club(app), terms={"victory_steps": list(range(0, 500, 50))}, season="Winter", season_best=4
    )
    torneo.club.play(torneo.match(), HAND)
    torneo.do(add_entrant, ["Una", "Vic"])
    torneo.do(set_left, 4, True)
    torneo.do(substitute, 6, ["Una", "Gil"])
    torneo.do(add_penalty, {"entrant": 1, "match_points": 100, "note": "Late"})
    torneo.finish_round().seat(2)
    torneo.club.play(torneo.match(), *[HAND] * 4)
    return torneo


def test_an_export_carries_all_of_an_evening_which_can_then_be_played_on(torneo, club):
    Torneo(torneo.club, 5, ["partners"], game="pinochle").finish_round().do(move_evening, now())
    file = exported(torneo.club)
    assert (json.loads(file)["format"], imported(club, file).evenings, exported(club)) == (2, 2, file)
    again = imported(club, file)
    assert (again.added, again.evenings, again.warnings) == (0, 0, [])
    assert Torneo.known(club, torneo.id).finish_round().read() == torneo.finish_round().read()


def test_its_tables_go_through_csv_as_plain_matches(torneo, club):
    assert imported(club, exported(torneo.club, "csv")).added == 5
    assert club.read(torneo.match(round=1))["totals"] == [1200, 1000]


def test_an_evening_that_is_here_already_is_left_as_it_is(app, club):
    torneo = Torneo(Club(app))
    imported(club, exported(torneo.club))
    before = exported(club)
    torneo.finish_round().seat(2)
    assert "is here already with other results" in imported(club, exported(torneo.club)).warnings[-1]
    assert json.loads(exported(club))["matches"] == json.loads(before)["matches"]


def test_taking_the_import_back_removes_it_or_bins_it_if_it_was_played_on(torneo, club):
    empty, file = exported(club), exported(torneo.club)
    assert (take_back(club, imported(club, file)), exported(club)) == (0, empty)
    report = imported(club, file)
    copy = Torneo.known(club, torneo.id).finish_round()
    assert (take_back(club, report), copy.call("GET").status_code) == (5, 404)
    club.client.post(f"{copy.url}/restore")
    assert copy.read()["state"] == "finished"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda evening: evening["entrants"].pop(),
        lambda evening: evening["plan"].pop(),
        lambda evening: evening["penalties"][0].update(entrant=9),
        lambda evening: evening["rounds"][0].update(tables=[]),
        lambda evening: evening["rounds"][0].update(resting=[1]),
        lambda evening: evening["rounds"][0]["tables"][0].update(sides=[[1, 2]]),
        lambda evening: evening["rounds"][0]["tables"][0].update(absent=[3]),
        lambda evening: evening["rounds"][0]["tables"][0].update(match="elsewhere"),
        lambda evening: evening["rounds"][0]["tables"][0].update(
            match=evening["rounds"][1]["tables"][0]["match"]
        ),
    ],
)
def test_an_evening_that_cannot_have_been_is_refused_with_its_place(app, club, spoil):
    torneo = Torneo(Club(app), 4).finish_round()
    torneo.seat(2)
    torneo.do(add_penalty, {"entrant": 1, "match_points": 100})
    file = json.loads(exported(torneo.club))
    spoil(file["tournaments"][0])
    message = refusal(club, file)
    assert ("tournaments.0" in message, "doesn't fit" in message) == (True, True)
