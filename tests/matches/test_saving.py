from datetime import datetime, timedelta

import pytest

from companion.matches import ledger
from companion.matches.changing import change_match
from companion.matches.ledger import Label
from companion.matches.rematches import start_rematch
from companion.matches.retries import mark_of_play, mark_of_seats
from companion.matches.saving import save
from companion.matches.steps import Steps
from companion.matches.submission import AlreadyThere, Clash, Question, Saved, Sender, Submission
from companion.matches.undo import undo
from companion.rules.faults import Impossible, fault
from companion.store.database import now, writing
from tests.driver import BURRACO_HAND, CLOSERS, OTHERS, PINOCHLE_HAND
from tests.matches.saves import add_hand, correct_hand, set_open_hand

WRITTEN = {"written": [10, 5]}
BID = {"bidder": 0, "bid": 300, "trump": "H", "meld": [180, 60]}


def from_phone(match, facts, id="mine", in_play=False, corrects=None, seen=None, **sender):
    return save(match, Submission(facts, Label(id=id), corrects, seen, in_play, sender=Sender(**sender)))


def codes(outcome):
    return [each.code for each in (outcome.refusal if isinstance(outcome, Clash) else outcome).faults]


def test_a_hand_is_saved_once_however_often_it_comes(start):
    match = start()
    outcomes = [from_phone(match, WRITTEN, hand_count=1) for _ in range(2)]
    assert (outcomes, match.totals) == ([Saved(), AlreadyThere()], [10, 5])


def test_a_twin_is_remembered_after_the_saved_hand_is_gone_and_raises_no_version(start):
    match = start(hands=[WRITTEN])
    twin = WRITTEN | {"id": "twin", "number": 1}
    assert (add_hand(match, twin), match.version) == (AlreadyThere(), 2)
    ledger.remove_hand(match, match.hands[0].id)
    assert (add_hand(match, twin), match.hands) == (AlreadyThere(), [])


def test_a_twins_id_is_still_free_for_other_facts(start):
    match = start(hands=[WRITTEN])
    add_hand(match, WRITTEN | {"id": "twin", "number": 1})
    assert add_hand(match, {"id": "twin", "written": [1, 2]}) == Saved()


@pytest.mark.parametrize(
    ("hand_count", "code", "number"), [(1, "number_taken", 2), (3, "number_too_far", None)]
)
def test_a_clash_names_the_hand_in_its_way_whatever_penalties_came_between(start, hand_count, code, number):
    match = start(hands=[{"adjust": [-50, 0]}, WRITTEN])
    outcome = from_phone(match, {"written": [1, 2]}, hand_count=hand_count)
    assert (codes(outcome), outcome.number, match.version) == ([code], number, 3)


def test_a_twin_is_known_by_its_place_among_the_hands_played(start):
    match = start(hands=[{"adjust": [-50, 0]}, WRITTEN])
    outcomes = [
        from_phone(match, WRITTEN, hand_count=1),
        from_phone(match, {"written": [1, 2]}, "2", hand_count=2),
    ]
    assert (outcomes, match.totals) == ([AlreadyThere(), Saved()], [-39, 7])


def test_all_questions_come_together_after_what_is_impossible_and_store_nothing(start):
    match, doubts = start(), [fault("side_left_blank", side=1)]
    with pytest.raises(Impossible):
        from_phone(match, {"sides": [CLOSERS, CLOSERS]}, doubts=doubts)
    unclosed = {"sides": [OTHERS, OTHERS]}
    outcome = from_phone(match, unclosed, doubts=doubts)
    assert (type(outcome), codes(outcome), match.version) == (
        Question,
        ["side_left_blank", "nobody_closed"],
        1,
    )
    assert from_phone(match, unclosed, doubts=doubts, accepted=frozenset(codes(outcome))) == Saved()


@pytest.mark.parametrize("bid", [BID, BID | {"meld": [0, 0]}, {"bidder": 0, "bid": 300}])
def test_a_late_bid_that_agrees_with_the_saved_hand_is_already_there(start, bid):
    match = start("pinochle", hands=[PINOCHLE_HAND])
    assert (from_phone(match, bid, in_play=True, hand_count=1), match.open_hand) == (AlreadyThere(), None)


