"""Changing a match's names, rules, start, dealer or state."""

from dataclasses import replace
from typing import Any, Literal

from sqlalchemy import exists, select

from companion.matches.editing import editing, lock_group, raise_version
from companion.matches.players import folded, forget_unseated, recognise, seat, seated_players
from companion.matches.scoring import race_of, rescored, scorer_of
from companion.matches.starting import Sides, misfits, opening_of
from companion.rules import Scorer
from companion.rules.facts import PerSide
from companion.rules.faults import Impossible, Refused, fault, under
from companion.rules.race import Race, run_race
from companion.rules.reading import Json, Number, Points, Shape, read
from companion.store.database import db, writing
from companion.store.hands import Hand
from companion.store.models import Match, Revision, Seat


class Changes(Shape):
    sides: Sides | None = None
    rules: dict[str, Any] | None = None
    start: PerSide[Number] | None = None
    dealer: Points | None = None
    state: Literal["ended", "running"] | None = None


def change_match(match: Match, data: object, if_version: int | None = None) -> None:
    changes = read(Changes, data)
    with writing():
        lock_group(match.group_pk)
        with editing(match, if_version):
            before = _own_fields(match)
            _apply(match, changes)
            after = _own_fields(match)
            if moved := [name for name in before if before[name] != after[name]]:
                was, became = ({name: fields[name] for name in moved} for fields in (before, after))
                raise_version(match, Revision(action="changed", before=was, after=became))


def race_under(match: Match, rules: Json, start: list[int] | None = None) -> Race:
    """How the match would stand with these rules changed. Nothing is stored."""
    scorer, hands = _rescored_under(match, rules)
    return run_race(scorer.rules, start or match.start, hands, match.ended_early)


def _own_fields(match: Match) -> Json:
    return opening_of(match) | {"ended_early": match.ended_early}


def _apply(match: Match, changes: Changes) -> None:
    Impossible.if_any(misfits(match.table, changes.start, changes.dealer))
    if changes.sides is not None:
        _rename(match, changes.sides)
    if changes.rules:
        scorer, match.hands = _rescored_under(match, changes.rules)
        match.rules = scorer.rules.model_dump()
    if changes.start is not None:
        match.start = changes.start
    if changes.dealer is not None:
        match.dealer = changes.dealer
    # New rules or a new start may just have decided the match, or reopened it.
    if changes.state == "running" or (changes.state and race_of(match).state == "running"):
        match.ended_early = changes.state == "ended"


def _rename(match: Match, sides: list[list[str]]) -> None:
    if [len(side) for side in sides] != [len(side) for side in match.sides]:
        raise Impossible(fault("table_is_fixed", "sides"))
    before = seated_players(match)
    seating = recognise(match.group_pk, sides, before)
    for players, names in zip(seating, sides, strict=True):
        for player, name in zip(players, names, strict=True):
            # "ada" becomes "Ada", unless other matches know the player by the old spelling.
            if player and player.name != name:
                elsewhere = exists().where(Seat.player_pk == player.pk, Seat.match_pk != match.pk)
                if not db.session.scalar(select(elsewhere)):
                    player.name, player.folded = name, folded(name)
    seat(match, seating)
    forget_unseated(player for side in before for player in side if player)


def _rescored_under(match: Match, changes: Json) -> tuple[Scorer, list[Hand]]:
    scorer = scorer_of(match)
    with under("rules"):
        scorer = replace(scorer, rules=scorer.rules.changed(changes, scorer.table))
    hands: list[Hand] = []
    try:
        for hand in match.hands:
            hands.append(rescored(scorer, hand))
        if match.open_hand is not None:
            Impossible.if_any(scorer.game.switched_off(scorer.read_open(match.open_hand), scorer.rules))
    except Refused as refusal:
        unreadable = fault("change_breaks_hand", "rules", number=len(hands) + 1)
        raise Impossible(unreadable, *refusal.under(f"hands.{len(hands)}").faults) from None
    return scorer, hands
