"""Figures worked out on paper."""

from companion.history.figures import Average, Rate, Record
from tests.driver import BURRACO_HAND, CLOSERS, OTHERS
from tests.history.careers import career

WIN, LOSS = {"written": [2100, 0]}, {"written": [0, 2100]}


def test_every_figure_follows_a_corrected_hand(club):
    def figures():
        found = career(club, match)
        return found.record, found.per_hand, found.hands.pozzetto, found.hands.burracos

    match = club.start(rules={"target": 600}, hands=[BURRACO_HAND])
    assert figures() == (Record(won=1), Average(645, 1), Rate(1, 1), {"clean": 1, "dirty": 1})
    club.call("PUT", f"matches/{match['id']}/hands/{match['hands'][0]['id']}", {"sides": [OTHERS, CLOSERS]})
    assert figures() == (Record(lost=1), Average(85, 1), Rate(0, 1), {"dirty": 1})


def test_a_penalty_is_no_hand_and_a_written_hand_tells_only_its_score(club):
    found = career(club, club.start(hands=[{"adjust": [-50, 0]}, {"written": [300, 100]}]))
    assert found.per_hand == Average(300, 1)
    assert found.hands.side_closings == found.hands.pozzetto == Rate(0, 0)


def test_one_lucky_match_does_not_make_the_best_partner(club):
    lucky = club.start(sides=[["Ada", "Cy"], ["Bo", "Di"]], hands=[WIN])
    assert career(club, lucky).best_partner == lucky["players"][0][1]
    for hand in (WIN, LOSS, WIN):
        usual = club.start(hands=[hand])
    assert career(club, usual).best_partner == usual["players"][0][1]
    assert (career(club, usual).streak, career(club, usual).longest_streak) == (1, 2)


def test_a_partner_who_never_won_is_not_the_best(club):
    assert career(club, club.start(hands=[LOSS])).best_partner is None
