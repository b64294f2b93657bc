"""Figures worked out on paper."""

from companion.history.figures import Rate
from tests.driver import PINOCHLE_HAND
from tests.history.careers import career


def test_scales_never_mix(club):
    match = club.start("pinochle", hands=[PINOCHLE_HAND])
    small = {"bidder": 0, "bid": 30, "meld": [18, 6], "tricks": [13, 12]}
    club.start("pinochle", rules={"preset": "small"}, hands=[small])
    assert (career(club, match).per_hand.value, career(club, match).hands.bands) == (
        310,
        [(300, 349, Rate(1, 1))],
    )
    found = career(club, match, scale="small")
    assert (found.per_hand.value, found.hands.bands) == (31, [(30, 34, Rate(1, 1))])


def test_a_contract_is_the_named_bidders_and_meld_counts_even_when_set(club):
    hand = PINOCHLE_HAND | {"bid": 600, "by": 1, "meld": [["AH 10H KH QH JH", ["dix", "marriage"]], 60]}
    match = club.start("pinochle", hands=[hand])
    ada, bo = career(club, match).hands, career(club, match, 0, 1).hands
    assert (ada.contracts, ada.side_contracts, ada.bands) == (Rate(0, 0), Rate(0, 1), [])
    assert (bo.contracts, bo.bands) == (Rate(0, 1), [(500, None, Rate(0, 1))])
    assert (ada.side_meld.value, ada.own_meld.value, bo.own_meld.value) == (180, 150, 30)
