"""Pinochle in CSV files."""

from types import MappingProxyType

from companion.rules import Table
from companion.rules.faults import fault
from companion.rules.reading import Json
from companion.transfer.csv_file.cells import NONE, holding_cell, read_holding, yes
from companion.transfer.csv_file.columns import GameColumns, Parts
from companion.transfer.csv_file.lines import Line, Readers, marked_side, per_side, shared
from companion.transfer.report import Unimportable, at_cell
from companion.transfer.spreadsheets.numbers import whole

_MELD = ("meld", "meld_1", "meld_2")
_PER_SIDE: Readers = {"tricks": whole, "took_trick": yes}
_OF_THE_BIDDER: Readers = {
    "bid": whole,
    "trump": str,
    "thrown_in": lambda cell: yes(cell) or None,
    "moon": lambda cell: yes(cell) or None,
}


class PinochleColumns(GameColumns):
    first_release_columns = ("bidder", "bid", "trump", *_MELD, "tricks", "took_trick", "thrown_in", "moon")
    added_columns = ()
    sheet_parts = MappingProxyType(
        dict.fromkeys(("bid", "bud", "puntata", "contratto"), "bid")
        | dict.fromkeys(("bidder", "bidders", "budgiver", "dichiarante"), "bidder")
        | dict.fromkeys(("meld", "melds", "melding", "meldinger", "combinazioni", "accuse"), "meld")
        | dict.fromkeys(("tricks", "trick", "counters", "stikk", "prese"), "tricks")
    )
    sheet_presets = ("rulebook", "small", "double_deck")

    def cells(self, facts: Json, side: int) -> Json:
        cells = {name: facts[name][side] for name in _PER_SIDE if name in facts}
        if side == facts.get("bidder"):
            cells["bidder"] = True
        if side == facts.get("bidder", 0):
            cells |= {name: facts.get(name) for name in _OF_THE_BIDDER}
        if "meld" in facts:
            cells |= _meld_cells(facts["meld"][side])
        return cells

    def facts(self, lines: list[Line]) -> Json:
        facts = shared(lines, _OF_THE_BIDDER) | per_side(lines, _PER_SIDE) | marked_side(lines, "bidder")
        if any(line.cells.keys() & _MELD for line in lines):
            facts["meld"] = [_read_meld(line) for line in lines]
        return facts

    def locate(self, lines: list[Line], path: list[str]) -> tuple[list[Line], str] | None:
        match path:
            case ["meld", side, place, *_]:
                return [lines[int(side)]], f"meld_{int(place) + 1}"
        return None

    def sheet_hand(self, parts: Parts, details: Json) -> Json:
        bids = {side: bid for side, bid in enumerate(parts.get("bid", ())) if bid}
        bidder = max(bids, key=bids.__getitem__) if bids else details.get("bidder")
        bid = max(bids.values(), default=details.get("bid"))
        counted = {name: parts[name] for name in ("meld", "tricks") if name in parts}
        whole = parts.get("sum") or (parts.get("score") if len(counted) != 1 else None)
        if not whole and len(counted) == 2 and bid and bidder is not None:
            meld, tricks = ([points or 0 for points in line] for line in counted.values())
            played = {"tricks": tricks} if any(tricks) else {"thrown_in": True}
            return {"bidder": bidder, "bid": bid, "meld": meld} | played
        added = {"sum": whole} if whole else {name: parts[name] for name in parts.keys() - {"bid"}}
        return super().sheet_hand(added, details) | ({} if bidder is None else {"bidder": bidder})

    def default_preset(self, table: Table) -> str:
        return "cutthroat" if table.sides == 3 else "rulebook"

    def needs_preset(self, scores: list[list[int]]) -> bool:
        every = [points for hand in scores for points in hand]
        # With full scores, the tricks alone give each hand 250.
        return 0 < max(map(abs, every)) < 250 or any(points % 5 for points in every)


def _meld_cells(meld: int | list[int | str | list[str]]) -> Json:
    if isinstance(meld, int):
        return {"meld": meld}
    return {f"meld_{place}": holding_cell(each) for place, each in enumerate(meld, 1)} or {"meld": NONE}


def _read_meld(line: Line) -> object:
    first, second = (line.get(column, read_holding) for column in ("meld_1", "meld_2"))
    if first is None and second is None:
        return [] if line.cells.get("meld", "").lower() == NONE else line.get("meld", whole) or 0
    if "meld" in line.cells:
        raise Unimportable(at_cell(line.number, "meld"), fault("meld_given_twice"))
    return [0 if first is None else first] + ([] if second is None else [second])


PART = PinochleColumns()
