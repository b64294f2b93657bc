"""Keeping every phone up to date. Phones ask; an event stream would hold a thread each."""

from flask import render_template, request
from werkzeug import Response

from companion.web.access import open_match, reachable_versions
from companion.web.scorepad.rendering import pad_part, versioned
from companion.web.scorepad.standing import Standing


def table(match_id: str) -> str:
    match = open_match(match_id, "viewer")
    return render_template("scorepad/table.html", match=match, pad=Standing(match))


def news(match_id: str) -> Response:
    """Empty while nothing is new. That is a 200, since waitress closes the connection after a 204."""
    seen = request.args.get("version", 0, type=int)
    if reachable_versions(match_id) == {seen}:
        return versioned("", seen)
    match = open_match(match_id, "viewer")
    if request.args.get("view") == "table":
        return versioned(
            render_template("scorepad/_board.html", match=match, pad=Standing(match)), match.version
        )
    return pad_part(match)
