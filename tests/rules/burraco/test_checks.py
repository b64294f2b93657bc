import pytest

from tests.rules.playing import FOUR, SIX, THREE, TWO, burraco, closer, points, refused, side, sides, unusual

SEVEN_HEARTS = "3H 4H 5H 6H 7H 8H 9H"
ALLIANCE = burraco(THREE, alliance=True)


def graded(cards, grade):
    return {"cards": cards, "burraco": grade}


@pytest.mark.parametrize(
    ("hand", "fault"),
    [
        ({}, ("missing", "sides", {"name": "sides"})),
        (sides(closer(), {}), ("pozzetto_missing", "sides.1.pozzetto")),
        (sides(closer()), ("one_per_side", "sides", {"sides": 2})),
        (sides(closer(), side(), side()), ("one_per_side", "sides", {"sides": 2})),
        (sides(side(), side(melds=[], table=5)), ("melds_and_numbers", "sides.1.melds")),
        (sides(side(), side(melds=[SEVEN_HEARTS], clean=1)), ("melds_and_numbers", "sides.1.melds")),
        (
            sides(side(), side(melds=["3H 4H 5H", "KS KD"])),
            ("meld_too_short", "sides.1.melds.1", {"least": 3}),
        ),
        (sides(side(), side(hand="KS XX")), ("no_such_card", "sides.1.hand", {"token": "XX"})),
        (sides(side(), side(melds=[{"cards": 5}])), ("not_cards", "sides.1.melds.0.cards")),
        (sides(closer(), closer()), ("two_closed", "sides.1.closed")),
        (sides(side(), closer(dirty=0)), ("closed_without_burraco", "sides.1.clean")),
        (
            sides(side(closed=True, melds=["3H 4H 5H 6H 7H 8H"]), side()),
            ("closed_without_burraco", "sides.0.clean"),
        ),
        (sides(side(), closer(pozzetto="not_taken")), ("closed_without_pozzetto", "sides.1.pozzetto")),
        (sides(closer(), side(table=101)), ("card_points_step", "sides.1.table", {"step": 5})),
        (sides(closer(), side(hand=4)), ("card_points_step", "sides.1.hand", {"step": 5})),
        (sides(closer(), side(semi=1)), ("semi_off", "sides.1.semi")),
        (sides(closer(), side(royal=1)), ("royal_off", "sides.1.royal")),
        (sides(closer(), side(super=1)), ("super_off", "sides.1.super")),
        (sides(closer(), side(), solo=0), ("alliance_off", "solo")),
        (sides(closer(), side(melds=[graded(SEVEN_HEARTS, "semi")])), ("semi_off", "sides.1.melds.0")),
        (
            sides(closer(), side(melds=["KS KD KC", graded("3H 4H 5H", "dirty")])),
            ("grade_too_high", "sides.1.melds.1"),
        ),
        (
            sides(closer(), side(melds=[graded(f"{SEVEN_HEARTS} JK", "clean")])),
            ("grade_too_high", "sides.1.melds.0"),
        ),
    ],
)
def test_a_hand_that_cannot_be_is_refused_at_its_field(hand, fault):
    assert refused(burraco(), hand) == [fault]


@pytest.mark.parametrize("name", ["clean", "semi", "dirty", "royal", "super", "table", "hand"])
def test_nothing_is_counted_below_zero(name):
    assert refused(burraco(), sides(closer(), side(**{name: -1}))) == [("negative", f"sides.1.{name}")]


def test_every_fault_of_a_hand_is_reported():
    hand = sides(side(), closer(), closer(dirty=0, pozzetto="not_taken", table=3))
    assert [fault[:2] for fault in refused(burraco(SIX), hand)] == [
        ("two_closed", "sides.2.closed"),
        ("closed_without_burraco", "sides.2.clean"),
        ("closed_without_pozzetto", "sides.2.pozzetto"),
        ("card_points_step", "sides.2.table"),
    ]


