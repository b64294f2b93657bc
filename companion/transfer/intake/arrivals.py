"""From a match in a file, of whichever kind, to the rows that will be stored."""

import hashlib
import json
from typing import NamedTuple

from companion.matches.results import Result
from companion.matches.scoring import race_of_result
from companion.rules import Scorer
from companion.rules.faults import Fault, Malformed, Refused, fault, under
from companion.rules.race import Race, run_race
from companion.rules.reading import Json, read
from companion.store.database import iso, now
from companion.store.hands import Hand
from companion.store.models import new_id
from companion.transfer.intake.hands import read_hand, read_open_hand
from companion.transfer.intake.record import last_change, read_record, read_replaced
from companion.transfer.intake.shapes import ExportedMatch
from companion.transfer.report import Incoming, Unimportable


class Arrival(NamedTuple):
    match: Json
    """By column. Its `sides` and `players` are still the file's."""
    revisions: list[Json]
    mismatches: list[tuple[Fault, Fault]]
    place: Fault


def arrive(incoming: Incoming) -> Arrival:
    mismatches: list[Fault] = []
    try:
        match, revisions = _rows(read(ExportedMatch, incoming.document), mismatches)
    except Refused as refusal:
        cause = refusal.faults[0]
        raise Unimportable(incoming.place(cause.field), cause) from None
    match["id"] = match["id"] or id_from(incoming.document)
    placed = [(incoming.place(each.field), each) for each in mismatches]
    return Arrival(match, revisions, placed, incoming.place(""))


def id_from(content: object) -> str:
    """For a match that has none: the same each time, so that importing twice adds nothing."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:20]


def _rows(given: ExportedMatch, mismatches: list[Fault]) -> tuple[Json, list[Json]]:
    scorer = given.scorer()
    players = given.players or [[None] * len(side) for side in given.sides]
    if [len(side) for side in players] != [len(side) for side in given.sides]:
        raise Malformed(fault("wrong_type", "players", name="players"))
    started_at = given.started_at or now()
    hands, dealer = _hands(given, scorer, iso(started_at), mismatches)
    with under("open_hand"):
        open_hand = read_open_hand(scorer, given.open_hand)
    revisions = read_record(given.revisions, scorer, hands)
    start = given.start or [0] * scorer.table.sides
    if result := _result(given, scorer):
        ended_early, race = False, race_of_result(scorer.rules, **result)
    else:
        ended_early = _ended_early(given, scorer, run_race(scorer.rules, start, hands))
        race = run_race(scorer.rules, start, hands, ended_early)
        if any(Result.model_fields.keys() & row["after"] for row in revisions if not row["hand_id"]):
            raise Malformed(fault("record_misfit", "revisions"))
    if not mismatches and given.totals not in (None, race.totals):
        mismatches.append(_mismatch("totals_differ", "totals", given.totals or [], race.totals))
    # The next write takes the next version, which nothing may have used.
    used = [*(hand.version for hand in hands), *(row["version"] for row in revisions)]
    match = {
        "id": given.id,
        "version": max([given.version or 1, *used]),
        "game": given.game,
        "rules": scorer.rules.model_dump(),
        "start": start,
        "dealer": given.dealer if "dealer" in given.model_fields_set else dealer,
        "hands": [hand.dump() for hand in hands],
        "open_hand": open_hand,
        "ended_early": ended_early,
        "series": given.series or new_id(),
        "leg": given.leg,
        "started_at": started_at,
        "changed_at": given.changed_at or started_at,
        "binned_at": given.binned_at,
        "result": result.get("result"),
        "wins": result.get("wins"),
        "dated": given.dated,
        "replaced": read_replaced(given.replaced or [], scorer.table) or None,
        "sides": given.sides,
        "players": players,
        "state": race.state,
        "winner": race.winner,
        "totals": race.totals,
        "last_change": last_change(revisions, hands) if given.can_undo else None,
    }
    return match, revisions


def _result(given: ExportedMatch, scorer: Scorer) -> Json:
    """In a file, a winner alone has a `result` of zeros."""
    if given.result is None and given.wins is None:
        return {}
    # A club round's slip may stand over its hands.
    if (given.hands or given.open_hand) and not scorer.rules.hands:
        raise Malformed(fault("not_a_result", "result"))
    return read(Result, {name: getattr(given, name) for name in Result.model_fields}).result_fields(scorer)


def _hands(
    given: ExportedMatch, scorer: Scorer, played_at: str, mismatches: list[Fault]
) -> tuple[list[Hand], int]:
    """With the seat that would deal next."""
    hands: dict[str, Hand] = {}
    dealer = 0
    for index, data in enumerate(given.hands):
        with under(f"hands.{index}"):
            hand, claimed = read_hand(scorer, data, dealer, played_at)
            if hand.id in hands:
                raise Malformed(fault("given_twice", "id", name=hand.id))
        if claimed is not None and claimed != hand.scores:
            mismatches.append(_mismatch("scores_differ", f"hands.{index}.scores", claimed, hand.scores))
        hands[hand.id], played_at = hand, hand.played_at
        dealer = dealer if hand.is_penalty else scorer.table.next_seat(hand.dealer)
    return list(hands.values()), dealer


def _ended_early(given: ExportedMatch, scorer: Scorer, race: Race) -> bool:
    if given.ended_early is not None:
        return given.ended_early
    # A match as the API gives it has only its state to say so.
    time_was_called = bool(scorer.rules.hands) and given.state in ("won", "drawn")
    return race.state == "running" and (given.state == "ended" or time_was_called)


def _mismatch(code: str, field: str, claimed: list[int], found: list[int]) -> Fault:
    return fault(code, field, claimed=" / ".join(map(str, claimed))[:80], found=" / ".join(map(str, found)))
