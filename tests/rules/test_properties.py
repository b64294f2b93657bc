"""What holds for every hand: those dealt from a real pack, and whatever JSON arrives."""

import json
import random
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from companion.rules import Refused, Scorer
from companion.rules.burraco.deck import pack
from companion.rules.cards import JOKER, RANKS, SUITS, Card, read_cards, write_cards
from companion.rules.faults import Malformed
from tests.rules import dealing
from tests.rules.playing import (
    FOUR,
    SIX,
    THREE,
    burraco,
    closer,
    contract,
    pinochle,
    points,
    scored,
    side,
    sides,
)

seeds = st.integers(0, 2**32).map(random.Random)
burraco_hands = seeds.map(dealing.burraco_hand)
pinochle_hands = seeds.map(dealing.pinochle_hand)
hands = burraco_hands | pinochle_hands


@given(hands)
def test_a_hand_that_was_really_dealt_is_never_refused_by_cards_or_by_numbers(dealt):
    scorer, by_cards, by_numbers = dealt
    assert scored(scorer, by_cards) == scored(scorer, by_numbers)
    assert scorer.same(scorer.read(by_cards), scorer.read(by_numbers))


@given(burraco_hands)
def test_burracos_reasons_add_up_to_the_rulebooks_sum(dealt):
    scorer, _, hand = dealt
    rules, all_sides = scorer.rules, hand["sides"]
    taken = any(each["pozzetto"] != "not_taken" for each in all_sides)
    due = taken and (any(each["closed"] for each in all_sides) or not rules.penalty_needs_closing)
    owing = ["not_taken", "untouched"] if rules.untouched_pozzetto == "penalty" else ["not_taken"]
    expected = [
        sum(
            each.get(kind, 0) * (getattr(rules, kind) or 0)
            for kind in ("royal", "super", "clean", "semi", "dirty")
        )
        + rules.closing * each["closed"]
        + each["table"]
        - each["hand"]
        - rules.pozzetto * (due and each["pozzetto"] in owing)
        for each in all_sides
    ]
    if "solo" in hand:
        alone, allies = expected
        expected = [allies if rules.allies_score == "whole" else (allies + 1) // 2] * 3
        expected[hand["solo"]] = alone
    assert points(scorer, hand) == expected


@given(pinochle_hands)
def test_pinochles_reasons_add_up_to_the_rulebooks_sum(dealt):
    scorer, _, hand = dealt
    rules, bidder, expected = scorer.rules, hand["bidder"], []
    for meld, tricks in zip(hand["meld"], hand["tricks"], strict=True):
        kept = meld >= rules.min_meld and (tricks > 0 or rules.save_meld == "always")
        expected.append(meld * kept + tricks if tricks >= rules.min_tricks else 0)
    if expected[bidder] < hand["bid"] or hand["meld"][bidder] < rules.min_meld:
        expected[bidder] = -hand["bid"]
    assert points(scorer, hand) == expected


@given(hands)
def test_sides_that_swap_places_swap_scores(dealt):
    scorer, hand, _ = dealt
    last = scorer.table.sides - 1
    if "solo" in hand:
        swapped = hand | {"solo": last - hand["solo"]}
    else:
        swapped = hand | {name: hand[name][::-1] for name in ("sides", "meld", "tricks") if name in hand}
    if "bidder" in hand:
        swapped["bidder"] = last - hand["bidder"]
    assert scored(scorer, swapped).reasons == scored(scorer, hand).reasons[::-1]


@given(hands, st.text(st.characters(exclude_categories=("Cc", "Cs")), max_size=20))
def test_stored_facts_and_rules_read_back_the_same(dealt, note):
    scorer, *entries = dealt
    stored_rules = json.loads(json.dumps(scorer.rules.model_dump()))
    assert Scorer.of(scorer.game.name, stored_rules, scorer.table) == scorer
    for hand in entries:
        facts = scorer.read(hand | {"note": note})
        assert scorer.read(json.loads(json.dumps(facts.dump()))) == facts


ODD = [
    None,
    True,
    False,
    0,
    1,
    2,
    3,
    -1,
    5,
    250,
    10**6,
    10**30,
    1.5,
    float("nan"),
    "",
    "H",
    "JK",
    "\ud800",
    "~text",
]
ODD += ["3H 4H 5H", "KS QS", "run", "played", "dirty", "small", [], {}, [[]], [0, 0], [[], []], {"\ud800": 1}]
anything = st.sampled_from(ODD) | st.recursive(
    st.sampled_from(ODD) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=5,
)
WHOLE_HANDS = [
    (
        burraco(),
        sides(closer(hand="AS"), side(melds=[{"cards": "3H4H5H6H7H8H9H", "burraco": "dirty"}]), by=1),
    ),
    (burraco(THREE, alliance=True), sides(closer(), side(), solo=1, adjust=[0, 0, 5], note="x")),
    (burraco(SIX), {"written": [1, 2, 3], "base": [0, 0, 0]}),
    (pinochle(), {"written": [1, 2], "bidder": 1}),
    (pinochle(), {"adjust": [1, 2]}),
    (
        pinochle(moon=500),
        contract(meld=(["KH QH", ["dix"]], [20]), trump="H", moon=True, took_trick=[True, True]),
    ),
    (pinochle(preset="cutthroat"), contract(meld=(0, ["QS JD"], 0), tricks=None, trump="H")),
]


def spoiled(data, value):
    """The data with the value in each of its places in turn."""
    yield value
    if isinstance(data, dict):
        yield from (data | {key: each} for key in data for each in spoiled(data[key], value))
    elif isinstance(data, list):
        yield from (
            [*data[:at], each, *data[at + 1 :]]
            for at in range(len(data))
            for each in spoiled(data[at], value)
        )


def judge(scorer, hand):
    with suppress(Refused):
        scorer.check(scorer.read_open(hand))
    with suppress(Refused):
        facts = scorer.read(hand)
        assert scorer.read(facts.dump()) == facts
        with suppress(Refused):
            scorer.check(facts, [0] * scorer.table.sides)
        scorer.warnings(facts)
        assert len(scorer.score(facts).points) == scorer.table.sides


@given(anything)
def test_any_json_anywhere_in_a_hand_is_scored_or_refused(value):
    for scorer, whole in WHOLE_HANDS:
        for hand in spoiled(whole, value):
            judge(scorer, hand)


@given(anything)
def test_any_json_anywhere_in_the_rules_is_played_by_or_refused(value):
    for scorer, hand in (WHOLE_HANDS[0], WHOLE_HANDS[5]):
        for rules in spoiled(scorer.rules.model_dump(), value):
            with suppress(Refused):
                judge(Scorer.of(scorer.game.name, rules, FOUR), hand)
            with suppress(Refused):
                scorer.rules.changed(rules if isinstance(rules, dict) else {}, FOUR)


@given(st.text() | st.text("AKQJT1029jkokerlyCDHSchs♠♥♡❤\ufe0f🃏ßſ ,;-\0\ud800", max_size=12))
def test_any_text_is_read_as_real_cards_or_refused(text):
    with suppress(Malformed):
        cards = read_cards(text)
        assert set(cards) <= set(pack(1))
        assert read_cards(write_cards(cards)) == cards


@given(st.lists(st.builds(Card, st.sampled_from(RANKS), st.sampled_from(SUITS)) | st.just(JOKER)), seeds)
def test_cards_are_read_however_they_are_typed(cards, chance):
    signs = {"C": "C♣♧", "D": "D♦♢", "H": "H♥♡", "S": "S♠♤"}

    def typed(card):
        if card == JOKER:
            return chance.choice(["JK", "joker", "Jolly"])
        rank = chance.choice(["10", "T"]) if card.rank == "10" else card.rank
        return rank + chance.choice(signs[card.suit]) + chance.choice(["", "\ufe0f"])

    text = "".join(typed(card) + chance.choice([" ", ", ", ";", "-", "\n"]) for card in cards)
    assert read_cards(chance.choice([text, text.lower()])) == tuple(cards)
