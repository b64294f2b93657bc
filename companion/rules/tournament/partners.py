"""Changing partners. A seating is a list of players: each two are partners, and each four a table."""

from collections.abc import Iterator
from itertools import product
from random import Random

from companion.rules.tournament.rounds import Meeting, Past, Round

SAME_PARTNER = 1_000_000
"""What a repeated partner costs, where a repeated opponent costs 1."""
MOST_TRIES = 40_000
"""Swaps to weigh before the search settles for the best that it has found."""

# First rounds that, turned one place at a time, also have everyone oppose everyone exactly twice.
WHIST = {
    8: (3, 7, 5, 6, 0, 2, 4, 1),
    12: (1, 4, 6, 0, 2, 3, 9, 5, 8, 10, 7, 11),
    13: (11, 6, 9, 12, 8, 2, 4, 3, 1, 10, 7, 5),
    16: (2, 3, 15, 14, 8, 1, 13, 10, 5, 7, 6, 12, 0, 11, 4, 9),
}


def seat_partners(here: list[int], past: Past, rounds: int) -> Round:
    """`rounds` is how many the evening has."""
    resting = past.next_to_rest(here, len(here) % 4)
    order = [player for player in here if player not in resting]
    # Taking each round as it comes can lead to a dead end, but only past half of the possible partners.
    if 2 * rounds > len(order) and (planned := _next_planned(here, past)):
        order = planned if len(here) in WHIST else _improved(planned, past, width=2)
    else:
        order = _improved(order, past, width=1)
    tables = [[order[at : at + 2], order[at + 2 : at + 4]] for at in range(0, len(order), 4)]
    return Round([Meeting(*each) for each in enumerate(tables, 1)], sorted(set(here) - set(order)))


def _next_planned(here: list[int], past: Past) -> list[int] | None:
    """The schedule's first round that repeats no partner and keeps the rests even, if any still does."""
    schedule = list(_schedule(len(here)))
    player_at = dict(zip(dict.fromkeys([*schedule[0], *range(len(here))]), here, strict=True))
    fewest = sum(past.rests[player] for player in past.next_to_rest(here, len(here) % 4))
    for places in schedule:
        order = [player_at[place] for place in places]
        is_even = sum(past.rests[player] for player in set(here) - set(order)) == fewest
        if is_even and not any(past.partnered[two] for two in zip(order[::2], order[1::2], strict=True)):
            return order
    return None


def _schedule(players: int) -> Iterator[list[int]]:
    """Rounds in which no two are partners twice. The players stand in a ring, and partners face across it."""
    ring = players - (players % 4 == 0)

    def facing(left: int, right: int, pairs: int) -> list[int]:
        return [place % ring for step in range(1, pairs + 1) for place in (left - step, right + step)]

    pairs = players // 4 * 2
    if players % 4 == 2:
        yield from (facing(turn, turn + 1, pairs) for turn in range(0, ring, 2))
        yield from (facing(turn, turn, pairs) for turn in range(ring // 2))
    elif players % 4 == 3:
        for step in range(0, 3 * ring, 3):
            turn = step + (step // ring if ring % 3 == 0 else 0)
            yield facing(turn - 1, turn + 1, pairs)
    else:
        # Where nobody rests, the last player stays outside the ring.
        first = WHIST.get(players) or [*facing(0, 0, ring // 2), *([0, ring] if ring < players else [])]
        for turn in range(ring):
            yield [place if place == ring else (place + turn) % ring for place in first]


def _improved(order: list[int], past: Past, width: int) -> list[int]:
    """Swaps players, or with a width of 2 whole sides, while that helps. Then it shuffles and tries again."""
    units = [order[at : at + width] for at in range(0, len(order), width)]
    size, random, tries = 4 // width, Random(len(past.opposed)), 0

    def cost(table: int) -> int:
        a, b, c, d = (player for unit in units[table * size : (table + 1) * size] for player in unit)
        opposed = sum(past.opposed.get(two, 0) for two in product((a, b), (c, d)))
        return SAME_PARTNER * (past.partnered.get((a, b), 0) + past.partnered.get((c, d), 0)) + opposed

    def swap_helps(one: int, other: int) -> bool:
        tables = {one // size, other // size}
        units[one], units[other] = units[other], units[one]
        after = {table: cost(table) for table in tables}
        if sum(after.values()) < sum(costs[table] for table in tables):
            costs.update(after)
            return True
        units[one], units[other] = units[other], units[one]
        return False

    found: list[tuple[int, list[int]]] = []
    while tries < MOST_TRIES and len(found) < len(order) * 4 and all(total for total, _ in found):
        costs = {table: cost(table) for table in range(len(order) // 4)}
        helped = True
        while helped and (tries < MOST_TRIES or max(costs.values()) >= SAME_PARTNER):
            helped = False
            for one, other in product(range(len(units)), repeat=2):
                if costs[one // size] and one != other:
                    helped, tries = swap_helps(one, other) or helped, tries + 1
        found.append((sum(costs.values()), [player for unit in units for player in unit]))
        random.shuffle(units)
    return min(found, key=lambda each: each[0])[1]
