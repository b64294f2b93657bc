"""`companion import`"""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, TYPE_CHECKING, Any, get_args

import click

from companion.cli.store import group_option, pick_group, with_store

if TYPE_CHECKING:
    from companion.rules.faults import Fault
    from companion.transfer.own_sheet.answers import Answers

LONG_FILE = 1024 * 1024
STEPS = 1000
ROWS = ["hands", "totals", "results"]
DATES = ["dmy", "mdy"]
CHANGED = ["replace", "keep", "add"]


class GameChoice(click.Choice[str]):
    """Loads the rules only when it is used, so that the other commands start without them."""

    def __init__(self) -> None:
        self.case_sensitive = False

    @property
    def choices(self) -> tuple[str, ...]:  # type: ignore[override]
        from companion.rules.scorer import GAMES

        return tuple(GAMES)


def _answer(name: str, choices: list[str], help: str) -> Callable[[Any], Any]:
    return click.option(name, type=click.Choice(choices, case_sensitive=False), help=help)


def _pairs(name: str, target: str, metavar: str, help: str) -> Callable[[Any], Any]:
    return click.option(name, target, metavar=metavar, multiple=True, help=help)


@click.command("import")
@click.argument("file")
@group_option
@click.option("--dry-run", is_flag=True, help="Print how the file is read, and store nothing.")
@click.option("--game", type=GameChoice(), help="The game in a sheet of your own.")
@click.option("--preset", metavar="NAME", help="The rules it was played by, if not the rulebook's.")
@_pairs("--rule", "rules", "KEY=VALUE", "A house rule, such as target=1505. Repeat it for more.")
@_answer("--rows", ROWS, "Whether a row is a hand, the totals so far or a whole match.")
@_answer("--dates", DATES, "Whether 01/02/2024 has the day or the month first.")
@click.option("--year", type=click.IntRange(1900, 2999), help="The year of dates that have none.")
@click.option("--sheet", metavar="NAME", help="Which of a workbook's sheets.")
@click.option("--turned/--not-turned", default=None, help="Whether each side has a row instead of a column.")
@_pairs("--column", "columns", "LETTER=WHAT", "What a column is, such as D=skip or B=score1.")
@_pairs("--row", "lines", "NUMBER=WHAT", "What a row is, such as 7=total or 8=first.")
@_pairs("--name", "names", "WRITTEN=MEANT", "Who a name or a heading stands for, such as Monty=Monti.")
@_pairs("--winner", "winners", "ROW=SIDE", "Which side, from 1, won the match that begins in this row.")
@_answer("--changed", CHANGED, "What to do with a match that differs from its earlier import.")
@with_store
def import_(file: str, group_id: str | None, dry_run: bool, **given: Any) -> None:
    """Add the matches in FILE: an export, or your own sheet (CSV, .xlsx, .ods). - is standard input."""
    from companion.cli.dry_run import foreseen_text, print_reading
    from companion.transfer.importing import import_file
    from companion.transfer.report import Unimportable
    from companion.words.imports import more_warnings_text, outcome_text, placed_text

    answers, show = _answers(given), print_reading if dry_run else None
    try:
        with _seekable(file) as opened, _progress_bar(opened) as progress:
            group_pk = pick_group(group_id).pk
            report = import_file(group_pk, opened, answers, progress, name=Path(file).name, show=show)
    except Unimportable as refusal:
        hint = _hint(refusal.faults, answers.game) or "Nothing was imported."
        raise click.ClickException(f"{placed_text(refusal.faults)} {hint}") from None
    for warning in report.warnings:
        click.echo(f"Warning: {placed_text(warning)} {_hint(warning, answers.game)}".rstrip(), err=True)
    if report.more_warnings:
        click.echo(more_warnings_text(report.more_warnings), err=True)
    counts = (report.added, report.already_there, report.presets, report.grown, report.replaced)
    click.echo(foreseen_text(report) if dry_run else outcome_text(*counts, report.evenings))


def _answers(given: dict[str, Any]) -> "Answers":
    from companion.cli.meld import read_rule
    from companion.rules.settings import nested
    from companion.transfer.limits import MOST_COLUMNS
    from companion.transfer.own_sheet.answers import Answers
    from companion.transfer.own_sheet.layout import COLUMNS, Line
    from companion.transfer.spreadsheets.rows import column_letter

    letters = [column_letter(column) for column in range(MOST_COLUMNS)]

    def read(name: str, key: Any, value: Any) -> dict[Any, Any]:
        pairs = [pair.partition("=") for pair in given[name]]
        if not all(all(pair) for pair in pairs):
            raise click.UsageError("Write --column, --row, --name and --winner as one word with = in it.")
        return {key(left): value(right) for left, _, right in pairs}

    row = click.IntRange(1)
    columns = read("columns", click.Choice(letters, case_sensitive=False), click.Choice(COLUMNS))
    read_pairs: dict[str, Any] = {
        "rules": nested(map(read_rule, given["rules"])),
        "columns": {letters.index(letter): role for letter, role in columns.items()},
        "lines": read("lines", row, click.Choice(get_args(Line))),
        "names": read("names", str, str),
        "winners": {row: side - 1 for row, side in read("winners", row, click.IntRange(1, 3)).items()},
    }
    return Answers(**given | read_pairs)


def _hint(faults: "tuple[Fault, ...]", game: str | None) -> str:
    """The flag that settles a refusal or a warning."""
    from companion.rules.scorer import GAMES
    from companion.transfer.own_sheet.answers import QUESTIONS

    question, values = QUESTIONS.get(faults[-1].code), faults[0].values | faults[-1].values
    if question is None:
        return ""
    row = values.get("row")
    lines = ["names", "title"] if faults[-1].code == "may_be_partners" else ["hand", "total"]
    flag, choices = {
        "game": ("game", [*GAMES]),
        "preset": ("preset", [*GAMES[game].settings.PRESETS] if game else []),
        "rows": ("rows", ROWS),
        "target": ("rule", ["target=POINTS"]),
        "dates": ("dates", DATES),
        "year": ("year", ["YEAR"]),
        "sheet": ("sheet", ["NAME"]),
        "lines": ("row", [f"{row}={line}" for line in lines]),
        "columns": ("column", ["LETTER=skip", "LETTER=score1 (score2, score3)"]),
        "winners": ("winner", [f"{row}=SIDE"]),
        "names": ("name", [f'"{values.get("name")}={values.get("twin")}"']),
        "changed": ("changed", CHANGED),
    }[question]
    return "Add " + " or ".join(f"--{flag} {choice}" for choice in choices) + "."


@contextmanager
def _seekable(name: str) -> Iterator[IO[bytes]]:
    with click.open_file(name, "rb") as file:
        if file.seekable():
            yield file
        else:
            with TemporaryFile() as copy:
                shutil.copyfileobj(file, copy)
                yield copy


@contextmanager
def _progress_bar(file: IO[bytes]) -> Iterator[Callable[[float], None]]:
    hidden = file.seek(0, 2) < LONG_FILE or not sys.stderr.isatty()
    with click.progressbar(length=STEPS, label="Importing", file=sys.stderr, hidden=hidden) as bar:

        def show(share: float) -> None:
            if (steps := int(share * STEPS) - bar.pos) > 0:
                bar.update(steps)

        yield show
        show(1)
