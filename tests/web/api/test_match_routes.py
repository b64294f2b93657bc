import pytest
from sqlalchemy import select

from companion.matches import ledger
from companion.store.database import db, writing
from companion.store.models import Match, Revision
from companion.web.api import match_routes
from tests.driver import BURRACO_HAND, CLOSERS, OTHERS, PAIRS, PINOCHLE_HAND


def refusal(answer):
    return answer.status_code, answer.json["error"]["code"], answer.json["error"]["field"]


class Table:
    """One match, with short names for its routes."""

    def __init__(self, club, *args, **more):
        self.club, self.match = club, club.start(*args, **more)
        self.path = f"matches/{self.match['id']}"

    def add(self, hand):
        return self.club.call("POST", f"{self.path}/hands", hand)

    def change(self, headers=None, **changes):
        return self.club.call("PATCH", self.path, changes, headers=headers)

    def at(self, method, number, hand=None, **options):
        hand_id = self.now["hands"][number - 1]["id"]
        return self.club.call(method, f"{self.path}/hands/{hand_id}", hand, **options)

    @property
    def now(self):
        return self.club.read(self.match)


def scores(first, second=0, **more):
    return {"written": [first, second], **more}


def test_a_hand_comes_back_with_its_facts_scores_and_reasons(club):
    match = club.start("pinochle", hands=[PINOCHLE_HAND | {"trump": "♥"}])
    (hand,) = match["hands"]
    assert hand.items() >= (PINOCHLE_HAND | {"number": 1, "dealer": 0, "scores": [310, 180]}).items()
    assert hand["reasons"][0] == [{"code": "meld", "points": 180}, {"code": "tricks", "points": 130}]
    assert (match["totals"], match["dealer"], match["version"], match["state"]) == (
        [310, 180],
        1,
        2,
        "running",
    )


def test_every_fault_is_reported_with_its_field(club):
    answer = Table(club).add({"sides": [CLOSERS | {"table": 243}, OTHERS | {"semi": 1}]})
    assert answer.status_code == 422
    assert {each["field"] for each in answer.json["faults"]} == {"sides.0.table", "sides.1.semi"}


def test_an_unusual_hand_is_saved_with_a_warning_in_words(club):
    (warning,) = club.start(hands=[{"sides": [OTHERS, OTHERS]}])["hands"][0]["warnings"]
    assert (warning["code"], warning["message"][:13]) == ("nobody_closed", "Nobody closed")


