import random

import pytest

from companion.rules.cards import SUITS, read_cards
from companion.rules.faults import Malformed, fault
from companion.rules.pinochle.called import call_faults, called_melds, called_points
from companion.rules.pinochle.melds import best_melds, meld_points
from companion.rules.pinochle.settings import PinochleRules

RULES = PinochleRules()
DOUBLE = PinochleRules.of({"preset": "double_deck"})


def faults(calls, trump=None, shown="", rules=RULES):
    return call_faults([player.split() for player in calls.split("/")], trump, rules, read_cards(shown))


@pytest.mark.parametrize(
    ("calls", "points"),
    [
        ("", 0),
        ("dix marriage", 30),
        ("dix dix marriage marriage marriage", 80),
        ("double_dix double_marriage", 60),
        ("run trump_marriage", 230),
        ("run_king aces", 290),
        ("run run", 1500),
        ("pinochle pinochle", 300),
        ("jacks jacks", 400),
        ("kings queens", 140),
    ],
)
def test_calls_score_as_their_cards_would(calls, points):
    assert called_points(calls.split(), RULES) == points


def test_calls_follow_the_deck_and_the_house_values():
    assert called_points(["pinochle", "double_pinochle", "run", "trump_marriage"], DOUBLE) == 79
    house = PinochleRules.of({"meld_values": {"double_marriage": 300, "dix": 0}})
    assert called_points(["marriage", "marriage", "dix"], house) == 40
    assert called_points(["double_marriage"], house) == 300


def test_calls_that_merge_are_itemised_under_the_row_they_make():
    melds = called_melds(["pinochle", "trump_marriage", "pinochle", "run"], RULES)
    assert [meld.name for meld in melds] == ["run_marriage", "double_pinochle"]


@pytest.mark.parametrize(("name", "rules"), [("dix", DOUBLE), ("triple_run", RULES), ("roundhouse", RULES)])
def test_a_name_that_the_table_lacks_is_refused(name, rules):
    with pytest.raises(Malformed) as refusal:
        called_points(["run", name], rules)
    assert refusal.value.faults == (fault("no_such_meld", token=name),)
    assert faults(f"run / {name}", rules=rules) == [fault("no_such_meld", "1", token=name)]


@pytest.mark.parametrize(
    ("calls", "trump", "shown", "expected"),
    [
        ("double_run double_pinochle", None, "", None),
        ("double_run double_pinochle", "H", "", fault("melds_beyond_hand", "0", given=14, most=12)),
        ("kings queens aces marriage marriage marriage trump_marriage", "C", "", None),
        ("dix / aces kings queens jacks", None, "", fault("melds_beyond_hand", "1", given=16, most=12)),
        ("dix dix dix aces", None, "", fault("melds_clash", "0", meld="dix")),
        ("run_king run_queen", None, "", fault("melds_clash", "0", meld="run_queen")),
        ("marriage " * 6, None, "", None),
        ("marriage " * 7, None, "", fault("melds_clash", "0", meld="marriage")),
        ("double_pinochle / queens", None, "", fault("melds_short_of_card", card="QS", given=3, most=2)),
        ("run / run / dix / dix", None, "", None),
        ("run / run / trump_marriage", "H", "", fault("melds_short_of_card", card="KH", given=3, most=2)),
        ("run / run / trump_marriage", None, "", fault("melds_beyond_pack")),
        ("double_kings / marriage", "H", "", fault("melds_beyond_pack")),
        ("marriage", "H", "KC KC QD QD", None),
        ("marriage", "S", "KC KC QD QD KH KH", fault("melds_beyond_pack")),
        ("aces", "H", "AS AS", fault("melds_short_of_card", card="AS", given=3, most=2)),
        ("dix", "H", "AS AS AS", None),
    ],
)
def test_calls_are_refused_when_no_deal_gives_them(calls, trump, shown, expected):
    assert faults(calls, trump, shown) == ([expected] if expected else [])


@pytest.mark.parametrize("preset", PinochleRules.PRESETS)
def test_the_melds_of_a_real_deal_are_never_refused_and_score_the_same_by_name(preset, deal):
    chance = random.Random(preset)
    rules = PinochleRules.of({"preset": preset})
    size = rules.deck.hand_cards
    for _ in range(100):
        cards, trump = deal(chance, rules), chance.choice(SUITS)
        hands = [cards[seat * size : (seat + 1) * size] for seat in range(rules.deck.table.seats)]
        melds = [best_melds(hand, trump, rules) for hand in hands]
        calls = [[meld.name for meld in chance.sample(own, len(own))] for own in melds]
        assert call_faults(calls, chance.choice([trump, None]), rules) == []
        assert call_faults(calls[1:], trump, rules, hands[0]) == []
        assert [called_points(names, rules) for names in calls] == list(map(meld_points, melds))


def test_twenty_of_any_call_are_refused_and_still_add_up():
    for name in DOUBLE.meld_names:
        assert call_faults([[name] * 20], None, DOUBLE) == [fault("melds_clash", "0", meld=name)]
        assert called_points([name] * 20, DOUBLE) >= 20 * called_points([name], DOUBLE)
