import pytest

from companion.rules import Refused, Scorer
from companion.rules.tournament.rounds import Meeting, Round
from companion.rules.tournament.standings import Award, awards, penalty, standings
from companion.rules.tournament.terms import Terms


def terms_of(game="burraco", hands=4, **given):
    return Terms.of(Scorer.of(game, {"hands": hands}).rules, given)


def round_of(*tables, resting=(), absent=()):
    """Each table is North–South, East–West and their totals."""
    meetings = [
        Meeting(number, [[a], [b]], totals or None, [each for each in absent if each in (a, b)])
        for number, (a, b, *totals) in enumerate(tables, 1)
    ]
    return Round(meetings, list(resting))


def ranks(entrants, *rounds, terms=None, extras=()):
    ranked = standings(range(1, entrants + 1), rounds, terms or terms_of(), extras)
    return [(each.rank, each.entrant) for each in ranked]


def test_a_table_shares_twenty_and_only_confirmed_results_count():
    given = awards(round_of((1, 2, 1540, 920), (3, 4)), terms_of())
    assert given == {1: Award(13, 620, 1540, 1), 2: Award(7, -620, 920, 0)}


@pytest.mark.parametrize(
    ("hands", "minutes", "rest"), [(2, 25, (14, 305)), (3, 35, (14, 355)), (4, 45, (12, 305))]
)
def test_a_rest_and_a_no_show_follow_the_rounds_length(hands, minutes, rest):
    terms = terms_of(hands=hands)
    given = awards(round_of((1, 2, 0, 0), resting=[3], absent=[2]), terms)
    assert (terms.minutes, given[1][:2], given[2][:2], given[3][:2]) == (minutes, rest, (0, -rest[1]), rest)


def test_when_a_pair_leaves_its_opponents_keep_their_score_if_that_is_better():
    given = awards(round_of((1, 2, 1200, 200), (3, 4, 100, 900), absent=[2, 4]), terms_of())
    assert [given[each][:2] for each in (1, 2, 3, 4)] == [(15, 1000), (0, -1000), (12, 305), (0, -305)]


def test_a_single_player_is_not_blamed_for_an_absent_partner():
    given = awards(Round([Meeting(1, [[1, 2], [3, 4]], [0, 0], [2])], []), terms_of())
    assert [given[each].victory_points for each in (1, 2, 3, 4)] == [12, 0, 12, 12]


def test_a_club_may_announce_its_own_figures():
    terms = terms_of(victory_steps=list(range(10, 110, 10)), rest_victory_points=10, absent_victory_points=6)
    given = awards(round_of((1, 2, 35, 0), (3, 4, 0, 0), resting=[5], absent=[4]), terms)
    assert [given[each].victory_points for each in range(1, 6)] == [13, 7, 10, 6, 10]


@pytest.mark.parametrize(
    ("game", "hands", "given", "code"),
    [
        ("burraco", 5, {}, "round_length"),
        ("pinochle", None, {}, "round_length"),
        ("burraco", 4, {"victory_steps": [1, 2]}, "victory_steps"),
        ("burraco", 4, {"victory_steps": None}, "victory_steps"),
        ("burraco", 4, {"victory_steps": [5] * 10}, "victory_steps"),
        ("pinochle", 4, {"victory_steps": list(range(10))}, "no_victory_points"),
    ],
)
def test_terms_that_make_no_round_are_refused(game, hands, given, code):
    with pytest.raises(Refused, match=code):
        terms_of(game, hands, **given)


def test_victory_points_come_before_match_points():
    first, second = round_of((1, 2, 5000, 0), (3, 4, 1200, 0)), round_of((1, 4, 0, 600), (3, 2, 600, 0))
    assert ranks(4, first, second) == [(1, 3), (2, 1), (3, 4), (4, 2)]
    assert ranks(4, round_of((1, 2, 150, 0), (3, 4, 250, 0)))[:2] == [(1, 3), (2, 1)]


def test_a_tie_of_two_goes_head_to_head_before_the_biggest_win():
    rounds = round_of((1, 2, 0, 200)), round_of((1, 3, 400, 0), (2, 4, 0, 0))
    assert ranks(4, *rounds)[:2] == [(1, 2), (2, 1)]


def test_then_the_biggest_win_decides_and_then_the_rank_is_shared():
    rounds = round_of((1, 3, 200, 0), (2, 4, 400, 0)), round_of((1, 4, 200, 0), (2, 3, 0, 0))
    assert ranks(4, *rounds)[:2] == [(1, 2), (2, 1)]
    assert ranks(4, round_of((4, 1, 500, 0), (2, 3, 500, 0))) == [(1, 2), (1, 4), (3, 1), (3, 3)]


def test_penalties_come_off_the_standings():
    level, terms = round_of((1, 2, 0, 0)), terms_of()
    assert ranks(2, level, extras=[(1, penalty(terms, 0, 100))]) == [(1, 2), (2, 1)]
    assert standings([1, 2], [level], terms, [(1, penalty(terms, 2, 0))])[1].score == Award(8, 0, 0, 0)


def test_pinochle_ranks_by_total_or_by_wins_and_a_rest_is_the_winners_mean():
    round, terms = (
        round_of((1, 2, 900, 800), (3, 4, 501, 400), (5, 6, 50, 50), resting=[7]),
        terms_of("pinochle"),
    )
    assert awards(round, terms)[7] == Award(total=701, wins=1)
    assert [each for _, each in ranks(7, round, terms=terms)] == [1, 2, 7, 3, 4, 5, 6]
    by_wins = terms_of("pinochle", rank_by="wins")
    assert [each for _, each in ranks(7, round, terms=by_wins)] == [1, 7, 3, 2, 4, 5, 6]
    assert penalty(terms, 0, 100).total == -100
