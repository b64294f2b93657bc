import pytest

from companion.rules.pinochle.contract import fill_in_tricks, tricks_needed
from tests.rules.playing import contract, pinochle, points, reasons, scored

DOUBLE = pinochle(preset="double_deck")
CUTTHROAT = pinochle(preset="cutthroat")


@pytest.mark.parametrize(
    ("hand", "scores", "made"),
    [
        (contract(300, (180, 60), (130, 120)), [310, 180], True),
        (contract(300, (180, 60), (120, 130)), [300, 190], True),
        (contract(300, (180, 60), (110, 140)), [-300, 200], False),
        (contract(300, (60, 180), (120, 130), bidder=1), [180, 310], True),
        (contract(300, (60, 180), (140, 110), bidder=1), [200, -300], False),
        (contract(250, (0, 200), (250, 0)), [250, 0], True),
        (contract(250, (10, 200), (240, 10)), [250, 210], True),
        (contract(250, (400, 0), (0, 250)), [-250, 250], False),
        (contract(250, (400, 0), (10, 240)), [410, 240], True),
        (contract(400, (100, 60), (250, 0)), [-400, 0], False),
        (contract(400, (100, 60), None), [-400, 60], False),
        (contract(400, (60, 100), None, bidder=1), [60, -400], False),
    ],
)
def test_a_contract_is_made_set_or_thrown_in(hand, scores, made):
    score = scored(pinochle(), hand)
    assert (score.points, score.bidder, score.made) == (scores, hand["bidder"], made)


@pytest.mark.parametrize(
    ("rules", "hand", "bidders", "others"),
    [
        ({}, contract(), [("meld", 180), ("tricks", 130)], [("meld", 60), ("tricks", 120)]),
        (
            {},
            contract(500, (0, 60), (250, 0)),
            [("set", -500)],
            [("meld", 60), ("meld_lost", -60), ("tricks", 0)],
        ),
        ({}, contract(500, (0, 0), (250, 0)), [("set", -500)], [("meld", 0), ("tricks", 0)]),
        ({}, contract(500, tricks=None), [("thrown_in", -500)], [("meld", 60)]),
        (
            {"throw_in": "meld_and_tricks"},
            contract(500, tricks=None),
            [("thrown_in", -500)],
            [("meld", 60), ("tricks", 250)],
        ),
        (
            {"min_meld": 100},
            contract(500, tricks=(250, 0)),
            [("set", -500)],
            [("meld", 60), ("meld_short", -60), ("tricks", 0)],
        ),
        (
            {"min_tricks": 50},
            contract(500, tricks=(210, 40)),
            [("set", -500)],
            [("meld", 60), ("tricks", 40), ("tricks_short", -100)],
        ),
        ({"moon": 500}, contract(meld=(0, 0), tricks=(250, 0), moon=True), [("moon_made", 500)], None),
        ({"moon": 500}, contract(moon=True), [("moon_missed", -500)], [("meld", 60), ("tricks", 120)]),
    ],
)
def test_a_score_says_why(rules, hand, bidders, others):
    assert reasons(pinochle(**rules), hand) == [bidders, others or [("meld", 0), ("tricks", 0)]]


@pytest.mark.parametrize(
    ("meld", "worth"),
    [
        (["AH 10H KH QH JH", ["dix", "marriage"]], 180),
        ([100, "QS JD"], 140),
        (["QS", "JD"], 0),
        (["QS JD", "QS JD"], 80),
        ([["pinochle", "pinochle"]], 300),
        (["9H 9H KS KS QS QS"], 60),
        (["KH QH KS QS KD QD KC QC"], 240),
        (["AH 10H KH KH QH QH JH"], 230),
        ([], 0),
    ],
)
def test_each_player_melds_alone_by_points_cards_or_names(meld, worth):
    assert reasons(pinochle(), contract(meld=(180, meld), trump="H"))[1][0] == ("meld", worth)


@pytest.mark.parametrize(
    ("rules", "hand", "before", "after"),
    [
        (
            {"meld_values": {"double_pinochle": 80}},
            contract(meld=(180, ["QS QS JD JD"]), trump="H"),
            420,
            200,
        ),
        ({"meld_values": {"run_king": 150}}, contract(meld=(180, [["run_king"]])), 310, 270),
        ({"save_meld": "always"}, contract(tricks=(250, 0)), 0, 60),
        ({"save_meld": "trick"}, contract(tricks=(250, 0)), 0, 0),
        ({"min_meld": 70}, contract(), 180, 120),
        ({"min_meld": 60}, contract(), 180, 180),
        ({"min_meld": 70}, contract(500, tricks=None), 60, 0),
        ({"min_tricks": 130}, contract(), 180, 0),
        ({"min_tricks": 120}, contract(), 180, 180),
        ({"min_tricks": 130}, contract(500, tricks=None), 60, 60),
        ({"throw_in": "meld_and_tricks"}, contract(500, tricks=None), 60, 310),
        ({"throw_in": "nothing"}, contract(500, tricks=None), 60, 0),
        ({"moon": 500}, contract(), 180, 180),
    ],
)
def test_a_house_rule_changes_the_defenders_score(rules, hand, before, after):
    assert (points(pinochle(), hand)[1], points(pinochle(**rules), hand)[1]) == (before, after)


