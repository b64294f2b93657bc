"""`companion export`"""

import sys

import click

from companion.cli.store import group_option, pick_group, with_store


@click.command()
@click.option(
    "--format",
    "form",
    type=click.Choice(["json", "csv"], case_sensitive=False),
    default="json",
    help="JSON, the default, holds everything. CSV opens in a spreadsheet.",
)
@group_option
@with_store
def export(form: str, group_id: str | None) -> None:
    """Write a group's matches to standard output."""
    from sqlalchemy import exists, select

    from companion.store.database import db
    from companion.store.models import Match
    from companion.transfer import exporting

    group_pk = pick_group(group_id, with_matches=True).pk
    # A mistyped folder opens a new store, whose export must not pass for a safe copy.
    if not db.session.scalar(select(exists().where(Match.group_pk == group_pk))):
        click.echo("Warning: There are no matches here. Check --data, --database and --group.", err=True)
    sys.stdout.buffer.writelines(exporting.export(form, group_pk))
    sys.stdout.buffer.flush()
