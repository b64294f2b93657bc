"""Pinochle in CSV files."""

from companion.rules import Table
from companion.rules.faults import fault
from companion.rules.reading import Json
from companion.transfer.csv_file.cells import NONE, holding_cell, read_holding, yes
from companion.transfer.csv_file.columns import GameColumns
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
    fact_headings = ("bid", "bidder", "tricks", "bud", "stikk", "puntata")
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
