"""What `companion import --dry-run` prints."""

from itertools import groupby

import click

from companion.transfer.own_sheet.reading import Reading
from companion.transfer.report import Report
from companion.transfer.spreadsheets.rows import column_letter
from companion.words.imports import ROWS_HOLD
from companion.words.names import side_names


def print_reading(reading: Reading) -> None:
    """In the words that --column and --row take."""
    layout = reading.layout
    _say(f"Each row is {ROWS_HOLD[layout.rows_hold]}.")
    if reading.sheet.is_turned:
        _say("Rows and columns are swapped, and counted as they then stand.")
    for _, (block, *_) in groupby(layout.blocks, lambda block: (block.titles, block.columns)):
        _say(f"Columns from row {block.number}:")
        for column, (title, role) in enumerate(zip(block.titles, block.columns, strict=True)):
            _say(f"  {column_letter(column)}={role:<7} {title}")
    _say("Rows:")
    for line, run in groupby(sorted(layout.lines), layout.lines.__getitem__):
        first, *others = run
        _say(f"  {first}{f'-{others[-1]}' if others else ''}={line}")
    for match, arrival in zip(reading.matches, reading.arrivals, strict=True):
        row, names = arrival.match, side_names(arrival.match["sides"])
        sides = ", ".join(f"{name} {total}" for name, total in zip(names, row["totals"], strict=True))
        state = row["state"] if row["winner"] is None else f"won by {names[row['winner']]}"
        hands = f"hands: {len(row['hands'])}" if row["hands"] else "a result"
        _say(
            f"Match at row {match.number}: {match.day or 'undated'}; {sides}; {hands}; {state}; {match.fate}"
        )


def foreseen_text(report: Report) -> str:
    return (
        f"Nothing was stored. To add: {report.added}. To replace: {report.replaced}. "
        f"To bring up to date: {report.grown}. Already here: {report.already_there}."
    )


def _say(line: str) -> None:
    click.echo("".join(letter if letter.isprintable() else " " for letter in line).rstrip())
