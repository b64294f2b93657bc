import pytest

from companion.rules.pinochle.contract import lowest_bids
from tests.rules.playing import contract, pinochle, raised, refused, unusual

CUTTHROAT = pinochle(preset="cutthroat")
TWELVE = "AH 10H KH QH JH 9H AS 10S KS QS JS 9S"


@pytest.mark.parametrize(
    ("hand", "fault"),
    [
        (contract(bidder=None), ("bidder_missing", "bidder")),
        (contract(None), ("bid_missing", "bid")),
        (contract() | {"meld": None}, ("meld_missing", "meld")),
        (contract() | {"tricks": None}, ("tricks_missing", "tricks")),
        (contract(bidder=2), ("no_such_side", "bidder")),
        (contract(meld=[180]), ("one_per_side", "meld", {"sides": 2})),
        (contract(tricks=[250, 0, 0]), ("one_per_side", "tricks", {"sides": 2})),
        (contract(took_trick=[True]), ("one_per_side", "took_trick", {"sides": 2})),
        (contract(thrown_in=True), ("thrown_in_and_played", "thrown_in")),
        (contract(tricks=None, moon=True), ("thrown_in_and_played", "thrown_in")),
        (contract(tricks=None, took_trick=[True, True]), ("thrown_in_and_played", "thrown_in")),
        (contract(trump="X"), ("no_such_suit", "trump", {"token": "X"})),
        (contract(meld=(0, ["QS JD"])), ("trump_missing", "trump")),
        (contract(meld=(0, [0, "8H"]), trump="H"), ("card_not_in_game", "meld.1.1", {"card": "8H"})),
        (contract(meld=(0, [["triple_aces"]])), ("no_such_meld", "meld.1.0", {"token": "triple_aces"})),
        (contract(240), ("bid_too_low", "bid", {"least": 250})),
        (contract(-250), ("bid_too_low", "bid", {"least": 250})),
        (contract(255), ("bid_step", "bid", {"start": 250, "step": 10})),
        (contract(meld=(0, -10)), ("negative", "meld.1")),
        (contract(meld=(0, 15)), ("meld_step", "meld.1", {"step": 10})),
        (contract(meld=(0, 2230)), ("meld_too_high", "meld.1", {"most": 2220})),
        (contract(meld=(0, [1800, 430])), ("meld_too_high", "meld.1", {"most": 2220})),
        (contract(meld=(0, [0, 1810])), ("meld_too_high", "meld.1.1", {"most": 1800})),
        (contract(tricks=(260, -10)), ("negative", "tricks.1")),
        (contract(tricks=(130, 110)), ("tricks_total", "tricks", {"given": 240, "total": 250})),
        (contract(tricks=(130, 130)), ("tricks_total", "tricks", {"given": 260, "total": 250})),
        (contract(moon=True), ("moon_off", "moon")),
        (contract(took_trick=[True, True]), ("took_trick_off", "took_trick")),
        (
            contract(meld=([f"{TWELVE} 9C"], 0), trump="H"),
            ("too_many_cards", "meld.0.0", {"given": 13, "most": 12}),
        ),
        (
            contract(meld=(["QS QS", ["pinochle"]], ["QS"]), trump="H"),
            ("too_many_copies", "meld", {"card": "QS", "given": 3, "most": 2}),
        ),
        (contract(meld=([["dix"]], [0, ["dix"] * 3])), ("melds_clash", "meld.1.1", {"meld": "dix"})),
        (
            contract(meld=(["9H 9H"], [["dix"]]), trump="H"),
            ("melds_short_of_card", "meld", {"card": "9H", "given": 3, "most": 2}),
        ),
    ],
)
def test_a_hand_that_cannot_be_is_refused_at_its_field(hand, fault):
    assert refused(pinochle(), hand) == [fault]


@pytest.mark.parametrize(
    "hand",
    [
        contract(250),
        contract(5000),
        contract(meld=(2220, 0)),
        contract(meld=([1800, 420], 0)),
        contract(meld=([TWELVE], 0), trump="H"),
        contract(meld=([""], [["run"]])),
    ],
)
def test_a_hand_at_a_limit_is_accepted(hand):
    assert refused(pinochle(), hand) == []


def test_numbers_off_the_step_are_each_named_even_if_they_add_up():
    assert refused(pinochle(), contract(meld=([5, 15], 0), tricks=(125, 125))) == [
        (code, field, {"step": 10})
        for code, field in [
            ("meld_step", "meld.0.0"),
            ("meld_step", "meld.0.1"),
            ("tricks_step", "tricks.0"),
            ("tricks_step", "tricks.1"),
        ]
    ]


@pytest.mark.parametrize(
    ("rules", "lowest"),
    [
        ({}, [250, 260, 270]),
        ({"min_bid": 200}, [200, 210, 220]),
        ({"bid_step": 25}, [250, 275, 300]),
        ({"min_bid": 255}, [255, 265, 275]),
        ({"preset": "small"}, [25, 26, 27]),
        ({"preset": "double_deck"}, [*range(50, 61), 65, 70]),
        ({"preset": "double_deck", "min_bid": 55, "bid_step": 2}, [55, 57, 59, 65, 70]),
        ({"preset": "double_deck", "min_bid": 62}, [62, 67, 72]),
        ({"preset": "double_deck", "min_bid": 55, "bid_step": 10}, [55, 65, 75]),
        ({"preset": "double_deck", "min_bid": 52, "bid_step": 5}, [52, 57, 62, 67]),
        ({"preset": "double_deck", "bid_step": 20}, [50, 70, 90]),
    ],
)
def test_bids_rise_in_steps_from_the_minimum(rules, lowest):
    scorer = pinochle(**rules)
    bids = range(lowest[0] - 25, lowest[-1] + 1)
    assert [bid for bid in bids if not raised(scorer.check, scorer.read_open({"bid": bid}))] == lowest
    assert lowest_bids(scorer.rules, len(lowest)) == lowest


