import json
from datetime import timedelta

import pytest

from companion.matches.refusals import Unknown
from companion.store.database import now
from companion.transfer import recent
from companion.transfer.limits import DAYS_KEPT, MOST_KEPT
from tests.driver import BURRACO_HAND, Club
from tests.transfer.files import exported, imported, matches, told

SHEET = "Hand;Ada;Finn\n1;1210;440\n2;900;300\n1;150;1060\n"


def take_back(club, report):
    with club.app.app_context():
        return recent.take_import_back(club.pk, report.import_id)


def held(club):
    """All but the versions, which only rise."""
    export = json.loads(exported(club))
    return export["players"], export["presets"], [match | {"version": 0} for match in matches(club)]


def test_an_export_goes_with_its_players_and_presets_and_can_come_again(played, club):
    club.start(hands=[BURRACO_HAND])
    before = exported(club)
    report = imported(club, exported(played))
    assert (take_back(club, report), take_back(club, report), exported(club)) == (0, 0, before)
    assert imported(club, exported(played)).added == report.added


def test_what_was_extended_or_replaced_is_as_it_was(club):
    imported(club, SHEET, game="burraco")
    before, later = held(club), SHEET.replace("440", "445") + "2;300;1000\n1;5;5\n"
    for _ in range(2):
        report = imported(club, later, game="burraco", changed="replace")
        assert (report.added, report.replaced, report.grown) == (2, 1, 1)
        assert (take_back(club, report), held(club)) == (0, before)
    assert imported(club, SHEET, game="burraco").already_there == 2
    assert imported(Club(club.app), exported(club)).added == 2


def test_a_match_that_was_played_on_goes_to_the_bin(club):
    report = imported(club, SHEET, game="burraco")
    club.play(matches(club)[1], {"written": [10, 20]})
    assert take_back(club, report) == 1
    assert told(club) == ["Ada 160, Finn 1080 in 2 binned"]


def test_only_the_latest_imports_are_kept_and_not_for_long(club, monkeypatch):
    report = imported(club, SHEET, game="burraco")
    with club.app.app_context():
        for number in range(MOST_KEPT + 2):
            recent.keep_sheet(club.pk, "", b"%d" % number)
        kept = recent.recent_imports(club.pk)
        assert (len(kept), kept[-1].id) == (MOST_KEPT, report.import_id)
    monkeypatch.setattr(recent, "now", lambda: now() + timedelta(days=DAYS_KEPT))
    with pytest.raises(Unknown):
        take_back(club, report)
