"""A hand's facts from its rows in the CSV export, one for each side."""

from collections.abc import Callable

from companion.rules.faults import fault
from companion.rules.reading import Json
from companion.transfer.csv_file.cells import NONE, read_cards_or_names, read_melds, unguarded
from companion.transfer.csv_file.lines import Line, agreed, yes
from companion.transfer.csv_file.writing import BURRACO_COUNTS, PER_SIDE
from companion.transfer.report import Unimportable, at_cell
from companion.transfer.spreadsheets.numbers import is_numeral, whole

Readers = dict[str, Callable[[str], object]]


def from_one(cell: str) -> int:
    """People count from 1, and the facts from 0."""
    return whole(cell) - 1


def _holding(cell: str) -> int | str | list[str]:
    return whole(cell) if is_numeral(cell) else read_cards_or_names(cell)


_OF_THE_HAND: Readers = {
    "bid": whole,
    "trump": str,
    "thrown_in": lambda cell: yes(cell) or None,
    "moon": lambda cell: yes(cell) or None,
    "by": from_one,
    "note": unguarded,
}
_OF_A_BURRACO_SIDE: Readers = dict.fromkeys(BURRACO_COUNTS, whole) | {
    "closed": yes,
    "pozzetto": lambda cell: "_".join(cell.lower().split()),
    "melds": read_melds,
    "in_hand": _holding,
}


def shared(lines: list[Line], readers: Readers) -> Json:
    found = {column: agreed(lines, column, read) for column, read in readers.items()}
    return {column: value for column, value in found.items() if value is not None}


def read_facts(lines: list[Line]) -> Json:
    filled = {column for line in lines for column in line.cells}
    facts = shared(lines, _OF_THE_HAND)
    for column in filled.intersection(PER_SIDE):
        read = yes if column == "took_trick" else whole
        facts[column] = [line.get(column, read) or read("0") for line in lines]
    for column in ("bidder", "solo"):
        marked = [side for side, line in enumerate(lines) if line.get(column, yes)]
        if len(marked) > 1:
            place = at_cell(lines[marked[1]].number, column)
            raise Unimportable(place, fault("rows_disagree", row=lines[marked[0]].number))
        if marked:
            facts[column] = marked[0]
    if filled & _OF_A_BURRACO_SIDE.keys():
        facts["sides"] = [_burraco_side(side) for side in burraco_sides(lines, facts.get("solo"))]
    if filled & {"meld", "meld_1", "meld_2"}:
        facts["meld"] = [_pinochle_meld(line) for line in lines]
    return facts


def burraco_sides(lines: list[Line], solo: int | None) -> list[list[Line]]:
    """Allies have a row each, and share their facts."""
    if solo is None:
        return [[line] for line in lines]
    return [[lines[solo]], lines[:solo] + lines[solo + 1 :]]


def _burraco_side(lines: list[Line]) -> Json:
    side = shared(lines, _OF_A_BURRACO_SIDE)
    return {"hand": side.pop("in_hand", 0)} | side


def _pinochle_meld(line: Line) -> object:
    first, second = (line.get(column, _holding) for column in ("meld_1", "meld_2"))
    if first is None and second is None:
        return [] if line.cells.get("meld", "").lower() == NONE else line.get("meld", whole) or 0
    if "meld" in line.cells:
        raise Unimportable(at_cell(line.number, "meld"), fault("meld_given_twice"))
    return [0 if first is None else first] + ([] if second is None else [second])
