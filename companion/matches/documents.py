"""A match as programs read it, from the API or an export. It holds no translated text."""

from dataclasses import asdict

from companion.matches.scoring import race_of, scorer_of
from companion.rules.reading import Json
from companion.store.database import iso
from companion.store.hands import Hand
from companion.store.models import Match


def match_summary(match: Match) -> Json:
    """The match without its hands."""
    rules = scorer_of(match).rules
    return {
        "id": match.id,
        "version": match.version,
        "game": match.game,
        "sides": match.sides,
        "players": match.players,
        "rules": rules.model_dump(),
        "start": match.start,
        "dealer": match.dealer,
        "started_at": iso(match.started_at),
        "state": match.state,
        "winner": match.winner,
        "totals": match.totals,
        "victory_points": None if match.state == "running" else rules.victory_points(match.totals),
        "open_hand": match.open_hand,
    }


def match_document(match: Match) -> Json:
    scorer, history = scorer_of(match), [match.start, *race_of(match).running]
    hands = [hand_document(hand, number, number < len(history)) for number, hand in enumerate(match.hands, 1)]
    # These depend on earlier hands, which can be corrected, and so are not stored.
    for document in hands:
        if late := scorer.warnings_after(document, history[: document["number"]]):
            document["warnings"] = [*document["warnings"], *map(asdict, late)]
    return match_summary(match) | {"hands": hands}


def hand_document(hand: Hand, number: int, counted: bool) -> Json:
    return {
        "id": hand.id,
        "number": number,
        "dealer": hand.dealer,
        "played_at": hand.played_at,
        **hand.facts,
        "scores": hand.scores,
        "reasons": hand.reasons,
        "counted": counted,
        "warnings": hand.warnings,
    }
