"""Figures worked out on paper."""

import pytest

from companion.history.career import career_of
from companion.history.figures import Average, Rate, Record
from companion.history.scales import SCALES
from companion.matches.identities import find_player
from tests.driver import BURRACO_HAND, CLOSERS, OTHERS, PINOCHLE_HAND, THREE

WIN, LOSS = {"written": [2100, 0]}, {"written": [0, 2100]}


@pytest.fixture
def career(app, club):
    def of(match, side=0, place=0, scale=None):
        with app.app_context():
            player = find_player(club.pk, match["players"][side][place])
            return career_of(player, SCALES[scale or match["game"]])

    return of


def test_every_figure_follows_a_corrected_hand(club, career):
    def figures():
        found = career(match)
        return found.record, found.per_hand, found.hands.pozzetto, found.hands.burracos

    match = club.start(rules={"target": 600}, hands=[BURRACO_HAND])
    assert figures() == (Record(won=1), Average(645, 1), Rate(1, 1), {"clean": 1, "dirty": 1})
    club.call("PUT", f"matches/{match['id']}/hands/{match['hands'][0]['id']}", {"sides": [OTHERS, CLOSERS]})
    assert figures() == (Record(lost=1), Average(85, 1), Rate(0, 1), {"dirty": 1})


def test_a_penalty_is_no_hand_and_a_written_hand_tells_only_its_score(club, career):
    found = career(club.start(hands=[{"adjust": [-50, 0]}, {"written": [300, 100]}]))
    assert found.per_hand == Average(300, 1)
    assert found.hands.side_closings == found.hands.pozzetto == Rate(0, 0)


def test_allies_share_their_burracos_and_closing_and_average_their_half(club, career):
    hand = {"solo": 1, "sides": [OTHERS | {"pozzetto": "played"}, CLOSERS]}
    match = club.start(sides=THREE, rules={"alliance": True}, hands=[hand])
    for ally in (career(match, 0), career(match, 2)):
        assert ally.per_hand.value == 323
        assert (ally.hands.side_closings, ally.hands.own_closings) == (Rate(1, 1), 0)
        assert ally.hands.burracos == {"clean": 1, "dirty": 1}
    solo = career(match, 1).hands
    assert (solo.side_closings, solo.burracos) == (Rate(0, 1), {"dirty": 1})


def test_melds_given_as_cards_are_graded_by_the_rules_of_their_match(club, career):
    melds = ["AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD", "QS QH QC QS QH QC QD JK"]
    hand = {"sides": [{"melds": melds, "closed": True, "pozzetto": "played"}, OTHERS]}
    match = club.start(rules={"royal": 300, "semi_clean": "seven"}, hands=[hand])
    assert career(match).hands.burracos_by_kind == {"royal": 1, "clean": 0, "semi": 1, "dirty": 0}
    club.call("PATCH", f"matches/{match['id']}", {"rules": {"royal": None, "semi_clean": "off"}})
    assert career(match).hands.burracos_by_kind == {"clean": 1, "dirty": 1}


def test_scales_never_mix(club, career):
    match = club.start("pinochle", hands=[PINOCHLE_HAND])
    small = {"bidder": 0, "bid": 30, "meld": [18, 6], "tricks": [13, 12]}
    club.start("pinochle", rules={"preset": "small"}, hands=[small])
    assert (career(match).per_hand.value, career(match).hands.bands) == (310, [(300, 349, Rate(1, 1))])
    found = career(match, scale="small")
    assert (found.per_hand.value, found.hands.bands) == (31, [(30, 34, Rate(1, 1))])


def test_a_contract_is_the_named_bidders_and_meld_counts_even_when_set(club, career):
    hand = PINOCHLE_HAND | {"bid": 600, "by": 1, "meld": [["AH 10H KH QH JH", ["dix", "marriage"]], 60]}
    match = club.start("pinochle", hands=[hand])
    ada, bo = career(match).hands, career(match, 0, 1).hands
    assert (ada.contracts, ada.side_contracts, ada.bands) == (Rate(0, 0), Rate(0, 1), [])
    assert (bo.contracts, bo.bands) == (Rate(0, 1), [(500, None, Rate(0, 1))])
    assert (ada.side_meld.value, ada.own_meld.value, bo.own_meld.value) == (180, 150, 30)


def test_one_lucky_match_does_not_make_the_best_partner(club, career):
    lucky = club.start(sides=[["Ada", "Cy"], ["Bo", "Di"]], hands=[WIN])
    assert career(lucky).best_partner == lucky["players"][0][1]
    for hand in (WIN, LOSS, WIN):
        usual = club.start(hands=[hand])
    assert career(usual).best_partner == usual["players"][0][1]
    assert (career(usual).streak, career(usual).longest_streak) == (1, 2)


def test_a_partner_who_never_won_is_not_the_best(club, career):
    assert career(club.start(hands=[LOSS])).best_partner is None
