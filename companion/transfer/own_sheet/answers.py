"""What a sheet may not say for itself, and what its user says instead."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import tzinfo
from typing import Literal

from companion.rules.reading import Json
from companion.transfer.own_sheet.layout import Line, RowsHold
from companion.transfer.spreadsheets.dates import Order

Changed = Literal["replace", "keep", "add"]

QUESTIONS = {
    "game_needed": "game",
    "scale_needed": "preset",
    "no_such_preset_for_sheet": "preset",
    "running_or_hands": "rows",
    "no_header": "rows",
    "may_be_totals": "rows",
    "may_be_results": "rows",
    "may_be_hands": "rows",
    "target_not_reached": "target",
    "match_goes_on": "target",
    "hands_after_the_end": "target",
    "date_ambiguous": "dates",
    "year_needed": "year",
    "other_sheets": "sheet",
    "no_such_sheet": "sheet",
    "totals_or_hand": "lines",
    "may_be_partners": "lines",
    "sides_miscounted": "columns",
    "more_cells_than_columns": "columns",
    "winner_unclear": "winners",
    "name_has_twin": "names",
    "match_changed": "changed",
}
"""The refusals and warnings that an answer settles."""


@dataclass(frozen=True)
class Answers:
    game: str | None = None
    preset: str | None = None
    rules: Json = field(default_factory=dict)
    rows: RowsHold | None = None
    dates: Order | None = None
    year: int | None = None
    """Of the first date that has none."""
    zone: tzinfo | None = None
    """By default this computer's."""
    sheet: str | None = None
    """Which of a workbook's."""
    turned: bool | None = None
    """Whether each side has a row, and each hand a column."""
    columns: Mapping[int, str] = field(default_factory=dict)
    lines: Mapping[int, Line] = field(default_factory=dict)
    """By the row's number."""
    names: Mapping[str, str] = field(default_factory=dict)
    """Who is meant by a name, or by a heading such as "Us"."""
    winners: Mapping[int, int] = field(default_factory=dict)
    """The side, by the number of the match's first row."""
    changed: Changed | None = None
    """What to do with matches that differ from their earlier import."""
    changed_rows: Mapping[int, Changed] = field(default_factory=dict)

    @property
    def given_rules(self) -> Json:
        return ({"preset": self.preset} if self.preset else {}) | self.rules

    def choice_for(self, row: int) -> Changed | None:
        return self.changed_rows.get(row, self.changed)
