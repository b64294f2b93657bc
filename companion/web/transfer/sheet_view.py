"""What the page of a waiting sheet shows of its reading."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from functools import cached_property
from typing import get_args

from flask import g, request, url_for
from sqlalchemy import select

from companion.rules.faults import Fault
from companion.rules.reading import Json
from companion.rules.scorer import GAMES
from companion.store.database import db
from companion.store.models import Import, Match
from companion.transfer.csv_file.columns import GameColumns
from companion.transfer.intake.arrivals import id_from
from companion.transfer.own_sheet.answers import QUESTIONS
from companion.transfer.own_sheet.found import Found
from companion.transfer.own_sheet.hands import part_of
from companion.transfer.own_sheet.layout import COLUMNS, Block, Line
from companion.transfer.own_sheet.names import partners
from companion.transfer.own_sheet.reading import Reading
from companion.transfer.own_sheet.sheet import Sheet
from companion.transfer.report import MOST_WARNINGS
from companion.transfer.spreadsheets.dates import day_of
from companion.transfer.spreadsheets.rows import Row, column_letter
from companion.web.history.dates import date_text
from companion.web.transfer.forms import number_in
from companion.words import imports
from companion.words.game import GameWords
from companion.words.language import _
from companion.words.names import side_names
from companion.words.settings import preset_wording

FEW_ROWS, FEW_MATCHES, AT_A_TIME = 5, 3, 50
MOST_NAMES = 60
_ASKED_ONE_BY_ONE = ("winners", "names", "changed")


def likely_game(group_pk: int, sheet: Sheet) -> str:
    """The one whose words the sheet has, or else the one that the group played last."""
    labels = {cell for row in sheet.rows[:20] for cell in row.cells}
    for game in GAMES:
        if len({part_of(label, GameColumns.of(game)) for label in labels} - {"", "score"}) > 1:
            return game
    last = select(Match.game).where(Match.group_pk == group_pk).order_by(Match.started_at.desc()).limit(1)
    return db.session.scalar(last) or next(iter(GAMES))


class SheetView:
    most_remarks = MOST_WARNINGS

    def __init__(self, kept: Import, reading: Reading, given: Mapping[str, str]) -> None:
        self.kept, self.reading, self.given = kept, reading, given
        self.layout = reading.layout
        self.matches = [
            (found, arrival.match) for found, arrival in zip(reading.matches, reading.arrivals, strict=True)
        ]
        self.fates = Counter(found.fate for found in reading.matches)
        self.paging = {
            name: at
            for name in ("from_row", "from_match")
            if (at := number_in(request.args.get(name))) is not None
        }

    def url(self, **changes: object) -> str:
        values = {"group": g.group_id, **self.given, **self.paging, **changes}
        return url_for(".sheet", import_id=self.kept.id, **values)

    @cached_property
    def mark(self) -> str:
        """Goes with Import, so that only the reading that was seen is stored."""
        choice_for = self.reading.answers.choice_for
        return id_from([(each.document, each.fate, choice_for(each.number)) for each in self.reading.matches])

    @property
    def to_import(self) -> int:
        changed = (each for each in self.reading.matches if each.fate == "changed")
        chosen = sum(self.reading.answers.choice_for(each.number) in ("replace", "add") for each in changed)
        return self.fates["new"] + self.fates["grown"] + chosen

    def doubt(self, *questions: str) -> tuple[Fault, ...]:
        """The refusal, or else the first warning, that one of these answers would settle."""
        told = (self.reading.refusal, *self.reading.warnings)
        return next((each for each in told if each and QUESTIONS.get(each[-1].code) in questions), ())

    def is_blocking(self, question: str) -> bool:
        return bool(self.reading.refusal) and self.doubt(question) == self.reading.refusal

    @property
    def refusal(self) -> tuple[Fault, ...]:
        """Unless it stands beside the field that settles it."""
        refusal = self.reading.refusal
        return refusal if refusal and refusal[-1].code not in QUESTIONS else ()

    @cached_property
    def remarks(self) -> list[tuple[Fault, ...]]:
        shown = {question: self.doubt(question) for question in set(QUESTIONS.values())}
        own = ((each, QUESTIONS.get(each[-1].code, "")) for each in self.reading.warnings)
        return [each for each, asks in own if asks not in _ASKED_ONE_BY_ONE and shown.get(asks) is not each]

    @cached_property
    def rows(self) -> list[Row]:
        rows = self.reading.sheet.rows
        if "from_row" in self.paging:
            return [row for row in rows if row.number >= self.paging["from_row"]][:AT_A_TIME] or rows[-1:]
        return [row for at, row in enumerate(rows) if at < FEW_ROWS or row.number == self.row_at_fault]

    @cached_property
    def row_at_fault(self) -> int | str | None:
        told = self.reading.refusal or self.doubt("lines")
        return told[0].values.get("row") if told else None

    @property
    def next_row(self) -> int | None:
        rows = self.reading.sheet.rows
        if "from_row" not in self.paging:
            return 1 if len(rows) > len(self.rows) else None
        return self.rows[-1].number + 1 if rows[-1] is not self.rows[-1] else None

    @cached_property
    def block(self) -> Block:
        """The one whose columns are shown."""
        at = self.paging.get("from_row") or self.row_at_fault or 0
        above = [block for block in self.layout.blocks if block.number <= int(at)]
        return (above or self.layout.blocks[:1])[-1]

    @property
    def listed(self) -> list[tuple[Found, Json]]:
        start = self.paging.get("from_match")
        return self.matches[:FEW_MATCHES] if start is None else self.matches[start : start + AT_A_TIME]

    @property
    def next_match(self) -> int | None:
        end = self.paging.get("from_match", 0) + len(self.listed)
        return None if end >= len(self.matches) else end if "from_match" in self.paging else 0

    @cached_property
    def asked_about(self) -> list[tuple[Found, Json]]:
        own = (each for each in self.matches if each[0].fate == "changed" or each[0].is_winner_unclear)
        return [each for each in own if each[0].fate != "same"][:AT_A_TIME]

    @cached_property
    def names(self) -> list[str]:
        """Each player, and each heading that names nobody, but for those that a question asks about."""
        sides = dict.fromkeys(side for match in self.reading.matches for side in match.written_sides)
        names = dict.fromkeys(name for side in sides for name in partners(side) or [side] if name)
        return [name for name in names if name not in self.reading.twins][:MOST_NAMES]

    def columns(self) -> list[tuple[str, str, dict[str, str]]]:
        """Each one's letter, what it is, and what it can be."""
        return [
            (column_letter(at), role, {each: imports.column_text(each) for each in (*COLUMNS, role)})
            for at, role in enumerate(self.block.columns)
        ]

    def lines(self, line: str) -> dict[str, str]:
        is_results = self.layout.rows_hold == "results"
        lines = (
            each for each in get_args(Line) if each == line or not (is_results and each in ("first", "part"))
        )
        return {each: imports.line_text(each, self.layout.rows_hold) for each in lines}

    def replacing_all(self) -> dict[str, str | None]:
        return {name: None for name in self.given if name.startswith("changed.")} | {"changed": "replace"}

    def winners(self, match: Json) -> list[tuple[str, str]]:
        return [(str(side), name) for side, name in enumerate(side_names(match["sides"]))]

    def badges(self, found: Found, match: Json) -> list[str]:
        states = {"running": _("In play"), "ended": _("Ended"), "drawn": _("Drawn")}
        fates = {"same": _("Already here"), "grown": _("Brought up to date"), "changed": _("Changed")}
        return [text for text in (states.get(match["state"]), fates.get(found.fate)) if text]

    def sheets(self) -> dict[str, str]:
        return {name: name for name in self.reading.sheet.names}

    def games(self) -> dict[str, str]:
        return {game: _(GameWords.of(game).name) for game in GAMES}

    def presets(self) -> dict[str, str]:
        return {name: _(preset_wording(name).label) for name in GAMES[self.reading.game].settings.PRESETS}

    def rows_hold(self) -> dict[str, str]:
        return {name: _(text) for name, text in imports.ROWS_HOLD.items()}

    def day(self, day: date | None) -> str:
        return date_text(day) if day else _("No date")

    def day_of(self, match: Match) -> str:
        return self.day(day_of(match.started_at, self.reading.answers.zone) if match.dated else None)
