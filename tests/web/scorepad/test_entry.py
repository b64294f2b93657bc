import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.rules import Scorer, Table
from companion.web.scorepad.sheets import sheet_for, typed_for
from tests.driver import BURRACO_HAND, CLOSERS, OTHERS, PINOCHLE_HAND, THREE, Club

BY_CARDS = {
    "melds": ["KS KD JK", {"cards": "3H 4H 5H 6H 7H 8H 9H", "burraco": "dirty"}],
    "hand": "AS 4D",
    "pozzetto": "untouched",
}
ALLIANCE = {"solo": 1, "sides": [CLOSERS, OTHERS]}


@pytest.mark.parametrize(
    ("game", "rules", "table", "facts"),
    [
        ("burraco", {}, Table(2, 2), BURRACO_HAND | {"by": 1, "adjust": [-50, 20], "note": "card shown"}),
        ("burraco", {}, Table(2, 2), {"sides": [OTHERS, BY_CARDS]}),
        ("burraco", {"alliance": True}, Table(3, 1), {"solo": 2, "sides": [CLOSERS, OTHERS]}),
        ("burraco", {"alliance": True}, Table(3, 1), ALLIANCE | {"adjust": [-50, 20, -50]}),
        ("burraco", {"alliance": True}, Table(3, 1), ALLIANCE | {"adjust": [0, 0, -25]}),
        ("burraco", {}, Table(2, 2), {"written": [0, -15], "base": [400, -100]}),
        ("burraco", {}, Table(2, 2), {"adjust": [0, -50]}),
        ("pinochle", {}, Table(2, 2), PINOCHLE_HAND),
        ("pinochle", {}, Table(2, 2), PINOCHLE_HAND | {"by": 1, "meld": [["KH QH", ["dix"]], [20, 0]]}),
        ("pinochle", {}, Table(2, 2), {"bidder": 1, "bid": 300, "meld": [0, 0], "thrown_in": True}),
        ("pinochle", {"moon": 500}, Table(2, 2), PINOCHLE_HAND | {"moon": True, "took_trick": [True, True]}),
        ("pinochle", {}, Table(2, 2), {"written": [310, 180], "bidder": 0}),
    ],
)
def test_a_correction_that_changes_nothing_keeps_every_fact(game, rules, table, facts):
    scorer = Scorer.of(game, rules, table)
    stored = scorer.read(facts).dump()
    assert scorer.read(sheet_for(scorer, typed_for(scorer, stored)).facts()).dump() == stored


def save(club, match, **typed):
    return club.client.post(f"/matches/{match['id']}/entry", data=typed)


def test_blank_numbers_are_zero(club):
    match = club.start()
    assert (
        save(
            club,
            match,
            closed="nobody",
            **{"sides.0.table": "", "sides.0.hand": "0", "sides.1.hand": " 4 5+"},
        ).status_code
        == 303
    )
    assert club.read(match)["totals"] == [0, -45]


def test_a_sheet_that_names_no_closer_is_asked_about(club):
    answer = save(club, club.start())
    assert answer.status_code == 422
    assert "Did the stock or the time run out?" in answer.text


def test_back_and_a_changed_digit_is_offered_as_a_correction(club):
    match = club.start()
    save(club, match, way="written", id="a", number=1, **{"written.0": "645", "written.1": "0"})
    answer = save(club, match, way="written", id="a", number=1, **{"written.0": "655", "written.1": "0"})
    assert answer.status_code == 409
    offer = re.search(r'value="([^"]*)">Use mine instead', answer.text)[1].replace("&amp;", "&")
    save(
        club, match, way="written", id="a", number=1, **{"written.0": "655", "written.1": "0", "with": offer}
    )
    assert club.read(match)["totals"] == [655, 0]


def test_a_late_bid_does_not_open_the_next_hand(club):
    match = club.start("pinochle", hands=[PINOCHLE_HAND])
    assert save(club, match, number=1, seat=0, bid=300).status_code == 409
    assert club.read(match)["open_hand"] is None


def test_undo_sent_twice_takes_back_one_hand(club):
    match = club.start(hands=[BURRACO_HAND] * 2)
    path, form = f"/matches/{match['id']}/undo", {"version": match["version"]}
    assert [club.client.post(path, data=form).status_code for _ in range(2)] == [303, 303]
    assert club.read(match)["totals"] == [645, 85]


def test_the_record_shows_an_undo_and_its_redo(club):
    match = club.start(hands=[BURRACO_HAND])
    for version in (2, 3):
        club.client.post(f"/matches/{match['id']}/undo", data={"version": version})
    record = club.client.get(f"/matches/{match['id']}/record").text
    assert re.findall(r"Hand 1 ([a-z ]+)", record) == ["saved", "taken back"]


def test_a_rematch_sent_twice_is_one_match_with_the_same_table(club):
    match = club.start(rules={"target": 500}, start=[5, 0], hands=[BURRACO_HAND])
    (address,) = {club.client.post(f"/matches/{match['id']}/rematch").location for _ in range(2)}
    rematch = club.client.get(f"/api/v1{address}").json
    assert (rematch["players"], rematch["rules"]) == (match["players"], match["rules"])
    assert (rematch["totals"], rematch["dealer"]) == ([0, 0], 1)


def test_the_news_is_empty_until_there_is_some(club):
    match = club.start()
    path = f"/matches/{match['id']}/news?version=1"
    assert club.client.get(path).text == ""
    club.play(match, BURRACO_HAND)
    assert "645" in club.client.get(path).text


