"""A season: the players of its finished evenings, ranked by what they scored in them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from companion.store.database import db
from companion.store.models import Tournament
from companion.tournaments.listing import evenings_of
from companion.tournaments.overview import Overview

Who = tuple[str | None, str]
"""A player's id and name."""


class SeasonLine(NamedTuple):
    rank: int
    name: str
    evenings: int
    score: tuple[int, ...]
    """What an evening ranks by, added up over those that count."""


class Season(NamedTuple):
    latest: Tournament
    """It says how many evenings count, and what they are ranked by."""
    evenings: int
    lines: list[SeasonLine]


def season_of(latest: Tournament) -> Season:
    own = evenings_of(latest.group_pk).filter_by(game=latest.game, season=latest.season)
    tournaments = db.session.scalars(own).all()
    overviews = [Overview(each) for each in tournaments]
    finished = [evening for evening in overviews if evening.state == "finished"]
    scores = defaultdict(list)
    for evening in finished:
        earned = {entrant: score for _, entrant, score in evening.standings}
        for who, entrant in _sitters(evening).items():
            scores[who].append(earned[entrant].merit(overviews[0].terms))
    counted = {
        who: tuple(map(sum, zip(*sorted(own, reverse=True)[: tournaments[0].season_best], strict=True)))
        for who, own in sorted(scores.items(), key=lambda each: each[0][1])
    }
    lines: list[SeasonLine] = []
    for place, who in enumerate(sorted(counted, key=counted.__getitem__, reverse=True), 1):
        rank = lines[-1].rank if lines and lines[-1].score == counted[who] else place
        lines.append(SeasonLine(rank, who[1], len(scores[who]), counted[who]))
    return Season(tournaments[0], len(finished), lines)


def _sitters(evening: Overview) -> dict[Who, int]:
    """Each chair goes to whoever sat the most rounds in it, and nobody gets two. Of two alike, the first."""
    chairs: dict[Who, tuple[int, int]] = {}
    for (entrant, chair, who), _ in Counter(_seats(evening)).most_common():
        if (entrant, chair) not in chairs.values():
            chairs.setdefault(who, (entrant, chair))
    return {who: entrant for who, (entrant, _) in chairs.items()}


def _seats(evening: Overview) -> Iterator[tuple[int, int, Who]]:
    for table in (table for round in evening.rounds for table in round.tables):
        for entrants, ids, names in zip(table.sides, table.players, table.names, strict=True):
            for chair, who in enumerate(zip(ids, names, strict=True)):
                yield (entrants[0], chair, who) if evening.is_for_pairs else (entrants[chair], 0, who)
