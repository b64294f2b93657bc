"""Burraco in CSV files."""

import re
from types import MappingProxyType

from companion.rules.burraco.facts import place_in_facts
from companion.rules.reading import Json
from companion.transfer.csv_file.cells import NONE, holding_cell, read_holding, yes
from companion.transfer.csv_file.columns import GameColumns, Parts
from companion.transfer.csv_file.lines import Line, Readers, marked_side, shared
from companion.transfer.spreadsheets.numbers import whole

COUNTS = ("clean", "semi", "dirty", "royal", "super", "table")
_GRADED = re.compile(r"(.*)\((.*)\)")


def _melds_cell(melds: list[str | Json]) -> str:
    """Such as "3H 4H 5H | KS KD KH KC KS KD JK (dirty)"."""
    spelt = (m if isinstance(m, str) else f"{m['cards']} ({m.get('burraco') or 'best'})" for m in melds)
    return " | ".join(spelt) or NONE


def _read_melds(cell: str) -> list[str | Json]:
    melds: list[str | Json] = []
    for meld in cell.split("|") if cell.lower() != NONE else ():
        if graded := _GRADED.fullmatch(meld.strip()):
            grade = graded[2].strip().lower()
            melds.append({"cards": graded[1], "burraco": None if grade == "best" else grade})
        else:
            melds.append(meld)
    return melds


_OF_A_SIDE: Readers = dict.fromkeys(COUNTS, whole) | {
    "closed": yes,
    "pozzetto": lambda cell: "_".join(cell.lower().split()),
    "melds": _read_melds,
    "in_hand": read_holding,
}


class BurracoColumns(GameColumns):
    first_release_columns = ("closed", "pozzetto", *COUNTS, "melds", "in_hand", "solo")
    added_columns = ()
    sheet_parts = MappingProxyType(
        dict.fromkeys(("base", "basi", "bonus"), "base")
        | dict.fromkeys(("burraco", "burracos", "burrachi"), "burracos")
        | dict.fromkeys(("carte", "cards", "kort"), "cards")
        | {"pozzetto": "pozzetto", "chiusura": "closing", "closing": "closing"}
    )

    def sheet_hand(self, parts: Parts, details: Json) -> Json:
        base = {"base": [points or 0 for points in parts["base"]]} if "base" in parts else {}
        return super().sheet_hand(parts, details) | base

    def cells(self, facts: Json, side: int) -> Json:
        cells: Json = {"solo": True} if facts.get("solo") == side else {}
        if "sides" in facts:
            own = facts["sides"][place_in_facts(side, facts.get("solo"))]
            cells |= {name: own.get(name) for name in ("closed", "pozzetto", *COUNTS)}
            cells["melds"] = _melds_cell(own["melds"]) if "melds" in own else None
            cells["in_hand"] = holding_cell(own["hand"])
        return cells

    def facts(self, lines: list[Line]) -> Json:
        facts = marked_side(lines, "solo")
        if any(line.cells.keys() & _OF_A_SIDE.keys() for line in lines):
            sides = [shared(side, _OF_A_SIDE) for side in _lines_by_side(lines)]
            facts["sides"] = [{"hand": side.pop("in_hand", 0)} | side for side in sides]
        return facts

    def locate(self, lines: list[Line], path: list[str]) -> tuple[list[Line], str] | None:
        match path:
            case ["sides", side, field, *_]:
                return _lines_by_side(lines)[int(side)], "in_hand" if field == "hand" else field
        return None


def _lines_by_side(lines: list[Line]) -> list[list[Line]]:
    """Allies have a row each, and share their facts."""
    solo = marked_side(lines, "solo").get("solo")
    if solo is None:
        return [[line] for line in lines]
    return [[lines[solo]], lines[:solo] + lines[solo + 1 :]]


PART = BurracoColumns()