def test_a_double_deck_bid_off_the_step_names_the_step_at_its_height():
    scorer = pinochle(preset="double_deck")
    assert refused(scorer, contract(61, (30, 20), (30, 20))) == [
        ("bid_step", "bid", {"start": 60, "step": 5})
    ]


@pytest.mark.parametrize(
    ("rules", "whole", "step"),
    [
        ({}, 250, 10),
        ({"counters": "fives"}, 250, 5),
        ({"counters": "classic"}, 250, 1),
        ({"preset": "small"}, 25, 1),
        ({"preset": "double_deck"}, 50, 1),
    ],
)
def test_the_tricks_add_up_in_the_counters_own_step(rules, whole, step):
    scorer = pinochle(**rules)
    hands = [contract(300, (0, 0), (tricks, whole - tricks)) for tricks in range(11)]
    assert [hand["tricks"][0] for hand in hands if not refused(scorer, hand)] == list(range(0, 11, step))


def test_the_checks_on_meld_follow_the_houses_values():
    assert refused(pinochle(meld_values={"dix": 15}), contract(meld=(0, 15))) == []
    assert refused(pinochle(meld_values={"double_run": 3000}), contract(meld=(0, 3300))) == []
    assert refused(pinochle(preset="small"), contract(30, (0, 223), (13, 12))) == [
        ("meld_too_high", "meld.1", {"most": 222})
    ]


@pytest.mark.parametrize("rules", [{"save_meld": "trick"}, {"moon": 500}])
def test_a_side_with_trick_points_took_a_trick(rules):
    assert refused(pinochle(**rules), contract(tricks=(10, 240), took_trick=[False, True])) == [
        ("points_without_trick", "took_trick.0")
    ]
    assert refused(pinochle(**rules), contract(tricks=(0, 250), took_trick=[False, True])) == []


@pytest.mark.parametrize(("counters", "most", "step"), [("tens", 30, 10), ("classic", 33, 1)])
def test_a_cutthroat_bidder_with_no_trick_has_at_most_the_widows_counters(counters, most, step):
    def without_a_trick(points, bidder):
        hand = contract(250, (0, 0, 0), (points, 250 - points, 0), took_trick=[False, True, False])
        return refused(pinochle(preset="cutthroat", counters=counters), hand | {"bidder": bidder})

    assert without_a_trick(most, 0) == []
    assert without_a_trick(most + step, 0) == [("points_without_trick", "took_trick.0")]
    assert without_a_trick(step, 1) == [("points_without_trick", "took_trick.0")]


def test_only_the_cutthroat_bidder_holds_the_widow():
    hand = contract(250, (0, [f"{TWELVE} AC 10C KC QC JC 9C"], 0), (250, 0, 0), trump="H")
    assert refused(CUTTHROAT, hand | {"bidder": 1}) == []
    assert refused(CUTTHROAT, hand) == [("too_many_cards", "meld.1.0", {"given": 18, "most": 15})]
    hand["meld"][1][0] += " 9D"
    assert refused(CUTTHROAT, hand | {"bidder": 1}) == [
        ("too_many_cards", "meld.1.0", {"given": 19, "most": 18})
    ]


def test_a_cutthroat_side_is_one_player():
    assert refused(CUTTHROAT, contract(250, (0, [20, 20], 0), (250, 0, 0))) == [("no_such_player", "meld.1")]


@pytest.mark.parametrize(
    ("rules", "hand", "warnings"),
    [
        ({}, contract(), []),
        ({}, contract(440, (180, 500), None), []),
        ({}, contract(440, (180, 60), (250, 0)), []),
        ({}, contract(430, (180, 60), None), [("could_be_made", "thrown_in", {"needed": 250})]),
        ({}, contract(300, (0, 300), None, bidder=1), [("could_be_made", "thrown_in", {"needed": 10})]),
        ({"min_meld": 200}, contract(300, (180, 60), None), []),
        ({"preset": "double_deck"}, contract(50, (40, 300), None), []),
        ({}, contract(meld=(0, [["double_run"]])), [("rare_meld", "meld.1", {"points": 1500})]),
        ({}, contract(meld=(990, 1000)), [("rare_meld", "meld.1", {"points": 1000})]),
        ({"preset": "small"}, contract(30, (100, 99), (13, 12)), [("rare_meld", "meld.0", {"points": 100})]),
    ],
)
def test_an_unusual_hand_is_asked_about_and_not_refused(rules, hand, warnings):
    assert unusual(pinochle(**rules), hand) == warnings


@pytest.mark.parametrize(
    "known",
    [{}, {"bidder": 1}, {"bid": 300, "trump": "H"}, {"bidder": 0, "bid": 300, "meld": [[["run"]], 20]}],
)
def test_the_hand_in_play_is_kept_as_far_as_it_is_known(known):
    facts = pinochle().read_open(known)
    pinochle().check(facts)
    assert facts.dump() == known