@pytest.mark.parametrize(
    ("facts", "fault"),
    [
        ({"hand": 5}, ("closed_with_cards", "sides.1.hand")),
        ({"hand": "3H"}, ("closed_with_cards", "sides.1.hand")),
        ({"pozzetto": "untouched"}, ("closed_alone_untouched", "sides.1.pozzetto")),
    ],
)
def test_a_player_who_closes_with_no_partner_has_nothing_left(facts, fault):
    assert refused(burraco(TWO), sides(side(), closer(**facts))) == [fault]
    assert refused(ALLIANCE, sides(side(), closer(**facts), side())) == [fault]
    assert refused(ALLIANCE, sides(closer(**facts), side(), solo=2))[0][0] == fault[0]
    assert refused(ALLIANCE, sides(side(), closer(**facts), solo=2)) == []
    assert refused(burraco(FOUR), sides(side(), closer(**facts))) == []


@pytest.mark.parametrize(("decks", "most"), [(2, 1080), (3, 1620)])
def test_the_cards_hold_540_points_a_deck(decks, most):
    scorer, beyond = burraco(decks=decks), {"given": most + 5, "most": most}
    assert refused(scorer, sides(closer(hand=50), side(table=most - 200, hand=50))) == []
    assert refused(scorer, sides(closer(hand=50), side(table=most - 200, hand=55))) == [
        ("too_many_points", "sides.1.table", beyond)
    ]
    assert refused(scorer, sides(closer(hand=most - 95), side())) == [
        ("too_many_points", "sides.0.hand", beyond)
    ]


@pytest.mark.parametrize(("decks", "most"), [(2, 15), (3, 23)])
def test_the_decks_have_cards_for_only_so_many_burracos(decks, most):
    scorer = burraco(decks=decks)
    assert refused(scorer, sides(closer(), side(clean=most - 1))) == []
    assert refused(scorer, sides(closer(), side(clean=most))) == [
        ("too_many_burracos", "sides.1.clean", {"most": 54 * decks})
    ]


def test_too_many_burracos_are_laid_at_the_largest_count():
    assert refused(burraco(), sides(side(clean=15), side(dirty=1)))[0][1] == "sides.0.clean"


def test_when_all_three_sides_closed_the_last_is_named():
    assert refused(burraco(SIX), sides(closer(), closer(), closer())) == [("two_closed", "sides.2.closed")]


def test_long_burracos_take_more_of_the_decks():
    scorer = burraco(royal=300, super=250)
    assert refused(scorer, sides(side(royal=4), side(super=7))) == []  # all 108 cards
    assert refused(scorer, sides(side(royal=5), side(super=6)))[0][0] == "too_many_burracos"


def test_a_card_lies_on_the_table_and_in_the_hands_no_more_often_than_the_decks_hold_it():
    hand = sides(side(melds=["3H 4H 5H", "5H 6H 7H"]), side(hand="5H"))
    assert refused(burraco(), hand) == [
        ("too_many_copies", "sides.1.hand", {"card": "5H", "given": 3, "most": 2})
    ]
    assert refused(burraco(decks=3), hand) == []
    assert refused(burraco(), sides(side(hand="JK JK JK JK"), side())) == []
    assert refused(burraco(), sides(side(hand="JK JK JK JK"), side(melds=["KS KD JK"]))) == [
        ("too_many_copies", "sides.1.melds.0", {"card": "JK", "given": 5, "most": 4})
    ]


def test_a_table_may_ask_for_a_clean_burraco_to_close():
    scorer = burraco(close_with="clean", semi_clean="end", royal=300, super=250)
    assert refused(scorer, sides(closer(semi=1), side())) == [("closed_without_clean", "sides.0.clean")]
    for kind in ("clean", "royal", "super"):
        assert refused(scorer, sides(closer(**{kind: 1}), side())) == []


def test_a_table_may_allow_sets_of_twos():
    hand = sides(side(melds=["2H 2S 2D"]), side())
    assert refused(burraco(), hand) == [("set_of_twos", "sides.0.melds.0")]
    assert points(burraco(sets_of_twos=True), hand) == [60, 0]
    seven = sides(side(melds=[graded("2H 2H 2S 2S 2D 2D 2C", "dirty")]), side())
    assert points(burraco(sets_of_twos=True), seven) == [240, 0]