@pytest.mark.parametrize(
    ("rules", "hand", "score"),
    [
        ({"save_meld": "always"}, contract(300, (300, 0), (0, 250)), 300),
        ({"save_meld": "trick"}, contract(300, (300, 0), (0, 250)), -300),
        ({"save_meld": "trick"}, contract(300, (300, 0), (0, 250), took_trick=[True, True]), 300),
        ({"min_meld": 50}, contract(250, (40, 0), (250, 0)), -250),
        ({"min_meld": 50}, contract(250, (50, 0), (250, 0)), 300),
        ({"min_tricks": 50}, contract(250, (400, 0), (40, 210)), -250),
        ({"min_tricks": 50}, contract(250, (400, 0), (50, 200)), 450),
        ({"moon": 1000}, contract(500, (0, 60), (250, 0), moon=True), 1000),
        ({"moon": 1000}, contract(500, (0, 60), (250, 0)), -500),
        ({"moon": 1000}, contract(tricks=(240, 10), moon=True), -1000),
        ({"moon": 1000}, contract(tricks=(250, 0), moon=True, took_trick=[True, True]), -1000),
        ({"counters": "fives"}, contract(tricks=(125, 125)), 305),
        ({"counters": "classic"}, contract(tricks=(119, 131)), -300),
    ],
)
def test_a_house_rule_decides_the_contract(rules, hand, score):
    result = scored(pinochle(**rules), hand)
    assert (result.points[0], result.made) == (score, score > 0)


def test_the_small_scale_scores_a_tenth():
    assert points(pinochle(preset="small"), contract(30, (18, [["dix", "marriage"]]), (13, 12))) == [31, 15]


def test_in_cutthroat_each_plays_alone_and_an_empty_trick_saves_meld():
    hand = contract(250, (20, 40, 150), (0, 0, 250), bidder=2)
    assert points(CUTTHROAT, hand) == [0, 0, 400]
    assert points(CUTTHROAT, hand | {"took_trick": [True, False, True]}) == [20, 0, 400]
    assert points(CUTTHROAT, contract(500, (20, 40, 150), None, bidder=1)) == [20, -500, 150]


def test_the_widows_counters_do_not_save_the_bidders_meld():
    hand = contract(250, (300, 0, 0), (30, 100, 120), took_trick=[False, True, True])
    assert points(CUTTHROAT, hand) == [-250, 100, 120]


@pytest.mark.parametrize(
    ("hand", "scores"),
    [
        (contract(50, (20, 20), (30, 20)), [50, 40]),
        (contract(50, (20, 19), (30, 20)), [50, 20]),
        (contract(50, (20, 40), (31, 19)), [51, 0]),
        (contract(50, (19, 40), (50, 0)), [-50, 0]),
        (contract(50, (90, 20), (19, 31)), [-50, 51]),
        (contract(65, (10, 20), None), [-65, 20]),
    ],
)
def test_double_deck_asks_for_20_in_meld_and_in_tricks(hand, scores):
    assert points(DOUBLE, hand) == scores


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"save_meld": "always"},
        {"min_meld": 100, "min_tricks": 45},
        {"counters": "classic"},
        {"preset": "double_deck"},
    ],
)
def test_what_the_bidders_are_told_they_need_is_the_least_that_makes_the_contract(rules):
    scorer = pinochle(**rules)
    whole, step = scorer.rules.trick_points, scorer.rules.trick_step
    bid = whole + 50
    for meld in (0, 40, 50, 90, 100, bid - 10, bid, bid + 50):
        hands = (contract(bid, (meld, 0), (tricks, whole - tricks)) for tricks in range(0, whole + 1, step))
        least = next((hand["tricks"][0] for hand in hands if scorer.score(scorer.read(hand)).made), None)
        assert tricks_needed(bid, meld, scorer.rules) == least


@pytest.mark.parametrize(
    ("typed", "filled"),
    [
        ([130, None], [130, 120]),
        ([None, 0], [250, 0]),
        ([260, None], [260, 0]),
        ([100, None, 30], [100, 120, 30]),
        ([100, None, None], [100, 0, 0]),
        ([100, 100], [100, 100]),
    ],
)
def test_the_one_side_not_counted_took_the_rest(typed, filled):
    assert fill_in_tricks(typed, pinochle().rules) == filled
