import pytest

from companion.rules.score import Reason
from tests.rules.playing import SIX, THREE, TWO, burraco, closer, points, reasons, scored, side, sides

SEVEN_HEARTS = "3H 4H 5H 6H 7H 8H 9H"  # 45 points
ALL_HEARTS = "AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH"  # 120
EIGHT_KINGS = "KH KH KS KS KD KD KC KC"  # 80


def test_a_side_scores_bonuses_closing_and_table_less_hand_and_pozzetto():
    hand = sides(closer(clean=2, table=245), side(dirty=1, pozzetto="not_taken", table=130, hand=45))
    score = scored(burraco(), hand)
    assert score.reasons == [
        [Reason("clean", 400, 2), Reason("dirty", 100), Reason("closing", 100), Reason("table", 245)],
        [Reason("dirty", 100), Reason("pozzetto_not_taken", -100), Reason("table", 130), Reason("hand", -45)],
    ]
    assert (score.points, score.bidder, score.made) == ([845, 85], None, False)


@pytest.mark.parametrize(
    ("pozzetto", "paid"),
    [
        ("played", []),
        ("untouched", [("pozzetto_untouched", -100)]),
        ("not_taken", [("pozzetto_not_taken", -100)]),
    ],
)
@pytest.mark.parametrize("first", [closer(), side()], ids=["closed", "stock ran out"])
def test_a_pozzetto_is_paid_for_unless_it_was_played(first, pozzetto, paid):
    assert reasons(burraco(), sides(first, side(pozzetto=pozzetto)))[1] == paid


def test_nobody_pays_when_no_side_took_a_pozzetto():
    without = side(pozzetto="not_taken", hand=20)
    assert points(burraco(), sides(without, without)) == [-20, -20]
    assert points(burraco(), sides(without, side(pozzetto="untouched"))) == [-120, -100]


def test_the_closers_partner_pays_for_cards_in_hand_and_for_an_untouched_pozzetto():
    assert points(burraco(), sides(closer(hand=35), side()))[0] == 265
    assert points(burraco(), sides(closer(pozzetto="untouched"), side()))[0] == 200


@pytest.mark.parametrize(
    ("card", "worth"),
    [
        ("JK", 30),
        ("2C", 20),
        ("AD", 15),
        *((f"{rank}S", 10) for rank in "KQJT98"),
        *((f"{n}H", 5) for n in "76543"),
    ],
)
def test_each_card_left_in_hand_costs_its_value(card, worth):
    assert points(burraco(), sides(closer(), side(hand=card)))[1] == -worth


def test_a_burracos_cards_count_on_top_of_its_bonus():
    laid = side(melds=[SEVEN_HEARTS, "KS KD JK", "3S 4S 5S 6S 7S 8S 9S", "3C 4C 2D 6C 7C 8C 9C"], hand=10)
    assert reasons(burraco(), sides(laid, side()))[0] == [
        ("clean", 400),
        ("dirty", 100),
        ("table", 45 + 50 + 45 + 60),
        ("hand", -10),
    ]


@pytest.mark.parametrize(
    ("grade", "semi_clean", "paid"),
    [(None, "end", "clean"), ("clean", "end", "clean"), ("semi", "end", "semi"), ("dirty", "off", "dirty")],
)
def test_players_may_lower_a_burracos_grade(grade, semi_clean, paid):
    hand = sides(side(melds=[{"cards": SEVEN_HEARTS, "burraco": grade}]), side())
    assert reasons(burraco(semi_clean=semi_clean), hand)[0][0][0] == paid


def test_a_saved_grade_follows_a_rule_that_was_switched_off_since():
    lowered = {"cards": SEVEN_HEARTS, "burraco": "semi"}
    no_longer_semi = {"cards": "3S 4S 5S 6S 7S 8S JK", "burraco": "semi"}
    scorer = burraco()
    facts = scorer.read(sides(side(melds=[lowered]), side(melds=[no_longer_semi])))
    assert [each[0] for each in scorer.score(facts).reasons] == [Reason("dirty", 100)] * 2


def test_a_royal_that_is_graded_clean_is_still_royal():
    hand = sides(side(melds=[{"cards": ALL_HEARTS, "burraco": "clean"}]), side())
    assert points(burraco(royal=300), hand)[0] == 420


