"""What every command that opens the store shares.

Flask and SQLAlchemy are imported only once such a command runs, so that the others start quickly.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

if TYPE_CHECKING:
    from flask import Flask

    from companion.options import Options
    from companion.store.models import Group

Command = Callable[..., None]

LARGEST_CHECKED_AT_START = 100 * 1024 * 1024
"""A larger store would hold up the start, so the server reads it through once it is serving."""

group_option = click.option("--group", "group_id", metavar="ID", help="The group to work on.")


def store_options(command: Command) -> Command:
    """Adds --data and --database, of which the command gets at most one."""

    @click.option(
        "--data", metavar="DIR", envvar="COMPANION_DATA", help="Keep the matches in this folder, in SQLite."
    )
    @click.option(
        "--database",
        metavar="URL",
        envvar="COMPANION_DATABASE",
        help="Keep them in postgresql://... instead.",
    )
    @wraps(command)
    def run(data: str | None, database: str | None, **given: Any) -> None:
        if _was_typed("data"):
            if _was_typed("database"):
                raise click.UsageError("Give --data or --database, not both.")
            database = None
        command(data=data, database=database, **given)

    return run


def with_store(command: Command) -> Command:
    """Put it right above the function, which then runs in an app context, its failures told in one line."""

    @store_options
    @wraps(command)
    def run(data: str | None, database: str | None, **given: Any) -> None:
        from companion.options import Options

        with open_store(Options(data=data, database=database)) as app, app.app_context():
            command(**given)

    return run


@contextmanager
def open_store(options: "Options", *, only_to_read: bool = False) -> Iterator["Flask"]:
    from companion.app import create_app
    from companion.cli.failures import told_in_one_line
    from companion.store.database import db

    with told_in_one_line(options):
        app = create_app(options, check_up_to=LARGEST_CHECKED_AT_START, only_to_read=only_to_read)
        try:
            yield app
        finally:
            # Closing the last connection folds SQLite's log into the database file.
            with app.app_context():
                db.engine.dispose()


def pick_group(group_id: str | None, *, with_matches: bool = False) -> "Group":
    """The group that --group names, or else the home group.

    `with_matches` prefers the one group that has matches, and refuses to guess between several.
    """
    from sqlalchemy import exists, select

    from companion.matches.groups import home_group
    from companion.store.database import db
    from companion.store.models import Group, Match

    if group_id is not None:
        named = select(Group).where(Group.id == group_id)
        group: Group | None = db.session.scalar(named) if group_id.isprintable() else None
        if group:
            return group
        raise click.ClickException(f"There is no group {group_id!r}. `companion links` lists the groups.")
    if with_matches:
        playing = select(Group).where(exists().where(Match.group_pk == Group.pk)).limit(2)
        groups = db.session.scalars(playing).all()
        if len(groups) > 1:
            raise click.ClickException(
                "Several groups have matches: choose one with --group ID. `companion links` lists them."
            )
        if groups:
            return groups[0]
    return home_group()


def _was_typed(option: str) -> bool:
    return click.get_current_context().get_parameter_source(option) is ParameterSource.COMMANDLINE
