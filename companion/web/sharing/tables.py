"""Sharing one match and its rematches."""

from flask import flash, g, render_template, url_for
from werkzeug import Response

from companion.matches.groups import drop_table_keys, table_key
from companion.matches.tv_codes import live_code, make_code, minutes_left
from companion.store.models import Role
from companion.web import keyring
from companion.web.access import keys_for, open_match
from companion.web.sharing.links import links_to, seen_mark
from companion.web.sharing.tv import tv_address
from companion.web.templating import see_other
from companion.words.language import _


def share(match_id: str) -> str:
    match = open_match(match_id, "viewer")
    roles: list[Role] = ["scorer", "viewer"] if g.grant.may("scorer") else ["viewer"]
    keys = [table_key(match, role) for role in roles]
    links, code = links_to(keys), live_code(keys[-1])
    # A key that was replaced a moment ago must not be shown the new ones.
    open_match(match_id, roles[0])
    return render_template(
        "sharing/share.html",
        match=match,
        links=links,
        code=code,
        minutes=code and minutes_left(code),
        tv_address=tv_address(),
    )


def make_tv_code(match_id: str) -> Response:
    make_code(open_match(match_id, "viewer"))
    return see_other(url_for(".share", match_id=match_id, _anchor="tv"))


def replace_table_links(match_id: str) -> Response:
    if drop_table_keys(open_match(match_id, "owner"), seen_mark("scorer")):
        flash(_("These links are new. The old ones no longer work."))
    else:
        flash(_("The links were already replaced, so they stay as they are here."))
    return see_other(url_for(".share", match_id=match_id))


def leave_table(match_id: str) -> Response:
    match = open_match(match_id, "viewer")
    keys = keys_for(keyring.cookie_secrets())
    response = see_other(url_for("home.index"))
    keyring.drop(
        response, [key for key in keys if (key.group_pk, key.series) == (match.group_pk, match.series)]
    )
    flash(_("This phone has left the table."))
    return response
