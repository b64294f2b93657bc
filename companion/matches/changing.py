"""Changing a match's names, rules, start, dealer, state, date or result, or one of its players."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import exists, select

from companion.matches.editing import editing, lock_group, raise_version
from companion.matches.ledger import hand_count
from companion.matches.players import Name, Seating, folded, forget_unseated, recognise, seat, seated_players
from companion.matches.refusals import Conflict
from companion.matches.results import Instant, Result
from companion.matches.scoring import race_of, rescored, scorer_of
from companion.matches.starting import Sides, misfits, opening_of
from companion.matches.steps import Steps, change_made
from companion.rules import Scorer
from companion.rules.facts import PerSide
from companion.rules.faults import Impossible, Malformed, Refused, fault, under
from companion.rules.race import Race, run_race
from companion.rules.reading import Json, Number, Points, Shape, read
from companion.store.database import db, iso, writing
from companion.store.hands import Hand
from companion.store.models import Match, Revision, Seat

MOST_REPLACED = 20


class Replacement(Shape):
    """Someone takes over a seat. The hands so far stay with whoever played them."""

    seat: Points
    name: Name


class Changes(Result):
    sides: Sides | None = None
    rules: dict[str, Any] | None = None
    start: PerSide[Number] | None = None
    dealer: Points | None = None
    state: Literal["ended", "running"] | None = None
    started_at: Instant | None = None
    dated: bool | None = None
    replace: Replacement | None = None


def change_match(
    match: Match, data: object, if_version: int | None = None, preferred: Seating | None = None
) -> None:
    """`preferred` says who is meant, where several players have one name."""
    changes = read(Changes, data)
    with writing():
        lock_group(match.group_pk)
        with editing(match, if_version):
            steps, before = Steps(match), _own_fields(match)
            _apply(match, changes, preferred)
            if moved := _moved_since(match, before):
                _record(match, before, moved)
                if match.place and moved.keys() & {"sides", "rules"}:
                    raise Conflict(fault("set_by_the_evening"))
                steps.add(change_made(moved))


def seat_substitute(match: Match, seat: int, name: str) -> None:
    """Inside `editing`, at a club's table. The entrant has changed too, so it is not for Undo."""
    before = _own_fields(match)
    _replace(match, Replacement(seat=seat, name=name), None)
    if moved := _moved_since(match, before):
        _record(match, before, moved)
        match.last_change = None


def revert_change(match: Match, revision: Revision, players: list[list[str | None]] | None) -> None:
    """Inside `editing`, with the group locked. `players` sat there before, which tells namesakes apart."""
    was, became, before = revision.before or {}, revision.after or {}, _own_fields(match)
    if "replaced" in was:
        # An imported match has no steps of its own to say who sat there.
        for leaver in (match.replaced or [])[len(was["replaced"]) :] if players is None else ():
            players = [list(side) for side in match.players]
            side, place = match.table.place(leaver["seat"])
            players[side][place] = leaver["player"]
        match.replaced = was["replaced"] or None
    if "sides" in was:
        seating = seated_players(match, players)
        # The other seats keep today's names, which may have changed in every match since.
        sides = [
            [now if old == new else old for old, new, now in zip(*names, strict=True)]
            for names in zip(was["sides"], became["sides"], match.sides, strict=True)
        ]
        if "replaced" in was and players:
            # Someone who only left the table may have been renamed since.
            sides = [
                [player.name if player else name for player, name in zip(*side, strict=True)]
                for side in zip(seating, sides, strict=True)
            ]
        _rename(match, sides, seating)
    if "rules" in was:
        _play_by(match, Scorer.of(match.game, was["rules"], match.table))
    if "started_at" in was:
        match.started_at = datetime.fromisoformat(was["started_at"])
    for name in was.keys() & {"start", "dealer", "ended_early", "dated", *Result.model_fields}:
        setattr(match, name, was[name])
    _record(match, before, was)


def race_under(match: Match, rules: Json, start: list[int] | None = None) -> Race:
    """How the match would stand with these rules changed. Nothing is stored."""
    scorer = _scorer_with(match, rules)
    if match.result is not None:
        return race_of(match)
    return run_race(scorer.rules, start or match.start, _rescored_by(match, scorer), match.ended_early)


def _own_fields(match: Match) -> Json:
    return opening_of(match) | {
        "ended_early": match.ended_early,
        "started_at": iso(match.started_at),
        "dated": match.dated,
        "replaced": match.replaced or [],
    }


