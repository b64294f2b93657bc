"""What each round gives each entrant, and the ranking that follows."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from companion.rules.tournament.rounds import Meeting, Round
from companion.rules.tournament.terms import Terms


class Award(NamedTuple):
    victory_points: int = 0
    match_points: int = 0
    total: int = 0
    wins: int = 0

    def merit(self, terms: Terms) -> tuple[int, ...]:
        return tuple(getattr(self, name) for name in terms.ranked_by)


class Standing(NamedTuple):
    rank: int
    entrant: int
    score: Award


def awards(round: Round, terms: Terms) -> dict[int, Award]:
    """By entrant. A rest counts once the round has a result."""
    rest = rest_award(round, terms)
    given: dict[int, Award] = {}
    for table in round.tables:
        if table.totals is not None:
            given |= {entrant: _award(table, entrant, rest, terms) for entrant in table.entrants}
    return given | dict.fromkeys(round.resting if given else (), rest)


def rest_award(round: Round, terms: Terms) -> Award:
    if terms.victory_steps:
        return Award(terms.rest_victory_points, terms.rest_match_points, wins=1)
    played = [table.totals for table in round.tables if table.totals and not table.absent]
    best = [max(totals) for totals in played if totals[0] != totals[1]] or [max(each) for each in played]
    # The winners' mean, with a half rounded up.
    return Award(total=(2 * sum(best) + len(best)) // (2 * len(best)) if best else 0, wins=1)


def penalty(terms: Terms, victory_points: int, match_points: int) -> Award:
    """With no victory points the ranking is by totals, so the points come off those too."""
    return Award(-victory_points, -match_points, 0 if terms.victory_steps else -match_points)


def standings(
    entrants: Iterable[int], rounds: Sequence[Round], terms: Terms, extras: Iterable[tuple[int, Award]] = ()
) -> list[Standing]:
    """In rank order. Entrants who are level share a rank, and stand by their numbers."""
    earned = {entrant: [Award()] for entrant in sorted(entrants)}
    for entrant, award in (*(each for round in rounds for each in awards(round, terms).items()), *extras):
        earned[entrant].append(award)
    scores = {entrant: Award(*map(sum, zip(*own, strict=True))) for entrant, own in earned.items()}
    margins = _margins(rounds)

    def merit(entrant: int) -> tuple[int, ...]:
        return scores[entrant].merit(terms)

    ranked: list[Standing] = []
    for _, group in groupby(sorted(scores, key=merit, reverse=True), merit):
        level = list(group)
        breaks = {each: _tie_break(each, level, margins) if terms.victory_steps else () for each in level}
        for _, tied in groupby(sorted(level, key=breaks.__getitem__, reverse=True), breaks.__getitem__):
            rank = len(ranked) + 1
            ranked += [Standing(rank, entrant, scores[entrant]) for entrant in tied]
    return ranked


def _award(table: Meeting, entrant: int, rest: Award, terms: Terms) -> Award:
    totals, side = table.totals or [0, 0], table.side_of(entrant)
    margin = totals[side] - totals[1 - side]
    played = Award((terms.victory_points(totals) or [0, 0])[side], margin, totals[side], int(margin > 0))
    if not table.absent:
        return played
    if entrant in table.absent:
        return Award(terms.absent_victory_points, min(-rest.match_points, margin), played.total)
    if not terms.victory_steps:
        return played._replace(wins=1) if played.total > rest.total else rest
    better = max(rest, played) if any(totals) else rest
    return better._replace(total=played.total, wins=1)


Margins = Mapping[int, list[tuple[list[int], int]]]
"""For each entrant and each table that it played out: the opponents, and its match points."""


def _margins(rounds: Sequence[Round]) -> Margins:
    margins = defaultdict(list)
    for table in (table for round in rounds for table in round.tables):
        if table.totals and not table.absent:
            for entrant in table.entrants:
                side = table.side_of(entrant)
                margins[entrant].append((table.sides[1 - side], table.totals[side] - table.totals[1 - side]))
    return margins


def _tie_break(entrant: int, level: list[int], margins: Margins) -> tuple[int, ...]:
    """Head to head, in a tie of two, and then the biggest win."""
    own = margins[entrant]
    between = sum(margin for others, margin in own if len(level) == 2 and set(others) & set(level))
    return between, max([0, *(margin for _, margin in own)])
