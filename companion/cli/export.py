"""`companion export`"""

import sys
from collections.abc import Iterable
from pathlib import Path

import click

from companion.cli.store import group_option, open_store, pick_group, store_options

NO_MATCHES = "There are no matches here. Check --data, --database and --group."


@click.command()
@click.option(
    "--format",
    "form",
    type=click.Choice(["json", "csv"], case_sensitive=False),
    help="JSON holds everything, and is the default unless FILE ends in .csv. CSV opens in a spreadsheet.",
)
@click.option(
    "--output",
    "-o",
    metavar="FILE",
    type=click.Path(path_type=Path, readable=False),
    default="-",
    help="Write to this file, whole or not at all.",
)
@group_option
@store_options
def export(
    form: str | None, output: Path, group_id: str | None, data: str | None, database: str | None
) -> None:
    """Write a group's matches to standard output, or to a file."""
    from sqlalchemy import exists, select

    from companion.options import Options
    from companion.store.database import db
    from companion.store.models import Match
    from companion.transfer import exporting

    options = Options(data=data, database=database)
    to_file = output != Path("-")
    with open_store(options, only_to_read=True) as app, app.app_context():
        group_pk = pick_group(group_id, with_matches=True).pk
        # A mistyped folder opens a new store, whose export must not pass for a safe copy.
        if not db.session.scalar(select(exists().where(Match.group_pk == group_pk))):
            if to_file and output.is_file() and output.stat().st_size:
                raise click.ClickException(f"{NO_MATCHES} {click.format_filename(output)} is left as it is.")
            click.echo(f"Warning: {NO_MATCHES}", err=True)
        pieces = exporting.export(form or ("csv" if output.suffix.lower() == ".csv" else "json"), group_pk)
        if to_file:
            _write(pieces, output, options.store_name)
        else:
            sys.stdout.buffer.writelines(pieces)
            sys.stdout.buffer.flush()


def _write(pieces: Iterable[bytes], output: Path, store_name: str) -> None:
    from companion.store.whole_file import whole_file

    name, target = click.format_filename(output), output.resolve()
    if output.exists() and not output.is_file():
        raise click.ClickException(f"Can't write {name}: it is not an ordinary file.")
    own = [Path(store_name + ending) for ending in ("", "-wal", "-shm")]
    if target.exists() and any(file.exists() and file.samefile(target) for file in own):
        raise click.ClickException(f"Can't write {name}: it is the store itself.")
    try:
        with whole_file(target) as part, part.open("wb") as file:
            file.writelines(pieces)
    except OSError as error:
        raise click.ClickException(f"Can't write {name}: {error.strerror}. Nothing was changed.") from None
    click.echo(f"Exported to {name}.")
