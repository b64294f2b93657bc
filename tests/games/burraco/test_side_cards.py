"""The card keys lay the cards that were meant, and offer a choice where that is unclear."""

from collections import Counter

import pytest

from companion.games.burraco.side_cards import SideCards
from companion.rules.burraco.places import HIGH_ACE, card_at
from companion.rules.burraco.settings import BurracoRules
from companion.rules.cards import JOKER, Card, write_cards

WILD_KEYS = {"rank:JK": JOKER, "two": Card("2", "")}


def touched(keys):
    side_cards = SideCards(BurracoRules())
    for key in keys:
        side_cards.tap(*key.partition(":")[::2])
    return side_cards


def runs(suit, wild_key=None, wild=None):
    """Each legal run's cards and keys: the suit, each end, and the wild after its left neighbour."""
    for first in range(1, HIGH_ACE - 1):
        for last in range(first + 2, HIGH_ACE + 1):
            places = range(first, last + 1)
            for wild_place in places if wild else [None]:
                naturals = [place for place in places if place != wild_place]
                if {1, HIGH_ACE} <= set(naturals):
                    continue
                beside = {wild_place - 1, wild_place} if wild else set()
                pressed = [place for place in places if place in {naturals[0], naturals[-1], *beside}]
                keys = [wild_key if n == wild_place else f"rank:{card_at(n, suit).rank}" for n in pressed]
                yield [wild if n == wild_place else card_at(n, suit) for n in places], [f"suit:{suit}", *keys]


def held(cards, suit):
    """A wild 2 of any other suit will do."""
    return Counter(card if card.suit == suit or card == JOKER else Card(card.rank, "") for card in cards)


@pytest.mark.parametrize("wild_key", [None, *WILD_KEYS])
@pytest.mark.parametrize(
    "before",
    [
        "",
        "rank:K count:3",
        "suit:H rank:8 rank:Q",
        "suit:C rank:8 rank:Q",
        "suit:C rank:3 rank:5 rank:JK",
    ],
)
def test_every_run_entered_left_to_right_comes_out_as_itself(wild_key, before):
    earlier = before.split()
    laid = [len(touched(earlier).meld.cards)] if earlier else []
    tried = 0
    for cards, keys in runs("C", wild_key, WILD_KEYS.get(wild_key)):
        side_cards = touched([*earlier, *keys])
        assert held(side_cards.meld.cards, "C") == Counter(cards), keys
        assert [len(pile.cards) for pile in side_cards.melds] == laid, keys
        tried += 1
    assert tried == (508 if wild_key else 77)


def test_a_run_whose_wild_is_its_own_two_comes_out_or_is_one_touch_away():
    for cards, keys in runs("H", "rank:2", Card("2", "H")):
        if keys[1:3] == ["rank:2", "rank:3"]:
            continue  # That 2 is natural.
        side_cards = touched(keys)
        offered = [side_cards.meld, *(reading[-1] for reading in side_cards.choices)]
        assert Counter(cards) in [Counter(pile.cards) for pile in offered], keys


@pytest.mark.parametrize(
    ("taps", "totals"),
    [
        ("suit:S rank:6 rank:7 rank:JK rank:A", [205, 185]),
        ("suit:H rank:8 rank:Q suit:H rank:2 rank:5", [85, 180]),
        ("suit:H rank:3 rank:5 suit:H rank:6 rank:9", [45, 245]),
        ("suit:S rank:3 rank:A", [300, 40]),
        ("suit:S rank:A rank:Q", [310, 35]),
        ("suit:H rank:7 rank:9 rank:2", [45, 265]),
    ],
)
def test_two_likely_readings_are_both_shown_and_one_touch_chooses(tap, taps, totals):
    asked = tap(taps)
    assert "Which did you mean?" in asked.text
    assert asked.total == totals[0]
    chosen = [tap([key], **asked.state) for key in asked.keys("read:")]
    assert [each.total for each in chosen] == totals
    assert not any("Which did you mean?" in each.text for each in chosen)


@pytest.mark.parametrize(
    "taps",
    [
        "suit:H rank:3 rank:10",
        "suit:H rank:10 rank:A",
        "suit:H rank:A rank:5",
        "suit:H rank:2 rank:8",
        "rank:K count:4",
    ],
)
def test_nothing_is_asked_of_a_plain_run_or_set(tap, taps):
    assert not tap(taps).keys("read:")


def test_a_later_touch_or_the_decks_can_settle_the_reading(tap):
    assert tap("suit:S rank:A rank:K rank:Q").state["cards"] == "AS KS QS"
    answer = tap("suit:S rank:A rank:Q", melds="4S 5S 6S|4S 5S 6S")
    assert (answer.state["cards"], answer.keys("read:")) == ("AS KS QS", [])


def test_readings_that_are_not_of_these_cards_are_ignored(tap):
    answer = tap(["read:9S 10S JS"], cards="3H 4H 5H", readings="3S|4S/9S 10S JS")
    assert answer.state == {"cards": "3H 4H 5H"}


@pytest.mark.parametrize(
    ("taps", "total"),
    [
        ("rank:K rank:JK count:2", -70),
        ("rank:K two count:2", -50),
        ("rank:K count:2 rank:5 rank:K count:2", -45),
        ("rank:K count:4 count:3", -30),
    ],
)
def test_in_hand_a_count_is_of_the_card_touched_last(tap, taps, total):
    assert tap(f"hand {taps}").total == total


def test_a_count_never_changes_a_run(tap):
    answer = tap("suit:H rank:3 rank:9 count:3")
    assert "Touch Set and a rank first" in answer.text
    assert answer.state["cards"] == "3H 4H 5H 6H 7H 8H 9H"
    state = tap("suit:H rank:3 rank:5 suit:H rank:K count:3").state
    assert (state["melds"], state["cards"]) == ("3H 4H 5H", "KC KD KH;")


@pytest.mark.parametrize(
    ("taps", "total"),
    [
        ("suit:H rank:3 rank:9 grade:dirty rank:10", 155),
        ("suit:H rank:3 rank:10 grade:dirty back", 145),
        ("suit:H rank:3 rank:9 grade:dirty back rank:9", 145),
        ("rank:K count:7 grade:dirty count:8", 180),
        ("suit:H rank:3 rank:9 grade:dirty suit:H rank:10 rank:Q", 175),
        ("suit:H rank:3 rank:9 grade:dirty clear suit:H rank:3 rank:9", 245),
    ],
)
def test_a_lowered_burraco_stays_lowered(tap, taps, total):
    assert tap(taps).total == total


def test_a_grade_is_not_kept_with_a_meld_that_is_no_burraco_any_more():
    (pile,) = touched(["suit:H", "rank:3", "rank:9", "grade:dirty", "back", "next"]).melds
    assert (write_cards(pile.cards), pile.grade) == ("3H 4H 5H 6H 7H 8H", None)
