"""What a file says otherwise than the store is never passed over in silence."""

import io

import pytest

from companion.matches.identities import rename_player
from companion.tournaments.results import mark_absent
from companion.transfer.exporting import export
from companion.transfer.importing import import_file
from companion.transfer.report import Unimportable
from tests.driver import BURRACO_HAND, Club
from tests.evenings import Torneo


def carry(source, target, form="json"):
    with source.app.app_context():
        return import_file(target.pk, io.BytesIO(b"".join(export(form, source.pk))))


@pytest.mark.parametrize(
    ("result", "correction"), [({"wins": [260, 251]}, {"wins": [270, 251]}), ({"winner": 0}, {"winner": 1})]
)
def test_a_corrected_tally_or_winner_is_a_warning(app, club, result, correction):
    match, other = club.start(**result), Club(app)
    carry(club, other)
    assert carry(club, other).warnings == []
    club.call("PATCH", f"matches/{match['id']}", correction)
    assert [warning[-1].code for warning in carry(club, other).warnings] == ["match_differs"]


def test_an_evening_does_not_take_older_copies_of_its_tables(app, club):
    torneo, other = Torneo(club, 4), Club(app)
    carry(club, other, "csv")
    torneo.finish_round()
    with pytest.raises(Unimportable, match="evening_table_differs"):
        carry(club, other)
    assert other.call("GET", "tournaments").json["tournaments"] == []


def test_a_table_that_someone_left_is_over_without_its_evening_too(app, club):
    torneo, other = Torneo(club, 4), Club(app)
    match = club.play(torneo.match(1), BURRACO_HAND)
    torneo.do(mark_absent, 1, 1, 2)
    carry(club, other, "csv")
    assert other.read(match)["state"] != "running"


def test_no_date_is_taken_that_an_export_could_not_bring_back(club):
    opening = {"game": "burraco", "sides": [["Ada"], ["Bo"]], "started_at": "1900-01-01T00:00+14:00"}
    assert club.call("POST", "matches", opening).json["error"]["code"] == "not_an_instant"


def test_undo_of_an_imported_replacement_brings_back_the_same_player(app, club):
    match, other = club.start(hands=[BURRACO_HAND]), Club(app)
    club.call("PATCH", f"matches/{match['id']}", {"replace": {"seat": 0, "name": "Eve"}})
    version = club.read(match)["version"]
    with app.app_context():
        rename_player(club.pk, match["players"][0][0], "Adele")
    carry(club, other)
    other.client.post(f"/matches/{match['id']}/undo", data={"version": version})
    assert other.read(match)["sides"][0] == ["Adele", "Bo"]
