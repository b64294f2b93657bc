"""`companion import`"""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import IO, Any

import click

from companion.cli.store import group_option, pick_group, with_store

LONG_FILE = 1024 * 1024
STEPS = 1000
ROWS = ["hands", "totals"]
DATES = ["dmy", "mdy"]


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


@click.command("import")
@click.argument("file")
@group_option
@click.option("--game", type=GameChoice(), help="The game in a sheet of your own.")
@click.option("--preset", metavar="NAME", help="The rules it was played by, if not the rulebook's.")
@_answer("--rows", ROWS, "Whether its rows hold each hand's scores or the totals so far.")
@_answer("--dates", DATES, "Whether 01/02/2024 has the day or the month first.")
@with_store
def import_(file: str, group_id: str | None, **answers: Any) -> None:
    """Add the matches in FILE: an export, or a CSV sheet of your own. - is standard input."""
    from companion.transfer.importing import import_file
    from companion.transfer.own_sheet.reading import QUESTIONS, Answers
    from companion.transfer.report import Unimportable
    from companion.words.imports import more_warnings_text, outcome_text, placed_text

    try:
        with _seekable(file) as opened, _progress_bar(opened) as progress:
            report = import_file(pick_group(group_id).pk, opened, Answers(**answers), progress)
    except Unimportable as refusal:
        hint = _hint(QUESTIONS.get(refusal.faults[-1].code), answers["game"])
        raise click.ClickException(f"{placed_text(refusal.faults)} {hint}") from None
    for warning in report.warnings:
        click.echo(f"Warning: {placed_text(warning)}", err=True)
    if report.more_warnings:
        click.echo(more_warnings_text(report.more_warnings), err=True)
    click.echo(outcome_text(report.added, report.already_there, report.presets, report.grown))


def _hint(option: str | None, game: str | None) -> str:
    """How to give the answer that the sheet needs."""
    from companion.rules.scorer import GAMES

    if option is None:
        return "Nothing was imported."
    presets = GAMES[game].settings.PRESETS if game else ()
    choices = {"game": GAMES, "preset": presets, "rows": ROWS, "dates": DATES}[option]
    return "Add " + " or ".join(f"--{option} {choice}" for choice in choices) + "."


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
