"""Applying the rules to a stored match."""

import json
from dataclasses import asdict
from functools import lru_cache

from companion.rules import Scorer, Table
from companion.rules.facts import Facts
from companion.rules.race import Race, given_result, run_race
from companion.rules.reading import Json
from companion.rules.score import Reason
from companion.rules.settings import Settings
from companion.rules.victory import shared_by
from companion.store.hands import Hand
from companion.store.models import Match


def scorer_of(match: Match) -> Scorer:
    return stored_scorer(match.game, json.dumps(match.rules), match.table)


@lru_cache(maxsize=256)
def stored_scorer(game: str, rules: str, table: Table) -> Scorer:
    """`rules` is JSON text, so that tables which play alike share one reading of it."""
    return Scorer.of(game, json.loads(rules), table)


def race_of(match: Match) -> Race:
    rules = scorer_of(match).rules
    if match.result is not None:
        race = race_of_result(rules, match.result, match.winner, match.wins)
    else:
        race = run_race(rules, match.start, match.hands, match.ended_early)
    if match.place and match.place.absent:
        return race._replace(state="ended", winner=None, victory_points=None)
    if match.place and match.place.victory_steps and race.state != "running":
        return race._replace(victory_points=shared_by(match.place.victory_steps, race.totals))
    return race


def race_of_result(rules: Settings, result: list[int], winner: int | None, wins: list[int] | None) -> Race:
    """A starting tally is over, but is itself neither won nor drawn."""
    race = given_result(rules, result, winner)
    return race._replace(state="ended", winner=None) if wins else race


def settle(match: Match) -> None:
    """Bring the match's stored totals and result in line with its hands."""
    race = race_of(match)
    match.state, match.winner, match.totals = race.state, race.winner, race.totals


def scored_hand(scorer: Scorer, facts: Facts, *, id: str, dealer: int, played_at: str, version: int) -> Hand:
    score = scorer.score(facts)
    reasons = [[_reason(reason) for reason in side] for side in score.reasons]
    warnings = [asdict(warning) for warning in scorer.warnings(facts)]
    return Hand(
        id,
        dealer,
        played_at,
        version,
        facts.dump(),
        score.points,
        reasons,
        warnings,
        score.bidder,
        score.made,
    )


def rescored(scorer: Scorer, hand: Hand, facts: Facts | None = None, version: int | None = None) -> Hand:
    """The hand under today's rules, with other facts if it is being corrected."""
    return scored_hand(
        scorer,
        facts or scorer.read(hand.facts),
        id=hand.id,
        dealer=hand.dealer,
        played_at=hand.played_at,
        version=version or hand.version,
    )


def _reason(reason: Reason) -> Json:
    return {"code": reason.code, "points": reason.points} | (
        {"count": reason.times} if reason.times > 1 else {}
    )
