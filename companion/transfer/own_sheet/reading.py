"""Reading the sheet that people keep themselves: a column for each side, a row for each hand."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice, pairwise
from typing import Literal

from companion.matches.players import folded
from companion.rules import Scorer, Table
from companion.rules.faults import Fault, Refused, fault
from companion.rules.race import run_race
from companion.rules.reading import Json
from companion.rules.settings import MOST_HANDS
from companion.store.database import iso
from companion.transfer.csv_file.columns import GameColumns
from companion.transfer.intake.arrivals import id_from
from companion.transfer.limits import MOST_OWN_ROWS
from companion.transfer.own_sheet.layout import Layout, find_header, find_layout, is_subheading
from companion.transfer.own_sheet.scores import Scores, split_matches, without_totals
from companion.transfer.report import Incoming, Report, Unimportable, at_cell
from companion.transfer.spreadsheets.dates import Order, order_shown, read_date
from companion.transfer.spreadsheets.rows import Row

QUESTIONS = {
    "game_needed": "game",
    "scale_needed": "preset",
    "running_or_hands": "rows",
    "date_ambiguous": "dates",
}
"""The refusals that one of the `Answers` settles."""


@dataclass(frozen=True)
class Answers:
    """What a sheet may not say for itself."""

    game: str | None = None
    preset: str | None = None
    rows: Literal["hands", "totals"] | None = None
    dates: Order | None = None


def own_matches(found: Iterable[Row], answers: Answers, report: Report) -> Iterator[Incoming]:
    rows = list(islice(found, MOST_OWN_ROWS + 1))
    if len(rows) > MOST_OWN_ROWS:
        raise Unimportable(fault("too_many_rows", most=MOST_OWN_ROWS))
    matches = list(_matches(rows, answers, report))
    # A stored match that the sheet still has as it was is the beginning of no other.
    whole = {id for id, _incoming in matches}
    for done, (_id, incoming) in enumerate(matches, 1):
        yield incoming._replace(earlier_ids=[id for id in incoming.earlier_ids if id not in whole])
        report.progress(done / len(matches))


def _matches(rows: list[Row], answers: Answers, report: Report) -> Iterator[tuple[str, Incoming]]:
    seen: Counter[str] = Counter()

    @cache
    def order_in(column: int | None) -> Order | None:
        return order_shown({row.cell(column) for row in rows})

    for header, body in _blocks(rows[find_header(rows, report) :]):
        layout = find_layout(header, body, report)
        sides = layout.names()
        scorer = _scorer(answers, sides, header)
        order = answers.dates or order_in(layout.others.get("date"))
        played_at = None
        is_decided = partial(_is_decided, scorer, answers)
        for lines in split_matches(layout, body, is_decided, report):
            hands = without_totals(layout, lines, answers.rows == "totals", report)
            if not hands:
                continue
            _judge(hands, scorer, answers, report)
            written = []
            for row, points in hands:
                played_at = _date(layout, row, order) or played_at
                written.append({"written": points, "note": layout.cell(row, "note"), "played_at": played_at})
            names = [[folded(name) for name in side] for side in sides]
            scores = [hand.scores for hand in hands]
            content, *shorter = (id_from([answers.game, names, scores[:n]]) for n in range(len(hands), 0, -1))
            seen[content] += 1
            match: Json = {
                "id": id_from([content, seen[content]]),
                "game": answers.game,
                "sides": sides,
                "rules": scorer.rules.model_dump(),
                "started_at": next((hand["played_at"] for hand in written if hand["played_at"]), None),
                "hands": written,
            }
            earlier_ids = [id_from([each, seen[content]]) for each in shorter]
            yield match["id"], Incoming(match, partial(_place, layout, hands), earlier_ids)


def _is_decided(scorer: Scorer, answers: Answers, lines: list[Scores]) -> bool:
    hands = lines[-1:] if answers.rows == "totals" else lines
    return run_race(scorer.rules, [0] * scorer.table.sides, hands).state != "running"


def _blocks(rows: list[Row]) -> Iterator[tuple[Row, list[Row]]]:
    """A sheet may go on under a new header. Without the same names or headings, it takes a gap above it."""
    starts = [0]
    for index, (above, row) in enumerate(pairwise(rows[:-1]), 1):
        is_repeat = row.cells == rows[0].cells
        is_words = sum(map(bool, row.cells)) > 1 and not any(map(str.isdigit, "".join(row.cells)))
        is_words = is_words and not is_subheading(row)
        is_apart = row.number > above.number + 1 or len(above.cells) == 1
        if is_repeat or (is_words and is_apart and len(row.cells) >= len(rows[0].cells)):
            starts.append(index)
    for start, end in pairwise([*starts, len(rows)]):
        yield rows[start], rows[start + 1 : end]


def _scorer(answers: Answers, sides: list[list[str]], header: Row) -> Scorer:
    if answers.game is None:
        raise Unimportable(fault("game_needed"))
    table = Table.of(sides)
    try:
        preset = answers.preset or GameColumns.of(answers.game).default_preset(table)
        return Scorer.of(answers.game, {"preset": preset}, table)
    except Refused as refusal:
        cause = refusal.faults[0]
        if cause.code == "not_a_choice":
            raise Unimportable(fault("no_such_preset_for_sheet", choices=cause.values["choices"])) from None
        raise Unimportable(at_cell(header.number), cause) from None


def _judge(hands: list[Scores], scorer: Scorer, answers: Answers, report: Report) -> None:
    """Ask where the figures may mean something else, and say so if they go on past the end."""
    here = at_cell(hands[0].row.number)
    if len(hands) > MOST_HANDS:
        raise Unimportable(at_cell(hands[MOST_HANDS].row.number), fault("too_many_hands", most=MOST_HANDS))
    rows = [hand.scores for hand in hands]
    if not answers.preset and GameColumns.of(scorer.game.name).needs_preset(rows):
        raise Unimportable(here, fault("scale_needed"))
    counted = len(run_race(scorer.rules, [0] * scorer.table.sides, hands).running)
    if answers.rows is None and _look_like_totals(rows, counted, scorer.rules.target):
        raise Unimportable(here, fault("running_or_hands"))
    if counted < len(hands):
        report.warn(at_cell(hands[counted].row.number), fault("hands_after_the_end", number=counted))


def _look_like_totals(rows: list[list[int]], counted: int, target: int) -> bool:
    rises = [later >= earlier for side in zip(*rows, strict=True) for earlier, later in pairwise(side)]
    if len(rows) > 2 and all(rises) and rows[0] != rows[-1]:
        return True
    # No one hand reaches the target; and as hands, the rows would go on past the end.
    return bool(rises) and (
        max(rows[-1]) >= target or (counted < len(rows) and sum(rises) >= len(rises) * 0.7)
    )


def _date(layout: Layout, row: Row, order: Order | None) -> str | None:
    cell = layout.cell(row, "date")
    try:
        return iso(read_date(cell, order)) if cell else None
    except Refused as refusal:
        place = at_cell(row.number, layout.header.cell(layout.others["date"]))
        raise Unimportable(place, *refusal.faults) from None


def _place(layout: Layout, hands: list[Scores], path: str) -> Fault:
    match path.split("."):
        case ["hands", index, *_]:
            return at_cell(hands[int(index)].row.number)
        case ["sides", side, *_]:
            return at_cell(layout.header.number, layout.header.cell(layout.sides[int(side)]))
    return at_cell(hands[0].row.number)
