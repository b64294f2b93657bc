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
    from companion.transfer import exporting

    sys.stdout.buffer.writelines(exporting.export(form, pick_group(group_id, with_matches=True).pk))
    sys.stdout.buffer.flush()
