"""A group's links, and the groups that this phone holds."""

from typing import NamedTuple

from flask import flash, render_template, request, url_for
from sqlalchemy import func, select
from werkzeug import Response

from companion.matches.groups import delete_group, group_keys, replace_keys
from companion.rules.faults import Malformed, fault
from companion.store.database import db
from companion.store.models import Group, Key, Match, Player, Role
from companion.web import keyring
from companion.web.access import held_group_keys, keys_for, open_group, remember_key, require_group
from companion.web.sharing.links import links_to
from companion.web.templating import see_other
from companion.words.language import _

NAMES_SHOWN = 4


class Held(NamedTuple):
    """A group has no name: people know it by its first players."""

    id: str
    role: Role
    names: list[str]
    matches: int


def group() -> str:
    own = require_group("viewer")
    links = links_to(key for key in group_keys(own.group_pk).values() if own.may(key.role))
    current = _describe(own)
    # A key that was replaced a moment ago must not be shown the new ones.
    open_group(current.id, own.role)
    others = [_describe(key) for key in held_group_keys() if key.group_pk != own.group_pk]
    return render_template("sharing/group.html", group=current, others=others, links=links)


def switch(group_id: str) -> Response:
    response = see_other(url_for("home.index"))
    remember_key(response, open_group(group_id, "viewer").secret)
    return response


def replace_links(group_id: str) -> Response:
    own = open_group(group_id, "owner")
    keys = replace_keys(own.group_pk, keep_owner=not request.form.get("owner"))
    response = see_other(url_for(".group"))
    remember_key(response, keys["owner"].secret)
    if request.form.get("owner"):
        flash(_("All the links are new, your own too. Save it again: the old ones no longer work."))
    else:
        flash(_("The invitations are new. The old ones no longer work."))
    return response


def leave(group_id: str) -> Response:
    response = _home_without(open_group(group_id, "viewer").group_pk)
    flash(_("This phone has left the group."))
    return response


def delete(group_id: str) -> Response:
    group_pk = open_group(group_id, "owner").group_pk
    if not request.form.get("sure"):
        raise Malformed(fault("not_confirmed", "sure"))
    response = _home_without(group_pk)
    delete_group(group_pk)
    flash(_("The group and all its data are deleted."))
    return response


def _home_without(group_pk: int) -> Response:
    response = see_other(url_for("home.index"))
    keyring.drop(response, [key for key in keys_for(keyring.cookie_secrets()) if key.group_pk == group_pk])
    return response


def _describe(key: Key) -> Held:
    names = select(Player.name).where(Player.group_pk == key.group_pk).order_by(Player.pk).limit(NAMES_SHOWN)
    matches = select(func.count()).where(Match.group_pk == key.group_pk, Match.binned_at.is_(None))
    group_id = db.session.scalar(select(Group.id).where(Group.pk == key.group_pk))
    return Held(group_id or "", key.role, list(db.session.scalars(names)), db.session.scalar(matches) or 0)
