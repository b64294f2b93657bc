"""Keeping every phone up to date. Phones ask; an event stream would hold a thread each."""

from flask import redirect, render_template, request, url_for
from werkzeug import Response

from companion.matches.refusals import Unknown
from companion.rules.faults import fault
from companion.store.models import Match
from companion.web.access import open_match
from companion.web.scorepad import blueprint
from companion.web.scorepad.polling import current_of_series, is_up_to_date, position_of
from companion.web.scorepad.rendering import pad_part, versioned
from companion.web.scorepad.scorepad_view import ScorepadView
from companion.web.templating import see_other


@blueprint.get("/matches/<id:match_id>/current")
def current(match_id: str) -> Response:
    return redirect(url_for(".show", match_id=_open_current(match_id).id))


@blueprint.get("/matches/<id:match_id>/table")
def scoreboard(match_id: str) -> Response | str:
    match = _open_current(match_id)
    if match.id != match_id:
        return redirect(url_for(".scoreboard", match_id=match.id))
    return render_template("scorepad/scoreboard.html", match=match, pad=ScorepadView(match))


@blueprint.get("/matches/<id:match_id>/news")
def news(match_id: str) -> Response:
    """Empty while nothing is new. That is a 200, since waitress closes the connection after a 204."""
    seen = request.args.get("version", 0, type=int)
    if is_up_to_date(match_id, seen, request.args.get("mark")):
        return versioned("", seen)
    is_table_view = request.args.get("view") == "table"
    try:
        match = _open_current(match_id) if is_table_view else open_match(match_id, "viewer", binned=True)
    except Unknown:
        # It is gone for good, or a backup from before it was restored. Its table may still be there.
        if not (id := current_of_series(request.args.get("series", ""))):
            raise
        if not is_table_view:
            return see_other(url_for(".show", match_id=id))
        match = open_match(id, "viewer")
    if is_table_view:
        board = render_template("scorepad/_scoreboard.html", match=match, pad=ScorepadView(match))
        return versioned(board, match.version)
    if match.binned_at and not position_of(match).current:
        raise Unknown(fault("no_such_match"))
    return pad_part(match)


def _open_current(match_id: str) -> Match:
    """The match that this one's table is playing now."""
    match = open_match(match_id, "viewer", binned=True)
    id = position_of(match).current or match_id
    return match if id == match_id and not match.binned_at else open_match(id, "viewer")