def test_an_alliance_has_two_sides_and_a_solo_player_with_a_pozzetto():
    assert refused(ALLIANCE, sides(side(), side(), side(), solo=0)) == [
        ("one_per_side", "sides", {"sides": 2})
    ]
    assert refused(ALLIANCE, sides(side(), side())) == [("one_per_side", "sides", {"sides": 3})]
    assert refused(ALLIANCE, sides(side(), side(), solo=3)) == [("too_large", "solo", {"most": 2})]
    assert refused(ALLIANCE, sides(side(pozzetto="not_taken"), side(), solo=1)) == [
        ("solo_without_pozzetto", "sides.0.pozzetto")
    ]
    assert refused(ALLIANCE, sides(side(pozzetto="untouched"), side(pozzetto="not_taken"), solo=1)) == []


def test_either_ally_may_be_the_one_who_closed():
    first, second = (ALLIANCE.read(sides(side(), closer(), solo=0, by=by)) for by in (0, 1))
    assert not ALLIANCE.same(first, second)
    assert refused(ALLIANCE, sides(closer(), side(), solo=0, by=1)) == [("no_such_player", "by")]
    assert refused(ALLIANCE, sides(side(), closer(), side(), by=1)) == [("no_such_player", "by")]


def test_a_table_may_end_alliances_at_a_total():
    scorer, hand = burraco(THREE, alliance=True, alliance_until=1000), sides(closer(), side(), solo=0)
    assert refused(scorer, hand, [995, 999, -1200]) == []
    assert refused(scorer, hand, [0, 1000, 0]) == [("alliance_too_late", "solo", {"total": 1000})]
    assert refused(scorer, sides(closer(), side(), side()), [0, 1000, 0]) == []
    assert refused(ALLIANCE, hand, [0, 1000, 0]) == []
    assert refused(scorer, hand) == []  # a saved hand is checked with no totals
    assert [scorer.rules.allows_alliance([0, top, 0]) for top in (999, 1000)] == [True, False]
    assert ALLIANCE.rules.allows_alliance([0, 1000, 0])
    assert not burraco(THREE).rules.allows_alliance([0, 0, 0])


def test_the_hand_in_play_may_say_only_who_went_alone():
    facts = ALLIANCE.read_open({"solo": 1})
    ALLIANCE.check(facts, [0, 0, 0])
    assert facts.dump() == {"solo": 1}


@pytest.mark.parametrize(
    ("scorer", "hand", "warnings"),
    [
        (burraco(), sides(closer(), side(pozzetto="not_taken", hand=90)), []),
        (burraco(), sides(side(), side()), [("nobody_closed", "sides.0.closed")]),
        (burraco(), sides(closer(), side(clean=1, dirty=2, table=105)), []),
        (
            burraco(),
            sides(closer(), side(clean=1, dirty=2, table=100)),
            [("table_too_low", "sides.1.table", {"least": 105})],
        ),
        (burraco(), sides(closer(), side(melds=[SEVEN_HEARTS])), []),
        (burraco(), sides(side(), closer(pozzetto="untouched")), [("closed_untouched", "sides.1.pozzetto")]),
        (burraco(), sides(closer(), side(pozzetto="untouched", hand=5)), []),
        (burraco(TWO), sides(closer(), side(pozzetto="untouched")), []),
        (
            burraco(TWO),
            sides(closer(), side(pozzetto="untouched", hand=5)),
            [("untouched_and_hand", "sides.1.hand")],
        ),
        (burraco(TWO, preset="club"), sides(closer(), side(pozzetto="untouched", hand=5)), []),
        (ALLIANCE, sides(closer(), side(pozzetto="untouched", hand=5), solo=1), []),
        (
            ALLIANCE,
            sides(side(pozzetto="untouched", hand=5), closer(), solo=1),
            [("untouched_and_hand", "sides.0.hand")],
        ),
    ],
)
def test_an_unusual_hand_is_asked_about_and_not_refused(scorer, hand, warnings):
    assert unusual(scorer, hand) == warnings