@pytest.mark.parametrize(("table", "count"), [(TWO, 2), (THREE, 3), (SIX, 3)])
def test_every_table_scores_each_side_for_itself(table, count):
    hand = sides(*[closer(), side(table=50), side(pozzetto="not_taken")][:count])
    assert points(burraco(table), hand) == [300, 50, -100][:count]


@pytest.mark.parametrize(("solo", "scores"), [(0, [300, 25, 25]), (1, [25, 300, 25]), (2, [25, 25, 300])])
def test_whoever_goes_alone_keeps_the_whole_score(solo, scores):
    assert points(burraco(THREE, alliance=True), sides(closer(), side(table=50), solo=solo)) == scores


@pytest.mark.parametrize(
    ("allies", "each"),
    [(side(table=305), 153), (side(hand=305), -152), (side(pozzetto="not_taken"), -50), (side(), 0)],
)
def test_allies_get_half_each_rounded_up(allies, each):
    hand = sides(closer(), allies, solo=0)
    assert points(burraco(THREE, alliance=True), hand) == [300, each, each]
    assert reasons(burraco(THREE, alliance=True), hand)[1][-1][0] == "allies_half"


@pytest.mark.parametrize(("share", "scores"), [("half", [300, 0, 50]), ("whole", [300, 50, 100])])
def test_an_allys_penalty_is_neither_halved_nor_shared(share, scores):
    hand = sides(closer(), side(table=100), solo=0, adjust=[0, -50, 0])
    assert points(burraco(THREE, alliance=True, allies_score=share), hand) == scores


def test_three_score_for_themselves_in_a_hand_with_no_alliance():
    hand = sides(*(side(pozzetto="not_taken", table=table) for table in (15, 25, 35)))
    assert points(burraco(THREE, alliance=True), hand) == [15, 25, 35]


@pytest.mark.parametrize(
    ("rules", "facts", "before", "after"),
    [
        ({"clean": 250}, side(clean=2), 400, 500),
        ({"dirty": 50}, side(dirty=1), 100, 50),
        ({"dirty": 0}, side(dirty=1), 100, 0),
        ({"closing": 150}, closer(), 300, 350),
        ({"pozzetto": 200}, side(pozzetto="not_taken"), -100, -200),
        ({"pozzetto": 200}, side(pozzetto="untouched"), -100, -200),
        ({"semi_clean": "end"}, side(melds=["3H 4H 5H 6H 7H 8H JK"]), 165, 215),
        ({"semi_clean": "end", "semi": 120}, side(melds=["3H 4H 5H 6H 7H 8H JK"]), 165, 185),
        ({"semi_clean": "seven"}, side(melds=["3H 4H 5H 6H 7H 8H JK"]), 165, 165),
        ({"semi_clean": "seven"}, side(melds=[f"{SEVEN_HEARTS} JK"]), 175, 225),
        ({"royal": 300}, side(melds=[ALL_HEARTS]), 320, 420),
        ({"super": 250}, side(melds=[EIGHT_KINGS]), 280, 330),
        ({"untouched_pozzetto": "cards"}, side(pozzetto="untouched", hand=85), -185, -85),
        ({"untouched_pozzetto": "cards"}, side(pozzetto="not_taken"), -100, -100),
        ({"penalty_needs_closing": True}, side(pozzetto="not_taken"), -100, 0),
        ({"penalty_needs_closing": True}, side(pozzetto="untouched"), -100, 0),
    ],
)
def test_a_house_rule_changes_a_score(rules, facts, before, after):
    hand = sides(facts, side())
    assert (points(burraco(), hand)[0], points(burraco(**rules), hand)[0]) == (before, after)


def test_a_pozzetto_that_needs_a_closing_is_paid_after_one():
    hand = sides(closer(), side(pozzetto="not_taken"))
    assert points(burraco(penalty_needs_closing=True), hand) == [300, -100]


def test_royal_and_super_are_counts_beside_clean():
    scorer = burraco(royal=300, super=250, semi_clean="end")
    assert reasons(scorer, sides(side(royal=1, super=2, clean=1, semi=1), side()))[0] == [
        ("royal", 300),
        ("super", 500),
        ("clean", 200),
        ("semi", 150),
    ]
