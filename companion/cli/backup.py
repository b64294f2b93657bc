"""`companion backup`"""

from pathlib import Path

import click

from companion.cli.store import store_options


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@store_options
def backup(file: Path, data: str | None, database: str | None) -> None:
    """Copy the whole store to FILE, keys included. The server may keep running."""
    from sqlalchemy import NullPool, create_engine

    from companion.cli.failures import told_in_one_line
    from companion.options import Options
    from companion.store.backup import back_up
    from companion.store.health import Health

    # The store is copied as it is: neither made nor upgraded, as other commands would.
    options = Options(data=data, database=database)
    with told_in_one_line(options):
        health = Health(options)
        if health.file and not health.file.is_file():
            raise click.ClickException(f"There is nothing to back up at {options.store_name}.")
        health.read_through()
        back_up(create_engine(options.database_url, poolclass=NullPool), file)
    click.echo(f"Backed up to {click.format_filename(file)}.")
