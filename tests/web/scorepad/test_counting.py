"""Pages count hands as players do, and say why the highest total has not won."""

import re

import pytest

from tests.driver import BURRACO_HAND, PINOCHLE_HAND

PENALTY = {"adjust": [-100, 0]}


def page(club, match, path=""):
    return club.client.get(f"/matches/{match['id']}{path}").text


def test_a_penalty_takes_no_hands_number(club):
    match = club.start(hands=[PENALTY, {"written": [5, 50]}, PENALTY, BURRACO_HAND | {"id": "two"}])
    assert [hand["number"] for hand in match["hands"]] == [1, 2, 3, 4]
    pad, report = page(club, match), page(club, match, "/report")
    assert re.findall(r"/hands/[^>]+>\s*<small>(\d*)</small>", pad) == ["", "1", "", "2"]
    assert "Hand 2 saved." in pad
    assert "Undo hand 2" in pad
    assert "Hand 2" in page(club, match, "/hands/two")
    assert "Hand 2:" in page(club, match, "/table")
    assert re.findall(r"Hand (\d)", report) == re.findall(r'class="number"[^>]*>(\d)', report) == ["1", "2"]
    assert "in hand 2" in report
    assert "behind after hand 1" in report
    stale = club.client.post(f"/matches/{match['id']}/hands/two/remove", data={"seen": 1})
    assert "corrected hand 2" in stale.text
    assert "number 3" in club.client.post(f"/matches/{match['id']}/clear", data={"number": 1}).text
    assert "Penalty or bonus:" in page(club, club.play(match, PENALTY), "/table")


@pytest.mark.parametrize(
    ("rules", "start", "said"),
    [
        ({}, [1260, 1600], ["The bidders go out first"]),
        ({}, [1260, 1390], ["The bidders go out first"]),
        ({}, [1260, 1380], []),
        ({}, [0, 1600], []),
        ({"bid_to_win": True}, [0, 1600], ["only a made contract wins"]),
        ({"bid_to_win": True}, [0, 0], []),
    ],
)
def test_a_rule_that_outweighs_the_totals_is_told(club, rules, start, said):
    match = club.start("pinochle", rules=rules, start=start, hands=[PINOCHLE_HAND])
    for path in ("", "/table"):
        assert (
            re.findall("The bidders go out first|only a made contract wins", page(club, match, path)) == said
        )
    result = page(club, match, "/report").partition("</section>")[0]
    assert re.findall("The bidders go out first|only a made contract wins", result) == said
