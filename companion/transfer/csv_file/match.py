"""One match's rows in the CSV export, turned into the form of the JSON export."""

from collections import defaultdict

from companion.rules.faults import Fault, Malformed, fault
from companion.rules.reading import Json
from companion.rules.scorer import GAMES
from companion.store.database import iso
from companion.transfer.csv_file.cells import NONE, from_one, read_json, read_rules, unguarded, yes
from companion.transfer.csv_file.columns import FACTS, OPEN, PER_SIDE, GameColumns, all_columns
from companion.transfer.csv_file.lines import Line, Readers, agreed, marked_side, per_side, shared
from companion.transfer.report import Incoming, Unimportable, at_cell
from companion.transfer.spreadsheets.dates import Order, read_date
from companion.transfer.spreadsheets.numbers import whole

_OF_THE_MATCH: Readers = {
    "match": unguarded,
    "game": str.lower,
    "rules": read_rules,
    "next_dealer": from_one,
    "ended_early": yes,
    "series": unguarded,
    "leg": from_one,
    "version": whole,
    "dated": yes,
    "replaced": read_json,
}
_MATCH_COLUMNS = {"id": "match", "dealer": "next_dealer", "totals": "total", "result": "final_total"}
_HAND_COLUMNS = {"id": "hand_id", "scores": "score"}
_FIELDS = {column: field for field, column in (*_MATCH_COLUMNS.items(), *_HAND_COLUMNS.items())}


class MatchLines:
    def __init__(self, lines: list[Line], order: Order | None) -> None:
        self._lines, self._order = lines, order
        self._sides: dict[int, list[Line]] = defaultdict(list)
        by_hand: dict[int | str | None, dict[int, Line]] = defaultdict(dict)
        for line in lines:
            side = line.get("side", _side)
            if side is None:
                raise Unimportable(at_cell(line.number, "side"), fault("missing", name="side"))
            hand = by_hand[line.get("hand", _hand)]
            if side in hand:
                raise Unimportable(at_cell(line.number), fault("row_repeats", row=hand[side].number))
            hand[side] = line
            self._sides[side].append(line)
        for line in by_hand.pop(None, {}).values():
            if "score" in line.cells or _read_facts([line]):
                raise Unimportable(at_cell(line.number, "hand"), fault("missing", name="hand"))
        self._open = self._complete(by_hand.pop(OPEN)) if OPEN in by_hand else []
        self._hands = [self._complete(by_hand[number]) for number in sorted(by_hand, key=_in_order)]
        self._complete({side: lines[0] for side, lines in self._sides.items()})

    def incoming(self) -> Incoming:
        found = shared(self._lines, _OF_THE_MATCH | {"started_at": self._instant})
        match = {_FIELDS.get(column, column): value for column, value in found.items()}
        sides = [self._sides[side] for side in sorted(self._sides)]
        is_pairs = any(line.cells.keys() & {"player_2", "player_2_id"} for line in self._lines)
        places = ("player_1", "player_2") if is_pairs else ("player_1",)
        match |= {
            "sides": [[agreed(side, place, unguarded) for place in places] for side in sides],
            "players": [[agreed(side, f"{place}_id", _id) for place in places] for side in sides],
            "start": [agreed(side, "start", whole) or 0 for side in sides],
            "hands": [self._hand(lines) for lines in self._hands],
            "open_hand": _read_facts(self._open),
        }
        for column in ("final_total", "wins"):
            if any(column in line.cells for line in self._lines):
                match[_FIELDS.get(column, column)] = [agreed(side, column, whole) or 0 for side in sides]
        if winner := marked_side([side[0] for side in sides], "winner"):
            match = {"result": [0] * len(sides)} | match | winner
        if match["hands"]:
            match["changed_at"] = match["hands"][-1].get("played_at")
        counted = [lines for lines in self._hands if all("total" in line.cells for line in lines)]
        if counted and counted[-1] is self._hands[-1]:
            match["totals"] = [line.get("total", whole) for line in counted[-1]]
        return Incoming(match, self._place)

    def _hand(self, lines: list[Line]) -> Json:
        facts = _read_facts(lines)
        if any("score" in line.cells for line in lines):
            scores = [line.get("score", whole) or 0 for line in lines]
            # Someone may have added a hand with its scores alone.
            has_facts = facts.keys() - {"note", "bidder"} or any(FACTS in line.cells for line in lines)
            facts["scores" if has_facts else "written"] = scores
        label = shared(lines, {"hand_id": unguarded, "dealer": from_one, "played_at": self._instant})
        return facts | {_FIELDS.get(column, column): value for column, value in label.items()}

    def _complete(self, by_side: dict[int, Line]) -> list[Line]:
        sides = range(max(1, *self._sides) + 1)
        for side in sides:
            if side not in by_side:
                place = at_cell(next(iter(by_side.values())).number)
                raise Unimportable(place, fault("side_has_no_row", side=side + 1))
        return [by_side[side] for side in sides]

    def _instant(self, cell: str) -> str:
        return iso(read_date(cell, self._order))

    def _place(self, path: str) -> Fault:
        game = agreed(self._lines, "game", str.lower)
        match path.split("."):
            case ["hands", index, *inside]:
                return _place_in_hand(game, self._hands[int(index)], inside)
            case ["open_hand", *inside]:
                return _place_in_hand(game, self._open, inside)
            case ["sides" | "players" as field, side, place]:
                column = f"player_{int(place) + 1}" + ("_id" if field == "players" else "")
                return _first_with(self._sides[int(side)], column)
            case ["totals"]:
                return _first_with(self._hands[-1], "total")
            case fields:
                return _first_with(self._lines, _MATCH_COLUMNS.get(fields[0], fields[0]))


def _read_facts(lines: list[Line]) -> Json:
    facts = shared(lines, {"by": from_one, "note": unguarded}) | per_side(
        lines, dict.fromkeys(PER_SIDE, whole)
    )
    # Every game's columns are read, so that a cell filled in for the wrong game is refused and not lost.
    for game in GameColumns.of_all():
        facts |= game.facts(lines)
    return facts


def _place_in_hand(game: str | None, lines: list[Line], path: list[str]) -> Fault:
    if path and game in GAMES and (found := GameColumns.of(game).locate(lines, path)):
        return _first_with(*found)
    match path:
        case [field, side, *_] if side.isdigit() and int(side) < len(lines):
            return _first_with([lines[int(side)]], field)
        case [field, *_]:
            return _first_with(lines, _HAND_COLUMNS.get(field, field))
    return at_cell(lines[0].number)


def _first_with(lines: list[Line], column: str) -> Fault:
    line = next((line for line in lines if column in line.cells), lines[0])
    return at_cell(line.number, column if column in all_columns() else "")


def _side(cell: str) -> int:
    if whole(cell) not in (1, 2, 3):
        raise Malformed(fault("not_a_choice", choices="1, 2, 3"))
    return from_one(cell)


def _hand(cell: str) -> int | str:
    return OPEN if cell.lower() == OPEN else whole(cell)


def _in_order(number: int | str | None) -> int:
    assert isinstance(number, int)
    return number


def _id(cell: str) -> str | None:
    return None if cell.lower() == NONE else unguarded(cell)
