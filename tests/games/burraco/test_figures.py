"""Figures worked out on paper."""

from companion.history.figures import Rate
from tests.driver import CLOSERS, OTHERS, THREE
from tests.history.careers import career


def test_allies_share_their_burracos_and_closing_and_average_their_half(club):
    hand = {"solo": 1, "sides": [OTHERS | {"pozzetto": "played"}, CLOSERS]}
    match = club.start(sides=THREE, rules={"alliance": True}, hands=[hand])
    for ally in (career(club, match, 0), career(club, match, 2)):
        assert ally.per_hand.value == 323
        assert (ally.hands.side_closings, ally.hands.own_closings) == (Rate(1, 1), 0)
        assert ally.hands.burracos == {"clean": 1, "dirty": 1}
    solo = career(club, match, 1).hands
    assert (solo.side_closings, solo.burracos) == (Rate(0, 1), {"dirty": 1})


def test_melds_given_as_cards_are_graded_by_the_rules_of_their_match(club):
    melds = ["AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD", "QS QH QC QS QH QC QD JK"]
    hand = {"sides": [{"melds": melds, "closed": True, "pozzetto": "played"}, OTHERS]}
    match = club.start(rules={"royal": 300, "semi_clean": "seven"}, hands=[hand])
    assert career(club, match).hands.burracos_by_kind == {"royal": 1, "clean": 0, "semi": 1, "dirty": 0}
    club.call("PATCH", f"matches/{match['id']}", {"rules": {"royal": None, "semi_clean": "off"}})
    assert career(club, match).hands.burracos_by_kind == {"clean": 1, "dirty": 1}
