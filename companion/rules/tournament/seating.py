"""Seating the next round. The systems for pairs are here, and changing partners in `partners.py`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal, get_args

from companion.rules.faults import Impossible, fault
from companion.rules.tournament.partners import seat_partners
from companion.rules.tournament.rounds import Meeting, Past, Round

System = Literal["mitchell", "danish", "danish_modified", "swiss", "round_robin", "partners"]
SYSTEMS: tuple[System, ...] = get_args(System)
BY_RANK: tuple[System, ...] = ("danish", "danish_modified", "swiss")

Pairing = list[tuple[int, int]]
NOBODY = 0


def systems_for(names: int) -> tuple[System, ...]:
    """For entrants of one name, or of two."""
    return tuple(system for system in SYSTEMS if (system == "partners") == (names == 1))


def entrants_at_table(system: System) -> int:
    return 4 if system == "partners" else 2


def seat(plan: Sequence[System], ranked: Sequence[int], earlier: Sequence[Round]) -> Round:
    """The round of the plan that follows those `earlier`. `ranked` holds who is here, the leader first."""
    system, past = plan[len(earlier)], Past(earlier)
    if len(ranked) < entrants_at_table(system):
        raise Impossible(fault("too_few_entrants", "entrants", least=entrants_at_table(system)))
    if system == "partners":
        return seat_partners(sorted(ranked), past, len(plan))
    if system == "mitchell":
        return _mitchell(sorted(ranked), earlier)
    if system == "round_robin":
        return _round_robin(sorted(ranked), past)
    resting = past.next_to_rest(ranked, len(ranked) % 2)
    playing = [entrant for entrant in ranked if entrant not in resting]
    if system == "swiss":
        pairing = _swiss(playing, past)
    elif system == "danish_modified" and len(earlier) + 1 < len(plan):
        pairing = _danish_avoiding(playing, Past(earlier[-1:])) or _in_order(playing)
    else:
        pairing = _in_order(playing)
    return _at_tables(pairing, resting)


def _in_order(entrants: Sequence[int]) -> Pairing:
    return list(zip(entrants[::2], entrants[1::2], strict=False))


def _at_tables(pairing: Pairing, resting: list[int]) -> Round:
    return Round([Meeting(number, [[a], [b]]) for number, (a, b) in enumerate(pairing, 1)], resting)


def _mitchell(here: list[int], earlier: Sequence[Round]) -> Round:
    seats = _moved_on(earlier) if earlier else {}
    seats = {number: [each if each in here else NOBODY for each in two] for number, two in seats.items()}
    seated = {each for two in seats.values() for each in two}
    # Whoever has lost an opponent meets another such, or a newcomer, at North–South's table.
    halves = [number for number, two in seats.items() if two.count(NOBODY) == 1]
    halves.sort(key=lambda number: (seats[number][0] == NOBODY, number))
    newcomers = [each for each in here if each not in seated]
    while halves and len(halves) + len(newcomers) > 1:
        two = seats[halves.pop(0)]
        two[two.index(NOBODY)] = newcomers.pop(0) if newcomers else max(seats.pop(halves.pop()))
    full = {number: two for number, two in seats.items() if NOBODY not in two}
    free = (number for number in range(1, len(here) + len(seats)) if number not in seats)
    full |= {next(free): list(two) for two in _in_order(newcomers)}
    playing = {each for two in full.values() for each in two}
    tables = [Meeting(number, [[a], [b]]) for number, (a, b) in sorted(full.items())]
    return Round(tables, [each for each in here if each not in playing])


def _moved_on(earlier: Sequence[Round]) -> dict[int, list[int]]:
    """By table, once East–West have moved up. A pair that rested had a table to itself."""
    last = earlier[-1]
    seats = {table.number: table.entrants for table in last.tables}
    for entrant in last.resting[:1]:
        before = earlier[-2].table_of(entrant) if len(earlier) > 1 else None
        if before and before.side_of(entrant) == 0 and before.number not in seats:
            seats[before.number] = [entrant, NOBODY]
        else:
            seats[last.free_table] = [NOBODY, entrant]
    numbers = sorted(seats)
    return {number: [seats[number][0], seats[numbers[at - 1]][1]] for at, number in enumerate(numbers)}


def _danish_avoiding(ranked: list[int], previous: Past) -> Pairing | None:
    """Each takes the next in rank that it may meet, unless that leaves the last two with no opponent."""
    if not ranked:
        return []
    first, *others = ranked
    for other in others:
        if not previous.opposed[first, other]:
            rest = _danish_avoiding([each for each in others if each != other], previous)
            if rest is not None:
                return [(first, other), *rest]
    return None


def _swiss(ranked: list[int], past: Past) -> Pairing:
    if not any(past.opposed[two] for two in _in_order(ranked)):
        return _in_order(ranked)
    met = Counter(entrant for entrant, _ in past.opposed)
    repeat = len(ranked) ** 3
    # Of any more entrants between two, one could change opponents with them, for no repeat and less distance.
    costs = {
        (a, b): (b - a) ** 2 + repeat * bool(past.opposed[ranked[a], ranked[b]])
        for a, b in combinations(range(len(ranked)), 2)
        if b - a - 1 <= met[ranked[a]] + met[ranked[b]]
    }
    # Near neighbours are quick to match, and what they cost rules out most of the others.
    near = _cheapest({(a, b): cost for (a, b), cost in costs.items() if b - a <= 3})
    spare = sum(costs[two] - 1 for two in near)
    best = _cheapest({two: cost for two, cost in costs.items() if cost - 1 <= spare})
    return [(ranked[a], ranked[b]) for a, b in best]


def _cheapest(costs: dict[tuple[int, int], int]) -> Pairing:
    import networkx

    graph = networkx.Graph()
    graph.add_weighted_edges_from((a, b, cost) for (a, b), cost in costs.items())
    return sorted((min(two), max(two)) for two in networkx.min_weight_matching(graph))


def _round_robin(here: list[int], past: Past) -> Round:
    """The first of the circle's rounds that is still to play. After a mishap none may be: then Swiss."""
    present = set(here)
    for pairing in _circle(max([*here, *past.rests, *(entrant for entrant, _ in past.opposed)])):
        pairing = [two for two in pairing if present.issuperset(two)]
        resting = sorted(present.difference(*pairing))
        if len(resting) < 2 and not any(past.opposed[two] for two in pairing):
            return _at_tables(pairing, resting)
    resting = past.next_to_rest(here, len(here) % 2)
    return _at_tables(_swiss([each for each in here if each not in resting], past), resting)


def _circle(entrants: int) -> Iterator[Pairing]:
    """One stays and the others go round. In an odd field the last number is nobody's."""
    size = entrants + entrants % 2
    ring = [*range(3, size, 2), *range(size, 0, -2)]
    for turn in range(size - 1):
        seats = [1, *ring[turn:], *ring[:turn]]
        yield [(seats[at], seats[-1 - at]) for at in range(size // 2)]
