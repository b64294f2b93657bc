import pytest

from companion.rules.faults import Impossible, Malformed
from tests.rules.playing import (
    THREE,
    TWO,
    burraco,
    closer,
    contract,
    pinochle,
    points,
    raised,
    reasons,
    refused,
    scored,
    side,
    sides,
    unusual,
)

HAND = sides(closer(), side(table=50))


def test_an_adjustment_is_a_reason_of_its_side_alone():
    assert reasons(burraco(), HAND | {"adjust": [0, -20]})[1] == [("table", 50), ("adjust", -20)]
    assert points(burraco(), {"written": [645, 85], "adjust": [-50, 0]}) == [595, 85]


def test_an_adjustment_neither_makes_nor_sets_a_contract():
    assert points(pinochle(), contract(adjust=[-50, 0])) == [260, 180]
    assert points(pinochle(), contract(320, adjust=[50, 0])) == [-270, 180]


def test_a_penalty_between_hands_is_only_its_points():
    penalty = {"adjust": [0, -50, 0], "note": "Misdeal"}
    assert reasons(burraco(THREE), penalty) == [[], [("adjust", -50)], []]
    assert unusual(burraco(THREE), penalty) == []


def test_written_scores_are_taken_as_they_are():
    assert reasons(burraco(), {"written": [641, -3]}) == [[("written", 641)], [("written", -3)]]
    assert reasons(burraco(), {"written": [645, -85], "base": [400, -100]}) == [
        [("base", 400), ("points", 245)],
        [("base", -100), ("points", 15)],
    ]
    assert unusual(burraco(), {"written": [0, 0]}) == []


@pytest.mark.parametrize(
    ("bidder", "score", "made"), [(1, 1, True), (1, 0, False), (1, -300, False), (None, 9, False)]
)
def test_written_bidders_made_their_contract_if_they_scored(bidder, score, made):
    assert scored(pinochle(), {"written": [100, score], "bidder": bidder})[1:] == (bidder, made)


@pytest.mark.parametrize(
    ("scorer", "hand", "fault"),
    [
        (burraco(), [], ("not_object", "", {"name": ""})),
        (burraco(), {"written": [1]}, ("one_per_side", "written", {"sides": 2})),
        (burraco(), {"written": [1, 2], "base": [1]}, ("one_per_side", "base", {"sides": 2})),
        (burraco(), HAND | {"adjust": [1, 2, 3]}, ("one_per_side", "adjust", {"sides": 2})),
        (burraco(), {"adjust": [0, 0]}, ("empty_penalty", "adjust")),
        (burraco(), {"adjust": None}, ("empty_penalty", "adjust")),
        (burraco(), {"written": [1, 2], "bidder": 0}, ("unknown_field", "bidder", {"name": "bidder"})),
        (pinochle(), {"written": [1, 2], "base": [1, 2]}, ("unknown_field", "base", {"name": "base"})),
        (pinochle(), {"written": [1, 2], "bidder": 2}, ("no_such_side", "bidder")),
        (burraco(TWO), HAND | {"by": 1}, ("no_such_player", "by")),
        (burraco(), HAND | {"by": 2}, ("too_large", "by", {"most": 1})),
        (burraco(), HAND | {"colour": 1}, ("unknown_field", "colour", {"name": "colour"})),
        (burraco(), HAND | {"~colour": 1}, ("unknown_field", "~colour", {"name": "~colour"})),
        (burraco(), HAND | {"x" * 41: 1}, ("unknown_field", "x" * 40, {"name": "x" * 40})),
        (burraco(), {"written": [1_000_001, 0]}, ("too_large", "written.0", {"most": 1_000_000})),
        (burraco(), {"written": [0, -1_000_001]}, ("too_small", "written.1", {"least": -1_000_000})),
        (burraco(), {"written": [0] * 4}, ("too_many_items", "written", {"most": 3})),
        (burraco(), HAND | {"note": "x" * 201}, ("too_long", "note", {"most": 200})),
        (burraco(), HAND | {"note": "a\0b"}, ("unprintable", "note")),
    ],
)
def test_what_cannot_be_read_is_refused_at_its_field(scorer, hand, fault):
    assert refused(scorer, hand) == [fault]


