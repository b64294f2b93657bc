"""`companion links`: whoever runs the server recovers, replaces or makes a group's links."""

from dataclasses import replace as with_changes
from typing import TYPE_CHECKING

import click

from companion.cli.serve import public_url_option, say
from companion.cli.store import group_option, pick_group, with_store

if TYPE_CHECKING:
    from companion.store.models import Group

MOST_NAMES = 6


@click.command()
@click.option("--new", is_flag=True, help="Make a new group.")
@click.option("--replace", is_flag=True, help="Make new links, and lock the old ones out.")
@group_option
@public_url_option
@with_store
def links(new: bool, replace: bool, group_id: str | None, public_url: str | None) -> None:
    """Print, replace or make a group's links."""
    from companion.matches.groups import create_group, replace_keys
    from companion.options import Options
    from companion.server.addresses import best_url, last_address

    if new and (replace or group_id is not None):
        raise click.UsageError("--new goes with neither --replace nor --group.")
    options = with_changes(Options.from_environment(), public_url=public_url)
    base_url = options.public_url or last_address() or best_url(options)
    groups = [create_group()] if new else _chosen_groups(group_id)
    if replace:
        if len(groups) > 1:
            raise click.ClickException("There are several groups: choose one with --group ID.")
        replace_keys(groups[0].pk)
    say([line for group in groups for line in ("", *_describe(group, base_url))][1:])


def _chosen_groups(group_id: str | None) -> list["Group"]:
    from sqlalchemy import select

    from companion.store.database import db
    from companion.store.models import Group

    every = db.session.scalars(select(Group).order_by(Group.pk)) if group_id is None else ()
    return list(every) or [pick_group(group_id)]


def _describe(group: "Group", base_url: str) -> list[str]:
    """With enough about the group to tell whose it is."""
    from sqlalchemy import func, select

    from companion.matches.groups import group_keys, home_group_id
    from companion.server.addresses import join_link
    from companion.store.database import db
    from companion.store.models import ROLES, Match, Player

    matches = db.session.scalar(select(func.count()).where(Match.group_pk == group.pk))
    players = select(Player.name).where(Player.group_pk == group.pk).order_by(Player.pk).limit(MOST_NAMES)
    about = [
        "the home group" if group.id == home_group_id() else f"made {group.created_at:%Y-%m-%d}",
        "1 match" if matches == 1 else f"{matches} matches",
        # A name could otherwise give orders to the terminal.
        ", ".join("".join(filter(str.isprintable, name)) for name in db.session.scalars(players)),
    ]
    keys = group_keys(group.pk)
    return [
        f"Group {group.id} ({'; '.join(filter(None, about))})",
        *(f"  {role:<7}{join_link(base_url, keys[role].secret)}" for role in reversed(ROLES)),
    ]
