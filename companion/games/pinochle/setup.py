"""Pinochle's part of the setup forms."""

from companion.rules import Table
from companion.rules.pinochle.deck import DECKS
from companion.rules.pinochle.rows import ROWS
from companion.rules.pinochle.settings import PLAIN_MULTIPLES, PinochleRules
from companion.rules.reading import Json
from companion.web.setup.game import GameSetup

MELD = "meld_values."


class PinochleSetup(GameSetup):
    def table_of(self, preset: str) -> Table | None:
        return DECKS[preset].table

    def rows(self, rules: PinochleRules) -> Json:
        return {MELD + row: rules.meld_values.get(row) for row in rules.meld_names}

    def blank_row(self, name: str) -> str | None:
        row = ROWS[name.removeprefix(MELD)]
        return f"×{row.times}" if row.times > 1 and row.single in PLAIN_MULTIPLES else None

    def cleared_row(self, name: str, rules: PinochleRules, changed_rows: Json) -> int:
        row = ROWS[name.removeprefix(MELD)]
        single: int = (rules.meld_values | changed_rows)[row.single]
        return row.times * single


PART = PinochleSetup()
