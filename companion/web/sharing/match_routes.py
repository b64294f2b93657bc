"""Sharing one match and its rematches."""

from flask import flash, g, render_template, url_for
from werkzeug import Response

from companion.matches.club_tables import refuse_at_club_table
from companion.matches.groups import drop_series_keys, series_key
from companion.matches.tv_codes import live_code, make_code, minutes_left
from companion.web import cookies
from companion.web.access import keys_for, open_match, roles_to_share
from companion.web.sharing import blueprint
from companion.web.sharing.links import links_to, seen_mark
from companion.web.sharing.tv_routes import tv_address
from companion.web.templating import see_other
from companion.words.language import _


@blueprint.get("/matches/<id:match_id>/share")
def share(match_id: str) -> str:
    match = open_match(match_id, "viewer")
    # A key of its own would outlast the replacing of the evening's codes.
    refuse_at_club_table(match)
    # A series has no owner's link.
    roles = [role for role in roles_to_share(g.grant.role) if role != "owner"]
    keys = [series_key(match, role) for role in roles]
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


@blueprint.post("/matches/<id:match_id>/share/tv")
def make_tv_code(match_id: str) -> Response:
    match = open_match(match_id, "viewer")
    refuse_at_club_table(match)
    make_code(match.group_pk, lambda: series_key(match, "viewer"))
    return see_other(url_for(".share", match_id=match_id, _anchor="tv"))


@blueprint.post("/matches/<id:match_id>/share/replace")
def replace_series_links(match_id: str) -> Response:
    if drop_series_keys(open_match(match_id, "owner"), seen_mark("scorer")):
        flash(_("These links are new. The old ones no longer work."))
    else:
        flash(_("The links were already replaced, so they stay as they are here."))
    return see_other(url_for(".share", match_id=match_id))


@blueprint.post("/matches/<id:match_id>/share/leave")
def leave_series(match_id: str) -> Response:
    match = open_match(match_id, "viewer")
    keys = keys_for(cookies.cookie_secrets())
    response = see_other(url_for("home.index"))
    cookies.drop(
        response, [key for key in keys if (key.group_pk, key.series) == (match.group_pk, match.series)]
    )
    flash(_("This phone has left the table."))
    return response
