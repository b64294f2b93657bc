"""Reading a match's record of changes. Pages show it and Undo acts on it, so none of it is taken on trust."""

from companion.matches.documents import Replaced
from companion.matches.editing import MOST_WRITES
from companion.matches.scoring import rescored
from companion.matches.starting import OPENING, misfits
from companion.rules import Scorer, Table
from companion.rules.faults import Impossible, Malformed, fault, under
from companion.rules.reading import Json, read
from companion.store.database import iso
from companion.store.hands import Hand
from companion.transfer.intake.hands import read_hand, read_open_hand
from companion.transfer.intake.shapes import ExportedRevision, OwnFields


def read_record(entries: list[object], scorer: Scorer, hands: list[Hand]) -> list[Json]:
    """The rows of the revisions. It goes backwards from the match as it stands, taking each change back."""
    if len(entries) > MOST_WRITES:
        raise Malformed(fault("too_many_items", "revisions", most=MOST_WRITES))
    standing = {hand.id: hand for hand in hands}
    rows: list[Json] = []
    then = scorer
    for index in reversed(range(len(entries))):
        with under(f"revisions.{index}"):
            revision = read(ExportedRevision, entries[index])
            _require(not rows or revision.version < rows[-1]["version"], "version")
            row = dict(vars(revision))
            if revision.action in ("started", "changed"):
                row |= _change_of_match(revision, scorer)
                if revision.before and "rules" in revision.before:
                    then = Scorer.of(scorer.game.name, revision.before["rules"], scorer.table)
            else:
                row |= _change_of_hand(revision, then, standing.get(revision.hand_id or ""), then is scorer)
            rows.append(row)
    return rows[::-1]


def last_change(rows: list[Json], hands: list[Hand]) -> Json:
    """Marks a match whose steps for Undo are read from its record, whose end must agree with its hands."""
    last = next((row for row in reversed(rows) if row["hand_id"]), None)
    if last is None:
        raise Impossible(fault("record_misfit", "can_undo"))
    numbers = {hand.id: number for number, hand in enumerate(hands, 1)}
    _require(numbers.get(last["hand_id"]) == (last["number"] if last["after"] else None), "can_undo")
    _require(last["number"] <= len(hands) + 1, "can_undo")
    return {"version": rows[-1]["version"]}


def read_replaced(given: list[Replaced], table: Table) -> list[Json]:
    for index, former in enumerate(given):
        if former.seat >= table.seats:
            raise Impossible(fault("no_such_seat", f"replaced.{index}.seat", most=table.seats - 1))
    return [former.model_dump() for former in given]


def _change_of_hand(revision: ExportedRevision, then: Scorer, standing: Hand | None, is_scored: bool) -> Json:
    _require(revision.hand_id is not None, "hand_id")
    _require(revision.number is not None, "number")
    _require(revision.version > 1, "version")
    _require(revision.undoes not in ("started", "changed"), "undoes")
    _require((revision.before is None) == (revision.action == "saved"), "before")
    _require(revision.after is None or revision.action != "removed", "after")
    row: Json = {}
    for name, data in (("before", revision.before), ("after", revision.after)):
        if data is not None:
            with under(name):
                hand = read_hand(then, data, 0, iso(revision.at))[0]
                _require(hand.id == revision.hand_id, "id")
            row[name] = hand.dump()
    if revision.after is None and revision.action != "removed":
        if standing is None:
            raise Impossible(fault("record_misfit", "after"))
        row["after"] = (standing if is_scored else rescored(then, standing)).dump()
    with under("open_hand"):
        return row | {"open_hand": read_open_hand(then, revision.open_hand)}


def _change_of_match(revision: ExportedRevision, scorer: Scorer) -> Json:
    for name in ("hand_id", "number", "open_hand", "undoes"):
        _require(getattr(revision, name) is None, name)
    _require((revision.version == 1) == (revision.action == "started"), "version")
    after = _own_fields("after", revision.after, scorer)
    if revision.action == "started":
        _require(revision.before is None and after.keys() >= set(OPENING), "after")
        return {"after": after}
    before = _own_fields("before", revision.before, scorer)
    _require(before.keys() == after.keys(), "before")
    return {"before": before, "after": after}


def _own_fields(path: str, data: Json | None, scorer: Scorer) -> Json:
    with under(path):
        read_fields = read(OwnFields, data)
        fields = {name: getattr(read_fields, name) for name in data or ()}
        table = scorer.table
        _require(fields.get("game", scorer.game.name) == scorer.game.name, "game")
        if "sides" in fields:
            _require([len(side) for side in fields["sides"]] == [table.side_size] * table.sides, "sides")
        if "rules" in fields:
            fields["rules"] = Scorer.of(scorer.game.name, fields["rules"], table).rules.model_dump()
        if "started_at" in fields:
            fields["started_at"] = iso(read_fields.started_at)
        if "replaced" in fields:
            fields["replaced"] = read_replaced(read_fields.replaced, table)
        _require(fields.get("result", []) is not None, "result")
        read_fields.result_fields(scorer)
        Impossible.if_any(misfits(table, fields.get("start"), fields.get("dealer")))
        return fields


def _require(holds: bool, field: str) -> None:
    if not holds:
        raise Impossible(fault("record_misfit", field))
