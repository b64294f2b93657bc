"""A backup goes from one Companion to another, and back again after more play."""

import pytest

from companion.matches.bin import bin_match
from companion.matches.rematches import current_match, start_rematch
from companion.transfer.recent import take_import_back
from tests.driver import BURRACO_HAND, PINOCHLE_HAND, Club
from tests.transfer.files import exported, imported, matches, on_match

MATCH = {"id": "friday"}


@pytest.fixture
def phone(club):
    club.start(**MATCH, hands=[BURRACO_HAND | {"id": "first"}])
    return club


@pytest.fixture
def server(phone):
    other = Club(phone.app)
    imported(other, exported(phone))
    return other


def carry(source, target):
    report = imported(target, exported(source))
    return report.added, report.grown, report.already_there, len(report.warnings)


def seen(club):
    return {match["id"]: match | {"version": None} for match in matches(club)}


def test_new_hands_keep_their_ids_dealers_and_times_in_both_directions(phone, server):
    phone.play(MATCH, {"written": [100, 50], "dealer": 3}, {"adjust": [-50, 0]})
    assert carry(phone, server) == (0, 1, 0, 0)
    assert seen(server) == seen(phone)
    server.play(MATCH, BURRACO_HAND)
    assert carry(server, phone) == (0, 1, 0, 0)
    assert seen(phone) == seen(server)
    assert [hand["dealer"] for hand in phone.read(MATCH)["hands"]] == [0, 3, 0, 0]
    assert carry(phone, server) == carry(server, phone) == (0, 0, 1, 0)
    assert carry(phone, Club(phone.app)) == (1, 0, 0, 0)


@pytest.mark.parametrize("last_hand", [[2000, 0], [10, 0], None])
def test_a_match_that_was_won_or_ended_there_arrives_so_with_its_rematch(phone, server, last_hand):
    for source, target in ((phone, server), (server, phone)):
        match = {"id": on_match(source, MATCH, current_match).id}
        if last_hand:
            source.play(match, {"written": last_hand})
        source.call("PATCH", f"matches/{match['id']}", {"state": "ended"})
        rematch = source.play({"id": on_match(source, match, start_rematch).id}, {"written": [5, 10]})
        assert carry(source, target)[:2] == (1, 1)
        assert seen(target) == seen(source)
        assert target.read(match)["state"] != "running"
        assert on_match(target, MATCH, current_match).id == rematch["id"]


def test_a_bid_gives_way_to_its_hand_and_the_next_bid_comes_along(club):
    other, match = Club(club.app), club.start("pinochle")
    club.call("PUT", f"matches/{match['id']}/open_hand", {"bidder": 0, "bid": 300})
    carry(club, other)
    club.play(match, PINOCHLE_HAND)
    club.call("PUT", f"matches/{match['id']}/open_hand", {"bidder": 1, "bid": 260})
    assert carry(club, other) == (0, 1, 0, 0)
    assert seen(other) == seen(club)


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/hands", {"written": [1, 2]}),
        ("PUT", "/hands/first", {"written": [1, 2]}),
        ("DELETE", "/hands/first", None),
        ("PATCH", "", {"rules": {"target": 1505}}),
        ("PATCH", "", {"sides": [["Ada", "Cy"], ["Bo", "Di"]]}),
    ],
)
def test_any_other_difference_is_a_warning(phone, server, method, path, body):
    phone.play(MATCH, {"written": [100, 50]}, {"written": [20, 30]})
    assert server.call(method, f"matches/friday{path}", body).status_code < 300
    before = exported(server)
    assert carry(phone, server) == (0, 0, 1, 1)
    assert exported(server) == before


def test_a_match_in_the_bin_takes_no_hands(phone, server):
    phone.play(MATCH, BURRACO_HAND)
    on_match(server, MATCH, bin_match)
    assert carry(phone, server) == (0, 0, 1, 1)


def test_an_old_backup_does_not_end_a_match_that_was_resumed(phone):
    phone.call("PATCH", "matches/friday", {"state": "ended"})
    backup = exported(phone)
    phone.call("PATCH", "matches/friday", {"state": "running"})
    assert imported(phone, backup).grown == 0
    assert phone.read(MATCH)["state"] == "running"


@pytest.mark.parametrize("later", [[], [{"written": [100, 50]}]])
def test_a_replacement_comes_along_and_goes_with_its_import(phone, server, later):
    before = seen(server)
    phone.call("PATCH", "matches/friday", {"replace": {"seat": 2, "name": "Eva"}})
    phone.play(MATCH, *later)
    report = imported(server, exported(phone))
    assert (report.grown, report.warnings, seen(server)) == (1, [], seen(phone))
    assert server.read(MATCH)["sides"][0] == ["Ada", "Eva"]
    with server.app.app_context():
        assert take_import_back(server.pk, report.import_id) == 0
    assert seen(server) == before
    assert "Eva" not in str(exported(server))
    phone.play(MATCH, {"written": [5, 5]})
    carry(phone, server)
    server.call("PATCH", "matches/friday", {"replace": {"seat": 2, "name": "Bo"}})
    assert carry(server, phone) == (0, 1, 0, 0)
    assert seen(phone) == seen(server)
    assert [each["name"] for each in phone.read(MATCH)["replaced"]] == ["Bo", "Eva"]
