"""A sheet that is imported again, after it has grown or was corrected."""

import pytest

from tests.transfer.files import imported, matches, told

HANDS = "Hand;Date;Eva;Finn\n1;2023-05-14;1210;440\n2;;900;300\n1;2023-05-21;150;1060\n2;;300;1000\n"
RESULTS = "Date;Side 1;Side 2;Score 1;Score 2\n2023-05-14;Eva;Finn;2110;740\n2023-05-21;Eva;Finn;450;2060\n"
UNDATED = "Eva;Finn\n2110;740\n450;2060\n"


def bring(club, sheet, **answers):
    report = imported(club, sheet, game="burraco", **answers)
    return report.added, report.grown, report.already_there, len(report.warnings)


@pytest.mark.parametrize(
    ("sheet", "typo", "right"),
    [
        (HANDS, "1210", "1215"),
        (HANDS, "300\n1", "350\n1"),
        (HANDS, "05-14", "05-13"),
        (HANDS, "2;;900;300", "2;;5;10\n3;;900;300"),
        (RESULTS, "740", "470"),
        (RESULTS, "05-14", "05-13"),
        (RESULTS, "Finn;2110", "Gil;2110"),
        (UNDATED, "740", "470"),
    ],
)
def test_a_corrected_match_replaces_its_earlier_import_only_when_told(app, club, sheet, typo, right):
    corrected, fresh = sheet.replace(typo, right), type(club)(app)
    bring(fresh, corrected)
    bring(club, sheet)
    before = told(club)
    assert (bring(club, corrected), told(club)) == ((0, 0, 2, 1), before)
    assert bring(club, corrected, changed="replace") == (1, 0, 1, 0)
    assert sorted(told(club)) == sorted([*told(fresh), f"{before[0]} binned"])
    assert bring(club, corrected) == (0, 0, 2, 0)


def test_a_match_that_only_looks_like_an_earlier_one_can_be_added(club):
    bring(club, HANDS)
    for added in (1, 0):
        assert bring(club, HANDS.replace("05-14", "05-13"), changed="add")[0] == added
    assert len(matches(club)) == 3


def test_another_list_with_a_score_in_common_is_new(club):
    bring(club, RESULTS)
    bring(club, UNDATED.replace("Finn", "Gil"))
    assert bring(club, RESULTS.replace("2023", "2024")) == (2, 0, 0, 0)
    assert bring(club, "Eva;Gil\n2110;35\n900;2060\n") == (2, 0, 0, 0)


def test_the_right_target_replaces_the_wrong_one(club):
    sheet = "Date;Eva;Finn\n2023-05-14;900;40\n;700;30\n"
    bring(club, sheet)
    assert bring(club, sheet, rules={"target": 1505}, changed="replace") == (1, 0, 0, 0)
    assert bring(club, sheet)[:3] == (0, 0, 1)
    assert [match["state"] for match in matches(club)] == ["won"]


def test_an_ended_match_is_extended_though_its_player_was_renamed(club):
    bring(club, HANDS.rpartition("2;;")[0])
    ended = matches(club)[1]
    club.client.post(f"/players/{ended['players'][0][0]}/name", data={"name": "Evelina"})
    assert (ended["state"], bring(club, HANDS)) == ("ended", (0, 1, 1, 0))
    assert told(club)[1] == "2023-05-21 Evelina 450, Finn 2060* in 2"


def test_a_match_in_play_is_ended_once_another_follows(club):
    bring(club, "Hand;Eva;Finn\n1;100;200")
    assert bring(club, "Hand;Eva;Finn\n1;100;200\n1;30;40")[:2] == (1, 1)
    assert [match["state"] for match in matches(club)] == ["ended", "running"]


def test_a_match_that_was_corrected_here_stays_so(club):
    bring(club, HANDS)
    match = matches(club)[0]
    club.call("PUT", f"matches/{match['id']}/hands/{match['hands'][0]['id']}", {"written": [1215, 440]})
    assert bring(club, HANDS, changed="replace") == (0, 0, 2, 1)
    assert matches(club)[0]["totals"] == [2115, 740]


def test_an_undated_result_that_another_list_has_too_is_asked_about(club):
    other = "Eva;Finn\n2300;5\n2110;740\n35;2400\n"
    bring(club, UNDATED)
    assert bring(club, other, changed="add") == (3, 0, 0, 0)
    assert bring(club, other) == (0, 0, 3, 0)


def test_a_name_with_a_curly_apostrophe_gives_the_id_that_the_first_release_gave(club):
    bring(club, "D’Amico;Bo\n645;85\n")
    assert [match["id"] for match in matches(club)] == ["cd0887a7aac9f99bac27"]
