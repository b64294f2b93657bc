"""The likeliest melds on a table, and which of their cards need a look."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import permutations
from typing import NamedTuple

from companion.rules.burraco.deck import pack
from companion.rules.burraco.melds import find_meld
from companion.rules.burraco.no_meld import why_no_meld
from companion.rules.burraco.photo.guesses import Guess, MeldOf, guesses
from companion.rules.burraco.photo.lines import JOINING_APART, Line
from companion.rules.burraco.places import in_order
from companion.rules.burraco.settings import BurracoRules
from companion.rules.cards import Cards
from companion.rules.photo.cards import SeenCard
from companion.rules.photo.found import Found, Group, Mark, within_the_pack
from companion.rules.photo.piles import Pile

NEARLY = 4.6
"""A reading that costs so much more is a hundred times less likely."""
MOST_JOINS = 60
"""Tried in one photo. A table needs far fewer, and a heap of cards must not take long."""


class _Reading(NamedTuple):
    """Of a line from its start."""

    cost: float = 0
    points: int = 0
    guesses: tuple[Guess, ...] = ()


def melds_in(piles: Sequence[Pile], rules: BurracoRules, used: Cards = ()) -> list[Group]:
    """A side's melds. `used` are the cards that are known to lie elsewhere."""
    meld_of = cache(partial(find_meld, rules=rules))
    readings = cache(partial(_readings, meld_of=meld_of))
    lines, not_joined = _joined([Line.of(pile) for pile in piles], readings)
    doubts = {seen: mark for line in (*not_joined, *lines) for seen, mark in _doubts(line, readings(line))}
    groups = [_group(line, guess, doubts, rules) for line in lines for guess in readings(line)[0].guesses]
    return within_the_pack(groups, pack(rules.decks), used, meld_of)


def _joined(lines: list[Line], readings: Callable[[Line], list[_Reading]]) -> tuple[list[Line], list[Line]]:
    """Joins lines that read better as one, which may then part elsewhere. Also gives the joins not made."""
    gains: dict[tuple[Line, Line, Line], float] = {}
    tried: set[tuple[Line, Line]] = set()
    while True:
        for one, other in permutations(lines, 2):
            if (one, other) not in tried and len(gains) < MOST_JOINS:
                tried.add((one, other))
                apart = readings(one)[0].cost + readings(other)[0].cost
                for joined in one.joins(other, even_apart=apart > JOINING_APART):
                    gains[one, other, joined] = apart - readings(joined)[0].cost
        ways = [way for way in gains if way[0] in lines and way[1] in lines]
        best = max(ways, key=gains.__getitem__, default=None)
        if best is None or gains[best] < 0.01:
            return lines, [joined for _, _, joined in ways]
        one, other, joined = best
        lines = [joined if line is one else line for line in lines if line is not other]


def _readings(line: Line, meld_of: MeldOf) -> list[_Reading]:
    """The cheapest, and then the cheapest for each other score that is nearly as likely."""
    up_to: list[dict[int, _Reading]] = [{0: _Reading()}, *({} for _ in line.cards)]
    likely = cache(lambda end: _likely(list(up_to[end].values())))
    for guess in guesses(line, meld_of):
        parting = line.links[guess.start - 1].parting if guess.start else 0
        for before in likely(guess.start):
            cost, points = before.cost + parting + guess.cost, before.points + (guess.points or 0)
            known = up_to[guess.end].get(points)
            if known is None or cost < known.cost:
                up_to[guess.end][points] = _Reading(cost, points, (*before.guesses, guess))
    return likely(len(line.cards))


def _likely(readings: list[_Reading]) -> list[_Reading]:
    readings.sort(key=lambda reading: reading.cost)
    return [reading for reading in readings[:8] if reading.cost < readings[0].cost + NEARLY]


def _doubts(line: Line, readings: list[_Reading]) -> Iterator[tuple[SeenCard, Mark]]:
    best, *others = (set(_claims(reading)) for reading in readings)
    for other in others:
        disputed = [(line.cards[at], mark) for at, mark, _ in sorted(best ^ other)]
        # A doubtful card has its mark already, and that is where to look.
        if not any(seen.doubtful and mark == "unsure" for seen, mark in disputed):
            yield from disputed
    ends = {guess.end - 1 for guess in readings[0].guesses}
    for at, link in enumerate(line.links):
        if link.joining and at not in ends:
            yield line.cards[at], "which_meld"


def _claims(reading: _Reading) -> Iterator[tuple[int, Mark, str]]:
    """All that a reading says about each place in the line, with the mark for a doubt about it."""
    for guess in reading.guesses:
        yield guess.end - 1, "which_meld", ""
        yield from ((at, "unsure", str(card)) for at, card in enumerate(guess.taken, guess.start))
        if guess.hidden:
            yield guess.hidden.after, "beside_gap", ""


def _group(line: Line, guess: Guess, doubts: dict[SeenCard, Mark], rules: BurracoRules) -> Group:
    found = []
    for at, card in enumerate(guess.taken, guess.start):
        seen = line.cards[at]
        is_before_hidden = guess.hidden and guess.hidden.after == at
        found.append(
            Found.of(seen, card, None if is_before_hidden or guess.points is None else doubts.get(seen))
        )
        if guess.hidden and is_before_hidden:
            (x, y), (next_x, next_y) = seen.position, line.cards[at + 1].position
            found.append(Found(guess.hidden.card, ((x + next_x) / 2, (y + next_y) / 2), "hidden"))
    cards = Group(tuple(found)).cards
    return Group(tuple(found), why_no_meld(in_order(cards), rules) if guess.points is None else None)