@pytest.mark.parametrize(
    ("facts", "code", "field"),
    [
        ({"bid": "300"}, "not_whole", "bid"),
        ({"bid": 300.0}, "not_whole", "bid"),
        ({"bid": True}, "not_whole", "bid"),
        ({"meld": [0, 1.5]}, "not_whole", "meld.1"),
        ({"meld": [0, None]}, "wrong_type", "meld.1"),
        ({"meld": [0, [[5]]]}, "not_text", "meld.1.0.0"),
        ({"meld": 5}, "not_list", "meld"),
        ({"moon": 1}, "not_boolean", "moon"),
        ({"note": "\ud800"}, "unprintable", "note"),
    ],
)
def test_no_type_is_converted(facts, code, field):
    assert [fault[:2] for fault in refused(pinochle(), contract() | facts)] == [(code, field)]


def test_a_note_is_tidied_to_one_line():
    assert burraco().read(HAND | {"note": " pero\u0300\n\tno "}).note == "però no"
    assert burraco().read(HAND | {"note": "x" * 200}).note == "x" * 200


def test_unreadable_and_impossible_hands_are_told_apart():
    with pytest.raises(Malformed):
        pinochle().read(contract(bidder=2))
    with pytest.raises(Impossible, match="bid_too_low"):
        pinochle().check(pinochle().read(contract(240)))


def test_the_hand_in_play_must_fit_the_table_too():
    assert raised(pinochle().read_open, {"bidder": 2}) == [("no_such_side", "bidder")]


def test_a_saved_hand_is_scored_unchecked_unless_its_rule_is_off():
    assert pinochle(min_bid=350).score(pinochle().read(contract())).points == [310, 180]
    semi = burraco(semi_clean="end").read(sides(closer(semi=1), side()))
    assert raised(burraco().score, semi) == [("semi_off", "sides.0.semi")]


@pytest.mark.parametrize(
    ("scorer", "one", "other", "same"),
    [
        (burraco(), HAND, HAND | {"note": "Close one", "adjust": [0, 0]}, True),
        (burraco(), HAND, sides(closer(clean=0), side(melds=["KS KD JK"], hand="")), True),
        (burraco(), sides(side(hand=20), side()), sides(side(hand="AS 4D"), side()), True),
        (
            burraco(),
            sides(side(clean=1, table=45), side()),
            sides(side(melds=["3H4H5H6H7H8H9H"]), side()),
            True,
        ),
        (burraco(), HAND, sides(closer(), side(table=55, hand=5)), False),
        (burraco(), HAND, HAND | {"adjust": [0, 5]}, False),
        (burraco(), HAND | {"by": 0}, HAND | {"by": 1}, False),
        (burraco(TWO), HAND, HAND | {"by": 0}, True),
        (burraco(), HAND, {"written": [300, 50]}, False),
        (burraco(), {"written": [300, 50], "base": [200, 0]}, {"written": [300, 50]}, True),
        (pinochle(), contract(trump="H"), contract(meld=(["AH10HKHQHJH", 30], 60), trump="♥"), True),
        (pinochle(moon=500), contract(), contract(took_trick=[True, True]), True),
        (
            pinochle(moon=500),
            contract(tricks=(250, 0)),
            contract(tricks=(250, 0), took_trick=[True, True]),
            False,
        ),
        (pinochle(), contract(), contract(meld=(180, 70)), False),
    ],
)
def test_two_entries_are_the_same_hand_if_they_count_the_same_facts(scorer, one, other, same):
    assert scorer.same(scorer.read(one), scorer.read(other)) is same


def test_a_hand_is_stored_in_one_form():
    typed = sides(side(melds=["5h,6♥ joker", {"cards": "ks kd kc"}], hand="as"), side(royal=1), note="")
    counts = {"clean": 0, "semi": 0, "dirty": 0, "table": 0, "hand": 0}
    assert burraco().read(typed).dump() == sides(
        side(closed=False, melds=["5H 6H JK", {"cards": "KS KD KC"}], hand="AS"),
        side(closed=False, royal=1, **counts),
    )
    assert pinochle().read(contract(trump="hearts", moon=False)).dump() == contract(trump="H")


def test_a_side_given_as_melds_stores_no_counts():
    stored = burraco().read(sides(side(melds=[]), side())).dump()["sides"][0]
    assert stored == side(closed=False, melds=[], hand=0)
