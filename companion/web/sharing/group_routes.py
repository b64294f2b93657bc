"""A group's links, and the groups that this phone holds."""

from typing import NamedTuple

from flask import flash, redirect, render_template, request, url_for
from sqlalchemy import func, select
from werkzeug import Response

from companion.matches.groups import (
    delete_group,
    group_exists,
    group_keys,
    mark_of,
    new_secret,
    replace_seen_keys,
)
from companion.matches.refusals import Conflict
from companion.rules.faults import Malformed, fault
from companion.store.database import db
from companion.store.models import AccessKey, Match, Player, Role
from companion.web import cookies
from companion.web.access import (
    held_group_keys,
    keys_for,
    open_group,
    remember_key,
    require_group,
    roles_to_share,
)
from companion.web.sharing import blueprint
from companion.web.sharing.links import links_to, seen_mark
from companion.web.templating import see_other
from companion.words.language import _

NAMES_SHOWN = 4


class Held(NamedTuple):
    """A group has no name: people know it by its first players."""

    id: str
    role: Role
    names: list[str]
    matches: int


@blueprint.get("/group")
def group() -> str:
    own = require_group("viewer")
    links = links_to(key for key in group_keys(own.group_pk).values() if key.role in roles_to_share(own.role))
    current = _describe(own)
    # A key that was replaced a moment ago must not be shown the new ones.
    open_group(current.id, own.role)
    others = [_describe(key) for key in held_group_keys() if key.group_pk != own.group_pk]
    return render_template(
        "sharing/group.html", group=current, others=others, links=links, nonce=new_secret()
    )


@blueprint.post("/groups/<id:group_id>/switch")
def switch(group_id: str) -> Response:
    response = see_other(url_for("home.index"))
    remember_key(response, open_group(group_id, "viewer").secret)
    return response


@blueprint.post("/groups/<id:group_id>/replace")
def replace_links(group_id: str) -> Response:
    own = open_group(group_id, "owner")
    if request.form.get("owner"):
        return _replace_every_link(own)
    if replace_seen_keys(own.group_pk, seen_mark("scorer")):
        flash(_("The invitations are new. The old ones no longer work."))
    else:
        flash(_("The links were already replaced, so they stay as they are here."))
    return _see_group(own.secret)


def _replace_every_link(own: AccessKey) -> Response:
    """The old key dies only once the phone shows that it holds the new one, so any answer may be lost."""
    seen, nonce = seen_mark("owner"), request.form.get("nonce", "")
    if not cookies.SECRET.fullmatch(nonce):
        raise Malformed(fault("page_too_old"))
    successor = cookies.secret_from(f"successor {seen} {nonce}")
    if mark_of(own.secret) == seen and successor not in cookies.cookie_secrets():
        if "handed" in request.args:
            raise Conflict(fault("key_not_kept"))
        # 307 makes the browser send the same form again, now with the new key too.
        response = redirect(url_for(".replace_links", group_id=own.group_id, handed=1), 307)
        remember_key(response, successor)
        return response
    if replace_seen_keys(own.group_pk, seen, successor):
        flash(_("All the links are new, your own too. Save it again: the old ones no longer work."))
        return _see_group(successor)
    flash(_("The links were already replaced, your own too. Save it again, if you haven't yet."))
    return _see_group(own.secret)


def _see_group(secret: str) -> Response:
    response = see_other(url_for(".group"))
    remember_key(response, secret)
    return response


@blueprint.post("/groups/<id:group_id>/leave")
def leave(group_id: str) -> Response:
    response = _home_without(open_group(group_id, "viewer").group_pk)
    flash(_("This phone has left the group."))
    return response


@blueprint.post("/groups/<id:group_id>/delete")
def delete(group_id: str) -> Response:
    if request.form.get("sure") and not group_exists(group_id):
        # The answer to the first sending was lost, and so the phone still has its dead key.
        response, seen = see_other(url_for("home.index")), seen_mark("owner")
        cookies.store(response, (secret for secret in cookies.cookie_secrets() if mark_of(secret) != seen))
    else:
        group_pk = open_group(group_id, "owner").group_pk
        if not request.form.get("sure"):
            raise Malformed(fault("not_confirmed", "sure"))
        response = _home_without(group_pk)
        delete_group(group_pk)
    flash(_("The group and all its data are deleted."))
    return response


def _home_without(group_pk: int) -> Response:
    response = see_other(url_for("home.index"))
    cookies.drop(response, [key for key in keys_for(cookies.cookie_secrets()) if key.group_pk == group_pk])
    return response


def _describe(key: AccessKey) -> Held:
    names = select(Player.name).where(Player.group_pk == key.group_pk).order_by(Player.pk).limit(NAMES_SHOWN)
    matches = select(func.count()).where(Match.group_pk == key.group_pk, Match.binned_at.is_(None))
    return Held(key.group_id, key.role, list(db.session.scalars(names)), db.session.scalar(matches) or 0)