@pytest.mark.parametrize(
    ("more", "field"),
    [
        ({"game": "bridge"}, "game"),
        ({"sides": [["Ada"], ["Bo", "Cy"]]}, "sides"),
        ({"sides": []}, "sides"),
        ({"sides": [["x" * 41], ["Bo"]]}, "sides.0.0"),
        ({"sides": [["A\0"], ["Bo"]]}, "sides.0.0"),
        ({"sides": [["\ud800"], ["Bo"]]}, "sides.0.0"),
        ({"start": [0]}, "start"),
        ({"start": [0, 1_000_001]}, "start.1"),
        ({"dealer": 4}, "dealer"),
        ({"id": "a/b"}, "id"),
        ({"rules": {"target": "2005"}}, "rules.target"),
        ({"rules": {"luck": 1}}, "rules.luck"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_match_that_cannot_be_is_refused(club, more, field):
    answer = club.call("POST", "matches", {"game": "burraco", "sides": PAIRS} | more)
    assert refusal(answer)[::2] == (422, field)


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("{", 400),
        ('{"dealer": NaN}', 400),
        (b"\xff", 400),
        ("[" * 30 + "]" * 30, 422),
        ("[]", 422),
        ('{"dealer": ' + "9" * 5000 + "}", 422),
        (" " * 70_000, 413),
    ],
    ids=["cut short", "NaN", "no text", "deep", "a list", "a long number", "huge"],
)
def test_a_body_that_cannot_be_read_is_refused(club, body, status):
    assert (
        club.client.post("/api/v1/matches", data=body, content_type="application/json").status_code == status
    )


def test_a_match_sent_twice_is_started_once_even_after_it_changed(club):
    new = {"id": "eve-1", "game": "burraco", "sides": PAIRS}
    assert club.call("POST", "matches", new).status_code == 201
    club.call("PATCH", "matches/eve-1", {"rules": {"target": 1005}})
    assert club.call("POST", "matches", new | {"start": [0, 0]}).status_code == 200
    assert refusal(club.call("POST", "matches", new | {"dealer": 1})) == (409, "id_taken", "id")
    assert len(club.call("GET", "matches").json["matches"]) == 1


def test_the_list_is_paged_newest_first_without_hands_or_the_bin(club, monkeypatch):
    monkeypatch.setattr(match_routes, "PAGE", 2)
    ids = [club.start()["id"] for _ in range(4)]
    assert club.call("DELETE", f"matches/{ids.pop(1)}").status_code == 204
    first = club.call("GET", "matches").json
    second = club.client.get(first["next"]).json
    assert [match["id"] for match in first["matches"] + second["matches"]] == ids[::-1]
    assert second["next"] is None
    assert "hands" not in first["matches"][0]


def test_a_retry_is_recognised_after_a_correction_and_in_a_finished_match(club):
    table = Table(club)
    table.add(scores(10, id="a"))
    table.at("PUT", 1, scores(3000))
    assert table.add(scores(10, id="a", note="again")).status_code == 200
    assert table.add(scores(3000, number=1)).status_code == 200
    assert refusal(table.add(scores(11, id="a")))[:2] == (409, "id_taken")
    assert refusal(table.add(scores(11)))[:2] == (409, "match_is_over")
    assert table.now["totals"] == [3000, 0]


def test_cards_and_numbers_of_one_hand_are_the_same_facts(club):
    by_cards = {"melds": ["3H 4H 5H 6H 7H 8H 9H"], "closed": True, "pozzetto": "played"}
    by_numbers = {"clean": 1, "table": 45, "closed": True, "pozzetto": "played"}
    table = Table(club, hands=[{"sides": [by_cards, OTHERS]}])
    assert table.add({"sides": [by_numbers, OTHERS], "number": 1, "adjust": [0, 0]}).status_code == 200
    assert refusal(table.add(BURRACO_HAND | {"number": 3}))[:2] == (409, "number_too_far")


def test_a_hand_known_only_by_its_number_is_remembered(club):
    table = Table(club, hands=[BURRACO_HAND | {"id": "adas"}])
    bos = BURRACO_HAND | {"id": "bos", "number": 1}
    assert table.add(bos).status_code == 200
    assert table.now == table.match
    table.at("DELETE", 1)
    assert table.add(bos | {"id": "adas"}).status_code == 200
    assert table.add(bos).status_code == 200
    assert table.add(bos | {"note": "another", "adjust": [5, 0]}).status_code == 201


def test_a_correction_can_end_the_match_earlier_and_keeps_the_later_hands(club):
    table = Table(club, hands=[scores(1000), scores(500), scores(1, 7)])
    match = table.at("PUT", 2, scores(1005)).json
    assert ([hand["counted"] for hand in match["hands"]], match["totals"]) == ([True, True, False], [2005, 0])
    match = table.at("DELETE", 1).json
    assert ([hand["number"] for hand in match["hands"]], match["totals"]) == ([1, 2], [1006, 7])


def test_a_changed_rule_rescores_unless_it_leaves_a_hand_unreadable(club):
    semi = {"sides": [CLOSERS | {"semi": 1}, OTHERS]}
    table = Table(club, rules={"semi_clean": "end"}, hands=[BURRACO_HAND, semi])
    assert table.change(rules={"clean": 300}).json["totals"] == [1640, 170]
    answer = table.change(rules={"semi_clean": "off"}, start=[5, 5])
    assert (answer.status_code, answer.json["error"]["message"][:6]) == (422, "Hand 2")
    assert refusal(table.change(rules={"decks": 3})) == (422, "rule_is_fixed", "rules.decks")
    assert table.now["totals"] == [1640, 170]


def test_a_match_ends_early_with_no_winner_and_resumes(club):
    table = Table(club, hands=[BURRACO_HAND])
    assert [table.change(state="ended").json[key] for key in ("state", "winner")] == ["ended", None]
    assert table.add(BURRACO_HAND).status_code == 409
    assert table.change(state="running").json["state"] == "running"


def test_the_open_hand_is_checked_kept_through_a_penalty_and_replaced_by_a_hand(club):
    table = Table(club, "pinochle")
    path, bid = f"{table.path}/open_hand", {"bidder": 1, "bid": 300}
    assert refusal(club.call("PUT", path, {"bid": 240})) == (422, "bid_too_low", "bid")
    assert club.call("PUT", path, bid).json["open_hand"] == bid
    assert table.add({"adjust": [-50, 0]}).json["open_hand"] == bid
    assert table.add(PINOCHLE_HAND).json["open_hand"] is None
    club.call("PUT", path, bid)
    assert club.call("DELETE", path).json["open_hand"] is None


def test_if_match_refuses_a_write_to_a_match_that_has_moved_on(club):
    table = Table(club, hands=[BURRACO_HAND])
    stale = {"If-Match": '"1"'}
    assert table.change(stale, dealer=3).status_code == 412
    assert table.change({"If-Match": '""'}, dealer=3).status_code == 412
    assert table.at("PUT", 1, scores(1), headers=stale).status_code == 412
    assert table.at("DELETE", 1, headers=stale).status_code == 412
    assert club.call("DELETE", table.path, headers=stale).status_code == 412
    etag = club.call("GET", table.path, headers={"Accept-Encoding": "gzip"}).headers["ETag"]
    assert table.change({"If-Match": etag}, dealer=3).json["dealer"] == 3


def test_a_match_takes_only_so_many_hands(club, monkeypatch):
    monkeypatch.setattr(ledger, "MOST_HANDS", 2)
    assert refusal(Table(club, hands=[scores(1)] * 2).add(scores(1)))[:2] == (409, "too_many_hands")


def test_a_match_is_recognised_though_an_earlier_release_stored_fewer_rules(club):
    table = Table(club, id="old")
    with club.app.app_context(), writing():
        first = db.session.scalars(select(Revision).join(Match).where(Match.group_pk == club.pk)).one()
        first.after = first.after | {"rules": {"target": 2005}}
    answer = club.call("POST", "matches", {"id": "old", "game": "burraco", "sides": PAIRS})
    assert (answer.status_code, answer.json) == (200, table.now)
