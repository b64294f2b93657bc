"""Deleting a match, bringing it back, and emptying the bin."""

from datetime import datetime

from flask import abort, flash, render_template, request, url_for
from werkzeug import Response

from companion.history.listing import Filters, find_matches
from companion.matches.bin import bin_match, empty_bin, last_binned, restore_match
from companion.web.access import open_match, require_group
from companion.web.history import blueprint
from companion.web.history.helpers import id_argument
from companion.web.templating import see_other
from companion.words.language import _


@blueprint.post("/matches/<id:match_id>/bin")
def delete(match_id: str) -> Response:
    bin_match(open_match(match_id, "scorer", in_group=True, binned=True))
    return see_other(url_for(".index", deleted=match_id))


@blueprint.post("/matches/<id:match_id>/restore")
def restore(match_id: str) -> Response:
    restore_match(open_match(match_id, "scorer", in_group=True, binned=True))
    flash(_("The match is back in the history."))
    return see_other(url_for(".report", match_id=match_id))


@blueprint.get("/history/bin")
def bin() -> str:
    key = require_group("scorer")
    until = last_binned(key.group_pk)
    page = find_matches(key.group_pk, Filters(binned=True), id_argument("after"))
    return render_template("history/bin.html", key=key, page=page, until=until)


@blueprint.post("/history/bin/empty")
def empty() -> Response:
    key = require_group("owner")
    try:
        until = datetime.fromisoformat(request.form["until"]).astimezone()
    except (ValueError, OverflowError, OSError):
        abort(400)
    empty_bin(key.group_pk, until)
    flash(_("The matches are deleted for good."))
    return see_other(url_for(".bin"))
