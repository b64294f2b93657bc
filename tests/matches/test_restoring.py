from itertools import permutations

import pytest

from companion.matches import ledger
from companion.matches.changing import change_match
from companion.matches.record import changes_of
from companion.matches.refusals import Unknown
from companion.matches.restoring import restore_hand
from companion.matches.steps import Steps
from companion.matches.undo import undo
from companion.rules.faults import Impossible
from tests.driver import BURRACO_HAND, PINOCHLE_HAND, THREE
from tests.matches.saves import add_hand, correct_hand, set_open_hand


def written(ids):
    return [{"id": id, "written": [10, 5]} for id in ids]


@pytest.mark.parametrize("order", list(permutations("bcd")))
def test_hands_come_back_to_their_places_in_any_order(start, order):
    match = start(hands=written("abcd"))
    for id in "cbad":
        ledger.remove_hand(match, id)
    add_hand(match, *written("e"))
    for id in order:
        restore_hand(match, id)
    assert [hand.id for hand in match.hands] == list("bcde")


def test_restoring_twice_restores_once_and_leaves_the_bid_in_play(start):
    match = start("pinochle", hands=[PINOCHLE_HAND | {"id": "one"}])
    ledger.remove_hand(match, "one")
    set_open_hand(match, {"bidder": 1, "bid": 260})
    assert [change.can_restore for change in changes_of(match)] == [True]
    for _ in range(2):
        restore_hand(match, "one")
    assert (match.totals, match.open_hand, match.dealer) == ([310, 180], {"bidder": 1, "bid": 260}, 1)
    assert [change.can_restore for change in changes_of(match)] == [False, False]
    with pytest.raises(Unknown):
        restore_hand(match, "never")


def test_a_hand_comes_back_under_todays_rules_or_says_why_it_cannot(start):
    match = start(sides=THREE, rules={"alliance": True}, hands=[BURRACO_HAND | {"id": "one", "solo": 0}])
    ledger.remove_hand(match, "one")
    change_match(match, {"rules": {"alliance": False, "closing": 150}})
    with pytest.raises(Impossible) as refusal:
        restore_hand(match, "one")
    assert (refusal.value.faults[0].code, match.hands) == ("rules_bar_restoring", [])
    change_match(match, {"rules": {"alliance": True}})
    restore_hand(match, "one")
    assert match.totals[0] == 695


def test_the_record_counts_each_hand_as_players_did_at_the_time(start):
    match = start(hands=[{"id": "fine", "adjust": [-50, 0]}, *written("abc")])
    correct_hand(match, "c", {"written": [1, 1]})
    ledger.remove_hand(match, "a")
    ledger.remove_hand(match, "fine")
    ledger.remove_hand(match, "c")
    counts = [change.hand_count for change in changes_of(match) if not change.revision.is_of_penalty]
    assert counts == [2, 1, 3]


def test_a_hand_that_was_undone_takes_its_alliance_along_when_it_is_restored(start):
    match = start(sides=THREE, rules={"alliance": True})
    set_open_hand(match, {"solo": 1})
    add_hand(match, {"id": "a", "written": [150, 100, 150]})
    undo(match, Steps(match).to_undo.version)
    assert match.open_hand == {"solo": 1}
    restore_hand(match, "a")
    assert match.open_hand is None
