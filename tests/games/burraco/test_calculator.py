import random
from itertools import permutations

import pytest

from companion.rules.cards import RANKS, SUITS


@pytest.mark.parametrize(
    ("taps", "verdict"),
    [
        ("suit:H rank:3 rank:10", "Clean burraco 200 + 55"),
        ("suit:H rank:3 rank:8 rank:JK", "Dirty burraco 100 + 65 The joker stands for 9♥."),
        ("suit:H rank:3 rank:9 out:6H two", "Dirty burraco 100 + 60 The 2♣ stands for 6♥."),
        ("suit:H rank:3 rank:5 rank:JK rank:9", "The joker stands for 6♥."),
        ("suit:S rank:A rank:4", "Run 45 The 2♠ is natural."),
        ("rank:3 suit:H rank:9", "Clean burraco 200 + 45"),
        ("two suit:C rank:3 rank:8", "Dirty burraco 100 + 55"),
        ("rank:K count:7", "Clean burraco 200 + 70"),
        ("rank:K count:2 rank:JK", "Set 50 The joker stands for K."),
        ("rank:K rank:K rank:2", "Set 40"),
        ("suit:H rank:5 rank:6 rank:JK suit:S rank:2", "Two wilds: the 2♠ can't be natural in hearts."),
        ("suit:H rank:3 rank:8", "Clean burraco with: 2♥ 9♥ Dirty burraco with: 2♣ 2♦ 2♠ JK★"),
        ("suit:H rank:5 rank:7", "It can take: 4♥ 8♥"),
        ("count:3", "Touch a rank first"),
    ],
)
def test_a_meld_is_read_from_a_few_touches(tap, taps, verdict):
    assert verdict in tap(taps).text


def test_the_order_of_single_cards_never_matters(tap):
    for order in permutations(["suit:H rank:5", "suit:H rank:6", "suit:H rank:8", "rank:JK"]):
        assert "5 ♥ 6 ♥ JK ★ =7 8 ♥ Run 50" in tap(" ".join(order)).text


@pytest.mark.parametrize(
    ("taps", "laid", "picked"),
    [
        ("suit:H rank:3 rank:5 suit:S rank:9 rank:J", "3H 4H 5H", "9S 10S JS"),
        ("suit:H rank:3 rank:5 suit:H rank:9 rank:J", "3H 4H 5H", "9H 10H JH"),
        ("suit:H rank:3 rank:5 suit:S rank:2 rank:4", "3H 4H 5H", "2S 3S 4S"),
        ("rank:5 count:3 suit:S rank:5 rank:7", "5C 5D 5H;", "5S 6S 7S"),
        ("rank:5 count:3 rank:9 count:3", "5C 5D 5H;", "9C 9D 9H;"),
    ],
)
def test_the_next_meld_needs_no_touch_of_its_own(tap, taps, laid, picked):
    state = tap(taps).state
    assert (state["melds"], state["cards"]) == (laid, picked)


def test_a_table_adds_up_less_the_cards_in_hand_and_can_be_corrected(tap):
    table = tap("suit:H rank:3 rank:9 next rank:K count:3 hand rank:A rank:4 count:2 rank:JK")
    assert "burracos 200 + table 75 − hand 55" in table.text
    assert table.total == 220
    opened = tap(["out:JK", "open:3H 4H 5H 6H 7H 8H 9H", "out:3H"], **table.state)
    assert ("table 70 − hand 25" in opened.text, opened.total) == (True, 45)
    fewer = tap(["drop:KC KD KH"], **table.state)
    assert ("table 45 − hand 55" in fewer.text, fewer.total) == (True, 190)
    cleared = tap("clear", **table.state)
    assert ("table 75 − hand 0" in cleared.text, cleared.total) == (True, 275)
    assert tap("clear clear", **table.state).state == {}


def test_a_copy_too_many_is_refused_and_the_other_taps_count(tap):
    answer = tap("suit:H rank:5 suit:H rank:9", melds="3H 4H 5H|5H 6H 7H")
    assert "5♥ is there 3 times, but the game has only 2." in answer.text
    assert answer.state["cards"] == "9H"
    assert tap("suit:H rank:5", melds="3H 4H 5H|5H 6H 7H", decks=3).state["cards"] == "5H"


def test_guessed_suits_give_way_to_a_run_and_given_ones_do_not(tap):
    run = " suit:C rank:J rank:K"
    assert "is there" not in tap("rank:K count:6 next" + run).text
    assert "is there" not in tap("hand rank:K count:6 table" + run).text
    assert "K♣ is there 3 times" in tap("rank:K count:8 next" + run).text
    assert "K♣ is there 3 times" in tap(run, melds="KC KC KD").text


def test_taps_sent_together_end_where_the_same_taps_one_by_one_do(tap):
    chance = random.Random(5)
    keys = [
        *(f"rank:{r}" for r in (*RANKS, "JK")),
        *(f"suit:{s}" for s in (*SUITS, "")),
        "count:3",
        "count:7",
    ]
    keys += ["two", "back", "next", "hand", "table", "grade:dirty", "out:JK"]
    for _ in range(12):
        taps, state = chance.choices(keys, k=25), {}
        for each in taps:
            answer = tap(each, **state)
            assert answer.response.status_code == 200
            state = answer.state
        assert tap(taps).state == state


def test_it_follows_a_preset_a_house_rule_or_a_match(tap, club):
    run = "suit:H rank:3 rank:9 rank:JK"
    assert "Dirty burraco 100" in tap(run).text
    assert "Semi-clean burraco 150" in tap(run, preset="club").text
    assert "Set 60" in tap("rank:2 count:3", sets_of_twos="true").text
    match = club.start(rules={"preset": "club", "semi": 175})
    assert "Semi-clean burraco 175" in tap(run, match=match["id"]).text


def test_it_needs_no_key_but_a_match_does(app, club):
    stranger = app.test_client()
    assert stranger.get("/melds").status_code == 200
    assert stranger.get(f"/melds?match={club.start()['id']}").status_code == 401


@pytest.mark.parametrize(
    ("state", "named"),
    [
        ({"cards": "<b>"}, "“<b>” is not a card"),
        ({"tap": "shuffle"}, "no key “shuffle”"),
        ({"tap": "out:"}, "no key"),
        ({"game": "poker"}, "burraco, pinochle"),
        ({"clean": "lots"}, "whole number"),
        ({"melds": "3H 4H 5H:gold"}, "clean, semi, dirty"),
        ({"melds": "3H|" * 60}, "the limit is 54"),
        ({"hand": "3H " * 200}, "the limit is 162"),
        ({"game": "pinochle", "calls": "flush"}, "“flush” is not a meld"),
    ],
)
def test_an_address_that_cannot_be_read_says_why(tap, state, named):
    answer = tap(page=True, **state)
    assert answer.response.status_code == 422
    assert named in answer.text


def test_suits_that_nobody_touched_are_not_shown_or_advised_on(tap):
    text = tap("rank:K count:5 two").text
    assert "K K K K K 2 =K" in text
    assert "The 2 stands for K. Dirty burraco with: K" in text
    assert not set("♣♦♥♠") & set(text + tap("rank:K count:5 hand rank:A rank:4").text)
    assert "It can take: 9♣ K♣" in tap("rank:K count:5 suit:C rank:10 rank:Q").text
    assert "K ♦ K ♥ K ♠" in tap("suit:D rank:K suit:H rank:K suit:S rank:K").text
