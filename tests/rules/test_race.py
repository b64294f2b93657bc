from typing import NamedTuple

import pytest

from companion.rules.race import Race, bidder_decides, points_to_go, run_race
from tests.rules.playing import THREE, burraco, pinochle


class Entry(NamedTuple):
    scores: list[int]
    bidder: int | None = None
    made: bool = False
    is_penalty: bool = False


def penalty(*scores):
    return Entry(list(scores), is_penalty=True)


def race(scorer, *entries, start=None, ended=False):
    entries = [each if isinstance(each, Entry) else Entry(each) for each in entries]
    return run_race(scorer.rules, start or [0] * scorer.table.sides, entries, ended)


def outcome(*arguments, **options):
    return race(*arguments, **options)[:2]


def test_totals_are_the_start_plus_the_scores_and_may_be_negative():
    entries = [Entry([-300, 85]), penalty(0, -50), Entry([20, 5])]
    assert run_race(burraco().rules, [100, 0], entries) == Race(
        "running", None, [-180, 40], [[-200, 85], [-200, 35], [-180, 40]], 2, None
    )


@pytest.mark.parametrize(
    ("scorer", "target"),
    [
        (burraco(), 2005),
        (burraco(preset="club"), 2005),
        (burraco(preset="short"), 1005),
        (burraco(target=1), 1),
        (pinochle(), 1500),
        (pinochle(preset="small"), 150),
        (pinochle(preset="double_deck"), 500),
        (pinochle(preset="small", target=1000), 1000),
    ],
)
def test_reaching_the_target_exactly_is_enough(scorer, target):
    assert outcome(scorer, [0, target - 1]) == ("running", None)
    assert outcome(scorer, [0, target]) == ("won", 1)
    assert [points_to_go(scorer.rules, total) for total in (-5, target, target + 5)] == [target + 5, 0, 0]


def test_of_several_sides_at_the_target_the_highest_wins_and_a_tie_plays_on():
    assert outcome(burraco(THREE), [2005, 2010, 0]) == ("won", 1)
    assert outcome(burraco(THREE), [2100, 2100, 2005]) == ("running", None)
    assert outcome(burraco(THREE), [2005, 2005, 2100]) == ("won", 2)
    assert outcome(burraco(), [2100, 2100], [5, 0]) == ("won", 0)
    assert outcome(burraco(), [2100, 2100], [-100, -200]) == ("running", None)


def test_entries_after_the_winning_hand_do_not_count():
    assert race(burraco(), [2005, 0], penalty(-100, 0), [0, 3000]) == Race(
        "won", 0, [2005, 0], [[2005, 0]], 1, None
    )


def test_a_penalty_or_a_start_decides_no_winner_until_the_next_hand():
    assert outcome(burraco(), start=[2100, 0]) == ("running", None)
    assert outcome(burraco(), [2000, 0], penalty(5, 0)) == ("running", None)
    assert outcome(burraco(), [2000, 0], penalty(5, 0), [0, 0]) == ("won", 0)


@pytest.mark.parametrize(
    ("hand", "usually", "bid_to_win"),
    [
        (Entry([1500, 1700], 0, True), 0, 0),
        (Entry([1700, 1500], 1, True), 1, 1),
        (Entry([1500, 1500], 1, True), 1, 1),
        (Entry([1490, 1500], 0, True), 1, None),
        (Entry([-300, 1500], 0, False), 1, None),
        (Entry([1500, 1700], 0, False), 0, None),
        (Entry([1500, 1700]), 1, 1),
        (Entry([1500, 1500]), None, None),
    ],
)
def test_pinochles_bidders_win_if_they_are_at_the_target(hand, usually, bid_to_win):
    assert (race(pinochle(), hand).winner, race(pinochle(bid_to_win=True), hand).winner) == (
        usually,
        bid_to_win,
    )


def test_of_two_cutthroat_defenders_at_the_target_the_higher_wins():
    assert outcome(pinochle(preset="cutthroat"), Entry([900, 1500, 1510], 0, True)) == ("won", 2)


@pytest.mark.parametrize(
    ("scorer", "scores", "asked"),
    [
        (pinochle(), [100, 200], True),
        (pinochle(), [90, 200], False),
        (pinochle(), [90, 90], False),
        (pinochle(hands=4), [100, 200], False),
        (pinochle(bid_to_win=True), [90, 200], True),
        (pinochle(bid_to_win=True), [90, 90], False),
        (burraco(target=1500), [100, 200], False),
    ],
)
def test_who_bid_is_asked_only_when_it_decides_the_match(scorer, scores, asked):
    assert bidder_decides(scorer.rules, [1400, 1400], scores) is asked


def test_a_fixed_number_of_hands_is_won_by_the_highest_total_whatever_the_target():
    assert outcome(burraco(hands=2), [3000, 0], penalty(0, -50)) == ("running", None)
    assert outcome(burraco(hands=2), [-100, -50], [0, 0], [900, 0]) == ("won", 1)
    assert outcome(burraco(hands=2), [100, 0], [0, 100]) == ("drawn", None)
    assert outcome(pinochle(hands=1, bid_to_win=True), Entry([1500, 1700], 0, True)) == ("won", 1)
    assert outcome(burraco(preset="tournament"), *[[900, 0]] * 3) == ("running", None)
    assert outcome(burraco(preset="tournament"), *[[900, 0]] * 4) == ("won", 0)


def test_a_match_ended_early_has_no_winner_unless_time_was_called():
    assert outcome(burraco(), [900, 0], ended=True) == ("ended", None)
    assert outcome(burraco(), [2005, 0], ended=True) == ("won", 0)
    assert outcome(burraco(hands=5), [0, 900], ended=True) == ("won", 1)
    assert outcome(burraco(hands=5), [5, 5], ended=True) == ("drawn", None)


@pytest.mark.parametrize(
    ("hands", "highest"),
    [
        (2, [40, 120, 200, 300, 400, 500, 620, 740, 870, 1000]),
        (3, [50, 150, 250, 350, 500, 650, 800, 1000, 1250, 1500]),
        (4, [100, 300, 500, 700, 900, 1100, 1300, 1500, 1700, 2000]),
    ],
)
def test_victory_points_rise_at_every_step_of_the_row_even_if_time_was_called(hands, highest):
    def earned(*scores):
        return race(burraco(hands=hands), list(scores), ended=True).victory_points

    assert earned(70, 70) == [10, 10]
    for lead, difference in enumerate(highest):
        assert earned(difference - 30, -30) == [10 + lead, 10 - lead]
        assert earned(100, 101 + difference) == [9 - lead, 11 + lead]
    assert earned(9000, 0) == [20, 0]


def test_only_a_finished_burraco_round_of_two_to_four_hands_and_two_sides_has_victory_points():
    assert race(burraco(hands=2), [100, 0], [100, 0]).victory_points == [12, 8]
    for without in (
        race(burraco(hands=2), [100, 0]),
        race(burraco(hands=1), [100, 0]),
        race(burraco(hands=5), [100, 0], ended=True),
        race(burraco(THREE, hands=2), [100, 0, 0], ended=True),
        race(pinochle(hands=2), [100, 0], ended=True),
    ):
        assert without.victory_points is None