def test_a_late_bid_that_differs_is_a_clash(start):
    match = start("pinochle", hands=[PINOCHLE_HAND])
    outcome = from_phone(match, BID | {"bid": 310}, in_play=True, hand_count=1)
    assert (codes(outcome), outcome.number) == (["hand_in_play_moved"], 1)


def test_a_sheet_replaces_only_a_hand_in_play_that_it_saw_or_agrees_with(start):
    match = start("pinochle")
    set_open_hand(match, BID)
    other = PINOCHLE_HAND | {"meld": [180, 100]}
    assert codes(from_phone(match, other, seen_play="")) == ["hand_in_play_changed"]
    assert from_phone(match, other, seen_play=mark_of_play(match)) == Saved()
    set_open_hand(match, BID)
    assert from_phone(match, PINOCHLE_HAND, "next", seen_play="") == Saved()


def test_a_bid_or_correction_that_comes_again_does_not_undo_what_followed_it(start):
    match = start("pinochle", hands=[WRITTEN | {"id": "one"}])
    bid = {"facts": BID, "id": "bid", "in_play": True}
    correction = {"facts": {"written": [20, 5]}, "corrects": "one", "seen": 2}
    assert [from_phone(match, **each) for each in (bid, correction)] == [Saved()] * 2
    ledger.clear_open_hand(match)
    correct_hand(match, "one", {"written": [30, 5]})
    assert [from_phone(match, **each) for each in (bid, correction)] == [AlreadyThere()] * 2
    assert (match.open_hand, match.totals) == (None, [30, 5])


def test_a_hand_keeps_the_time_that_it_was_entered_but_none_before_its_match(start):
    match = start()
    with writing():
        match.started_at = now() - timedelta(hours=1)
    for minutes in (20, 90):
        from_phone(match, {"written": [minutes, 0]}, f"after-{minutes}", waited=timedelta(minutes=minutes))
    ago = [now() - datetime.fromisoformat(hand.played_at) for hand in match.hands]
    assert [round(each / timedelta(minutes=10)) for each in ago] == [2, 6]


def test_a_phone_is_asked_before_it_scores_a_rematch_that_the_table_has_left(start):
    match = start(rules={"target": 500}, hands=[BURRACO_HAND])
    rematch = start_rematch(match)
    undo(match, Steps(match).to_undo.version)
    assert codes(from_phone(rematch, WRITTEN)) == ["table_went_back"]
    assert from_phone(rematch, WRITTEN, accepted=frozenset({"table_went_back"})) == Saved()
    assert add_hand(rematch, WRITTEN) == Saved()


def test_a_hand_that_waited_is_asked_about_wherever_at_the_table_its_twin_is(start):
    match = start(hands=[WRITTEN, {"written": [1, 2]}])
    waiting = {"last_saved": "", "waited": timedelta(seconds=20)}
    assert codes(from_phone(match, WRITTEN, **waiting)) == ["just_saved"]
    add_hand(match, {"written": [2100, 0]})
    rematch = start_rematch(match)
    assert codes(from_phone(rematch, WRITTEN, **waiting)) == ["just_saved"]
    assert from_phone(rematch, WRITTEN, last_saved="", waited=timedelta(minutes=10)) == Saved()


def test_a_phone_may_repeat_its_own_waiting_hand(start):
    match = start()
    for id, last in (("a", ""), ("b", "a"), ("c", "b")):
        assert from_phone(match, WRITTEN, id, last_saved=last, waited=timedelta(seconds=20)) == Saved()


def test_a_sheet_whose_players_were_changed_under_it_is_asked_about(start):
    match = start()
    seen = mark_of_seats(match)
    change_match(match, {"sides": [["Ada", "Di"], ["Cy", "Bo"]]})
    assert codes(from_phone(match, WRITTEN, seen_seats=seen)) == ["seats_changed"]