NAMES = [
    *(
        "way",
        "id",
        "number",
        "nth",
        "play",
        "mine",
        "hand",
        "seen",
        "accepted",
        "by",
        "with",
        "solo",
        "closed",
        "note",
        "penalty.0",
    ),
    *(
        "seat",
        "bidder",
        "bid",
        "trump",
        "thrown_in",
        "moon",
        "meld.0",
        "meld.1.0",
        "tricks.0",
        "took_trick.1",
    ),
    *(
        "written.0",
        "base.1",
        "sides.0.clean",
        "sides.1.semi",
        "sides.0.pozzetto",
        "sides.1.melds",
        "sides.2.cards",
    ),
]
VALUES = st.text(max_size=6) | st.sampled_from(
    [
        "0",
        "1",
        "2",
        "7",
        "-5",
        "300",
        "9" * 30,
        "999999999",
        "written",
        "card",
        "penalty",
        "H",
        "names:dix",
        "KH:x",
    ]
)


@pytest.fixture(scope="module")
def tables(app):
    club = Club(app)
    return club, [
        club.start(sides=THREE, rules={"alliance": True, "target": 1_000_000}),
        club.start("pinochle", rules={"target": 1_000_000, "moon": 500}),
    ]


@settings(max_examples=150)
@given(st.integers(0, 1), st.dictionaries(st.sampled_from(NAMES), VALUES, max_size=8))
def test_no_typing_breaks_the_form(tables, game, typed):
    club, matches = tables
    path = f"/matches/{matches[game]['id']}"
    typed = {"seat": "0", "bid": "250", "closed": "nobody"} | typed
    assert club.client.get(f"{path}/preview", query_string=typed).status_code == 200
    assert club.client.post(f"{path}/entry", data=typed, headers={"HX-Request": "true"}).status_code in (
        200,
        409,
        422,
    )


ALONE = {"way": "written", "solo": "1", "written.0": "305", "written.1": "400"}
BID = {"seat": "0", "bid": "300", "meld.0": "180", "meld.1": "60", "tricks.0": "130"}


@pytest.mark.parametrize(
    ("game", "typed", "question"),
    [
        ("burraco", {"way": "written", "written.0": "120130", "written.1": "0"}, "The most is 4180"),
        (
            "burraco",
            {"way": "written", "written.0": "-1185", "written.1": "0"},
            "lose 1185. The most is 1180",
        ),
        ("burraco", {"way": "card", "base.0": "4000", "points.0": "245", "base.1": "0"}, "4245 is more than"),
        ("burraco", {"way": "penalty", "penalty.1": "100100"}, "100100 is more than"),
        ("burraco", {"way": "written", "written.0": "120"}, "Nothing is entered for Cy &amp; Di"),
        ("burraco", {"closed": "nobody", "sides.1.table": "45"}, "Nothing is entered for Ada &amp; Bo"),
        ("pinochle", BID | {"bid": "30300"}, "The most is 2470"),
        ("pinochle", BID | {"bid": "3000", "tricks.0": ""}, "The most is 2470"),
        ("pinochle", BID | {"meld.1": ""}, "Nothing is entered for Cy &amp; Di"),
        (
            "pinochle",
            {"way": "written", "written.0": "-2480", "written.1": "0"},
            "lose 2480. The most is 2470",
        ),
    ],
)
def test_a_likely_slip_is_asked_about_and_can_be_saved(club, game, typed, question):
    match = club.start(game)
    answer = save(club, match, **typed)
    assert answer.status_code == 422
    assert question in answer.text
    assert club.read(match)["version"] == 1
    yes = re.search(r'name="with" value="(accepted[^"]*)"', answer.text)[1]
    assert save(club, match, **typed, **{"with": yes}).status_code == 303


def test_a_correction_is_asked_about_too_and_a_program_is_not(club):
    match = club.start(rules={"target": 900_000}, hands=[{"written": [120130, 0]}])
    typed = {"way": "written", "hand": match["hands"][0]["id"], "written.0": "130120", "written.1": "0"}
    assert "130120 is more than" in save(club, match, **typed).text


@pytest.mark.parametrize(("allies_score", "each"), [("half", 153), ("whole", 305)])
def test_written_scores_follow_the_alliance(club, allies_score, each):
    match = club.start(sides=THREE, rules={"alliance": True, "allies_score": allies_score})
    save(club, match, **ALONE)
    save(club, match, way="card", solo="1", **{"base.0": "200", "points.0": "105", "base.1": "400"})
    assert [hand["scores"] for hand in club.read(match)["hands"]] == [[each, 400, each]] * 2


def test_an_alliance_is_asked_about_once_someone_has_had_the_total_that_ends_them(club):
    hands = [{"written": [1000, 0, 0]}, {"written": [-100, 0, 0]}]
    match = club.start(sides=THREE, rules={"alliance": True, "alliance_until": 1000}, hands=hands)
    assert "Who went alone?" not in club.client.get(f"/matches/{match['id']}").text
    assert "the alliances are over" in save(club, match, **ALONE).text
    (warning,) = club.play(match, ALLIANCE)["hands"][-1]["warnings"]
    assert warning["code"] == "alliance_is_over"


def test_the_sheet_counts_hands_without_the_penalties(club):
    match = club.start(hands=[BURRACO_HAND, {"adjust": [-50, 0]}, BURRACO_HAND])
    for query, count in (("", 3), (f"hand={match['hands'][2]['id']}", 2)):
        page = club.client.get(f"/matches/{match['id']}/entry?{query}").text
        assert re.search(r'data-shows="nth">(\d)', page)[1] == str(count)
    clash = save(club, match, way="written", nth=2, **{"written.0": "5", "written.1": "5"}).text
    assert "Hand 2 is already saved" in clash
    assert "Save mine as hand 3" in clash
