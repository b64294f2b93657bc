"""Every system, for every field of 2 to 60."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, islice, pairwise
from random import Random

import pytest

from companion.rules import Refused, Scorer
from companion.rules.tournament.partners import _schedule
from companion.rules.tournament.rounds import Meeting, Past, Round
from companion.rules.tournament.seating import BY_RANK, SYSTEMS, entrants_at_table, seat, systems_for
from companion.rules.tournament.standings import standings
from companion.rules.tournament.terms import Terms

FIELDS = range(2, 61)
TERMS = Terms.of(Scorer.of("burraco", {"hands": 4}).rules, {})


def evening(entrants, plan, here=lambda round, entrant: True):
    """Each round with the ranking that it was seated from. Everyone here has exactly one place in it."""
    random, rounds, everyone = Random(entrants), [], range(1, entrants + 1)
    for number, system in enumerate(plan):
        ranked = (
            [each.entrant for each in standings(everyone, rounds, TERMS)] if system in BY_RANK else everyone
        )
        ranked = [entrant for entrant in ranked if here(number, entrant)]
        round = seat(plan, ranked, rounds)
        assert sorted(sum((table.entrants for table in round.tables), round.resting)) == sorted(ranked)
        assert len(round.resting) == len(ranked) % entrants_at_table(system)
        assert len({table.number for table in round.tables}) == len(round.tables)
        yield round, ranked, Past(rounds) if system in BY_RANK else None
        tables = [replace(each, totals=[random.randrange(0, 2000, 5), 1000]) for each in round.tables]
        rounds.append(Round(tables, round.resting))


def played(entrants, plan, **more):
    return [round for round, _, _ in evening(entrants, plan, **more)]


def pairing(round):
    return [tuple(table.entrants) for table in round.tables]


def pairings(entrants):
    if not entrants:
        yield []
    for other in entrants[1:]:
        for rest in pairings([each for each in entrants[1:] if each != other]):
            yield [(entrants[0], other), *rest]


def assert_rests_are_even(rounds, entrants):
    rests = Counter(dict.fromkeys(range(1, entrants + 1), 0))
    for round in rounds:
        rests.update(round.resting)
        assert max(rests.values()) - min(rests.values()) <= 1, entrants


@pytest.mark.parametrize("system", SYSTEMS)
def test_round_one_goes_by_the_numbers(system):
    for entrants in range(entrants_at_table(system), 61):
        for length in (1, 60):
            round = seat([system] * length, range(1, entrants + 1), [])
            order = [each for table in round.tables for each in table.entrants]
            assert order + round.resting == list(range(1, entrants + 1))


@pytest.mark.parametrize("system", SYSTEMS)
def test_too_few_for_a_table_are_refused(system):
    with pytest.raises(Refused, match="too_few_entrants"):
        seat([system], range(1, entrants_at_table(system)), [])


def test_mitchell_moves_east_west_up_and_nobody_meets_or_rests_twice():
    for entrants in FIELDS:
        tables = (entrants + 1) // 2
        rounds = played(entrants, ["mitchell"] * tables)
        for before, after in pairwise(rounds):
            north, east = zip(*pairing(before), strict=True)
            east = [*east, *before.resting]
            assert pairing(after) == list(zip(north, [east[-1], *east], strict=False))
        past = Past(rounds)
        assert {*past.opposed.values(), *past.rests.values()} == {1}


@pytest.mark.parametrize("gone", [3, 4])
def test_mitchell_keeps_its_tables_and_its_promise_when_a_pair_goes_home(gone):
    rounds = played(12, ["mitchell"] * 6, here=lambda round, entrant: entrant != gone or round == 0)
    past = Past(rounds)
    assert {*past.opposed.values(), *past.rests.values()} == {1}
    assert all(table.sides[0] == [2 * table.number - 1] for round in rounds for table in round.tables)


def test_mitchell_moves_on_from_another_systems_seating():
    *_, danish, mitchell = played(9, ["mitchell", "danish", "mitchell"])
    north, east = zip(*pairing(danish), strict=True)
    assert pairing(mitchell) == list(zip(north, [*danish.resting, *east], strict=False))


@pytest.mark.parametrize("system", BY_RANK)
def test_by_rank_the_higher_sits_north_south_and_the_lowest_with_fewest_rests_sits_out(system):
    for entrants in FIELDS:
        previous = set()
        for number, (round, ranked, past) in enumerate(evening(entrants, [system] * 4), 1):
            fewest = min(past.rests[each] for each in ranked)
            assert round.resting == [each for each in ranked if past.rests[each] == fewest][-1:] * (
                entrants % 2
            )
            places = [tuple(map(ranked.index, two)) for two in pairing(round)]
            assert places == sorted(places)
            assert all(north < east for north, east in places)
            if system == "danish" or (system == "danish_modified" and number == 4):
                assert sum(places, ()) == tuple(sorted(sum(places, ())))
            elif entrants > (3 if system == "danish_modified" else 7):
                assert not previous & set(map(frozenset, pairing(round)))
            previous = set(map(frozenset, pairing(round))) | (previous if system == "swiss" else set())


def test_modified_danish_takes_the_next_in_rank_and_looks_after_the_last_two():
    last = Round([Meeting(1, [[1], [2]]), Meeting(2, [[3], [4]]), Meeting(3, [[5], [6]])], [])
    plan = ["danish_modified"] * 3
    assert pairing(seat(plan, [1, 2, 3, 5, 4, 6], [last])) == [(1, 3), (2, 5), (4, 6)]
    assert pairing(seat(plan, [1, 3, 2, 4, 5, 6], [last])) == [(1, 3), (2, 5), (4, 6)]


def test_no_seating_beats_the_swiss_one():
    for entrants in range(2, 12):
        for round, ranked, past in evening(entrants, ["swiss"] * entrants):
            playing = [each for each in ranked if each not in round.resting]

            def cost(seating, playing=playing, past=past):
                distance = sum((playing.index(a) - playing.index(b)) ** 2 for a, b in seating)
                return sum(two in past.opposed for two in seating), distance

            assert cost(pairing(round)) == min(map(cost, pairings(playing)))


def test_in_a_round_robin_each_meets_every_other_once():
    for entrants in FIELDS:
        past = Past(played(entrants, ["round_robin"] * (entrants - 1 + entrants % 2)))
        assert all(past.opposed[two] == 1 for two in combinations(range(1, entrants + 1), 2))
        assert list(past.rests.values()) == [1] * entrants * (entrants % 2)


@pytest.mark.parametrize("players", range(4, 20))
def test_a_long_evening_repeats_no_partner_and_spreads_the_rests(players):
    whole = evening(players, ["partners"] * (players - (players % 4 == 0)))
    rounds = [round for round, _, _ in islice(whole, 16)]
    assert set(Past(rounds).partnered.values()) == {1}
    assert_rests_are_even(rounds, players)


def test_so_does_the_whole_schedule_behind_it_for_any_field():
    for players in range(4, 61):
        rounds = []
        for places in _schedule(players):
            order = [place + 1 for place in places]
            tables = [
                Meeting(0, [order[at : at + 2], order[at + 2 : at + 4]]) for at in range(0, len(order), 4)
            ]
            rounds.append(Round(tables, sorted(set(range(1, players + 1)) - set(order))))
        assert (len(rounds), set(Past(rounds).partnered.values())) == (players - (players % 4 == 0), {1})
        assert_rests_are_even(rounds, players)


def test_a_short_evening_repeats_no_partner_and_with_room_no_opponent():
    for players in range(4, 61):
        rounds = played(players, ["partners"] * 3)
        past = Past(rounds)
        assert set(past.partnered.values()) == {1}
        assert players < 12 or set(past.opposed.values()) == {1}
        assert_rests_are_even(rounds, players)


@pytest.mark.parametrize("players", [4, 5, 8, 12, 13, 16])
def test_the_usual_parties_partner_everyone_once_and_oppose_everyone_twice(players):
    past = Past(played(players, ["partners"] * (players - 1 + players % 2)))
    everyone = combinations(range(1, players + 1), 2)
    assert {(past.partnered[two], past.opposed[two]) for two in everyone} == {(1, 2)}


@pytest.mark.parametrize("names", [1, 2])
def test_any_mix_of_systems_seats_a_field_that_comes_and_goes(names):
    for entrants in range(4, 61, 3 if names == 1 else 1):
        random = Random(entrants)
        away = {(round, random.randint(5, 5 + entrants // 4)) for round in range(5) for _ in range(3)}
        plan = random.choices(systems_for(names), k=5)
        assert len(played(entrants, plan, here=lambda *place, away=away: place not in away)) == 5
