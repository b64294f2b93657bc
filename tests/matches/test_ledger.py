import pytest

from companion.matches.changing import change_match
from companion.matches.ledger import remove_hand
from companion.matches.refusals import Conflict
from companion.matches.submission import AlreadyThere, Saved
from companion.rules.faults import Impossible, Malformed
from tests.driver import CLOSERS, OTHERS, THREE
from tests.matches.saves import add_hand, correct_hand


def test_only_removing_the_last_hand_gives_the_deal_back(start):
    hands = [{"id": id, "written": [5, 0]} for id in "abc"]
    match = start(hands=[*hands, {"adjust": [-5, 0]}])
    remove_hand(match, "a")
    assert match.dealer == 3
    remove_hand(match, "c")
    assert match.dealer == 2
    change_match(match, {"dealer": 0})
    remove_hand(match, "b")
    assert match.dealer == 0


def test_a_hand_that_was_corrected_meanwhile_is_not_removed(start):
    match = start(hands=[{"id": "a", "written": [5, 0]}])
    seen = match.hands[0].version
    correct_hand(match, "a", {"written": [10, 0]})
    with pytest.raises(Conflict):
        remove_hand(match, "a", seen=seen)


def test_a_saved_alliance_can_be_corrected_after_an_earlier_hand_grew(start):
    alliance = {"solo": 1, "sides": [CLOSERS, OTHERS]}
    hands = [{"id": "a", "written": [0, 0, 0]}, alliance | {"id": "b"}]
    match = start(sides=THREE, rules={"alliance": True, "alliance_until": 1000}, hands=hands)
    correct_hand(match, "a", {"written": [1000, 0, 0]})
    assert correct_hand(match, "b", alliance | {"note": "checked"}) == Saved()
    with pytest.raises(Impossible, match="alliance_too_late"):
        add_hand(match, alliance)


def test_a_removed_hand_is_recognised_after_the_rule_that_it_rested_on_has_gone(start):
    twos = {"id": "a", "sides": [CLOSERS, {"melds": ["2H 2S 2D"], "pozzetto": "played"}]}
    match = start(rules={"sets_of_twos": True}, hands=[twos])
    remove_hand(match, "a")
    change_match(match, {"rules": {"sets_of_twos": False}})
    assert add_hand(match, twos | {"note": "again"}) == AlreadyThere()
    with pytest.raises(Malformed):
        add_hand(match, twos | {"id": "b"})
    assert match.hands == []
