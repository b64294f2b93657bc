"""How text, cards and rules are spelt in one cell of the CSV export, and read back from it."""

import json
import re
from functools import lru_cache

from companion.rules import Scorer, Table
from companion.rules.faults import Malformed, fault
from companion.rules.reading import Json
from companion.rules.settings import nested
from companion.transfer.spreadsheets.numbers import is_numeral, whole

NONE = "none"
NO_CARDS = "no cards"

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_LEFT_AS_TEXT = re.compile(r"'*(?:[=+\-@＝＋－＠].*|\d[\d.,:/ eE%+-]*|true|false)", re.I | re.S)
_YES = ("yes", "y", "true", "1", "x", "sì", "si", "vero", "ja", "sann")
_NO = ("no", "n", "false", "0", "falso", "nei", "usann")
_MELD_NAME = re.compile("[a-z_]{3}")
_LITERAL = re.compile(r"true|false|null|-?(0|[1-9][0-9]{0,9})")


def guarded(text: str) -> str:
    return f"'{text}" if _NOT_LEFT_AS_TEXT.fullmatch(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_LEFT_AS_TEXT.fullmatch(cell) else cell


def from_one(cell: str) -> int:
    """People count from 1, and the facts from 0."""
    return whole(cell) - 1


def yes(cell: str) -> bool:
    if cell.casefold() not in _YES + _NO:
        raise Malformed(fault("not_a_choice", choices="yes, no"))
    return cell.casefold() in _YES


def read_json(cell: str) -> object:
    """What is no JSON stays text, and is refused as such."""
    try:
        return json.loads(cell)
    except (RecursionError, ValueError):
        return cell


def holding_cell(holding: int | str | list[str]) -> int | str:
    """Points, cards, or the names of melds with " + " between them."""
    if isinstance(holding, list):
        return " + ".join(holding) or NONE
    return NO_CARDS if holding == "" else holding


def read_holding(cell: str) -> int | str | list[str]:
    if is_numeral(cell):
        return whole(cell)
    text = cell.lower()
    if text in (NONE, NO_CARDS):
        return [] if text == NONE else ""
    is_names = _MELD_NAME.match(text) and not text.startswith(("joker", "jolly"))
    return [name.strip() for name in text.split("+")] if is_names else cell


@lru_cache(maxsize=256)
def rules_cell(game: str, stored: str, table: Table) -> str:
    """The preset and what differs from it or from the rulebook: "preset=short target=1005"."""
    rules = Scorer.of(game, json.loads(stored), table).rules
    preset = Scorer.of(game, {"preset": rules.preset}, table).rules.model_dump()
    unusual = rules.model_dump(exclude_defaults=True)
    told: Json = {"preset": rules.preset}
    for key, value in rules.model_dump().items():
        if isinstance(value, dict):
            told |= {f"{key}.{row}": each for row, each in value.items() if each != preset[key].get(row)}
        elif key in unusual or value != preset[key]:
            told[key] = value
    return " ".join(f"{key}={json.dumps(value).strip(chr(34))}" for key, value in told.items())


def read_rules(cell: str) -> Json:
    settings = (setting.partition("=") for setting in cell.lower().split())
    return nested((key, json.loads(text) if _LITERAL.fullmatch(text) else text) for key, _, text in settings)