def _moved_since(match: Match, before: Json) -> Json:
    return {name: value for name, value in _own_fields(match).items() if value != before[name]}


def _record(match: Match, before: Json, names: Collection[str]) -> None:
    was, became = ({name: fields[name] for name in names} for fields in (before, _own_fields(match)))
    raise_version(match, Revision(action="changed", before=was, after=became))


def _apply(match: Match, changes: Changes, preferred: Seating | None) -> None:
    Impossible.if_any(misfits(match.table, changes.start, changes.dealer))
    if changes.sides is not None:
        _rename(match, changes.sides, preferred)
    if changes.replace:
        _replace(match, changes.replace, preferred)
    if result := changes.result_fields(scorer_of(match)):
        _correct_result(match, result)
    if changes.started_at:
        match.started_at, match.dated = changes.started_at, True
    if changes.dated is not None:
        match.dated = changes.dated
    if changes.rules:
        _play_by(match, _scorer_with(match, changes.rules))
    if changes.start is not None:
        match.start = changes.start
    if changes.dealer is not None:
        match.dealer = changes.dealer
    # New rules or a new start may just have decided the match, or reopened it.
    if changes.state == "running" or (changes.state and race_of(match).state == "running"):
        match.ended_early = changes.state == "ended"


def _correct_result(match: Match, fields: Json) -> None:
    if match.result is None:
        raise Conflict(fault("not_a_result", "result"))
    match.result, match.winner, match.wins = fields["result"], fields["winner"], fields["wins"]


def _replace(match: Match, new: Replacement, preferred: Seating | None) -> None:
    if new.seat >= match.table.seats:
        raise Impossible(fault("no_such_seat", "replace.seat", most=match.table.seats - 1))
    if not new.name:
        raise Malformed(fault("name_missing", "replace.name"))
    side, place = match.table.place(new.seat)
    if folded(new.name) == folded(match.sides[side][place]):
        return
    if match.state != "running":
        raise Conflict(fault("match_is_over"))
    if folded(new.name) in (folded(name) for names in match.sides for name in names):
        raise Impossible(fault("already_seated", "replace.name", name=new.name))
    replaced = match.replaced or []
    if len(replaced) == MOST_REPLACED:
        raise Conflict(fault("too_many_replaced", most=MOST_REPLACED))
    earlier = {id for former in replaced if former["seat"] == new.seat for id in former["hands"]}
    if hands := [hand.id for hand in match.hands if hand.id not in earlier]:
        leaver = {"name": match.sides[side][place], "player": match.players[side][place]}
        match.replaced = [*replaced, {"seat": new.seat, **leaver, "hands": hands}]
    sides = [list(names) for names in match.sides]
    sides[side][place] = new.name
    _rename(match, sides, preferred)


def _rename(match: Match, sides: list[list[str]], preferred: Seating | None = None) -> None:
    if [len(side) for side in sides] != [len(side) for side in match.sides]:
        raise Impossible(fault("table_is_fixed", "sides"))
    before = seated_players(match)
    seating = recognise(match.group_pk, sides, (preferred or []) + before)
    for players, names in zip(seating, sides, strict=True):
        for player, name in zip(players, names, strict=True):
            # "ada" becomes "Ada", unless other matches know the player by the old spelling.
            if player and player.name != name:
                elsewhere = exists().where(Seat.player_pk == player.pk, Seat.match_pk != match.pk)
                if not db.session.scalar(select(elsewhere)):
                    player.name, player.folded = name, folded(name)
    seat(match, seating)
    forget_unseated(player for side in before for player in side if player)


def _scorer_with(match: Match, changes: Json) -> Scorer:
    scorer = scorer_of(match)
    with under("rules"):
        return replace(scorer, rules=scorer.rules.changed(changes, scorer.table))


def _play_by(match: Match, scorer: Scorer) -> None:
    match.hands, match.rules = _rescored_by(match, scorer), scorer.rules.model_dump()


def _rescored_by(match: Match, scorer: Scorer) -> list[Hand]:
    hands: list[Hand] = []
    try:
        for hand in match.hands:
            hands.append(rescored(scorer, hand))
        if match.open_hand is not None:
            Impossible.if_any(scorer.game.switched_off(scorer.read_open(match.open_hand), scorer.rules))
    except Refused as refusal:
        unreadable = fault("change_breaks_hand", "rules", number=hand_count(match, len(hands) + 1))
        raise Impossible(unreadable, *refusal.under(f"hands.{len(hands)}").faults) from None
    return hands
