"""A saved hand's reasons, and the record of what was changed."""

from contextlib import suppress

from flask import render_template, request, url_for
from werkzeug import Response

from companion.matches import ledger
from companion.matches.record import changes_of, changes_of_hand
from companion.matches.refusals import Unknown
from companion.matches.restoring import restore_hand
from companion.web.access import open_match
from companion.web.scorepad import blueprint
from companion.web.scorepad.scorepad_view import ScorepadView
from companion.web.templating import see_other


@blueprint.get("/matches/<id:match_id>/hands/<id:hand_id>")
def hand(match_id: str, hand_id: str) -> str:
    match = open_match(match_id, "viewer")
    number, saved = ledger.find_hand(match, hand_id)
    pad = ScorepadView(match)
    return render_template(
        "scorepad/hand.html",
        match=match,
        pad=pad,
        line=pad.line(number - 1),
        contract=pad.words.outcome(pad.scorer, saved, match.sides_in(saved)),
        changes=changes_of_hand(match, number),
    )


@blueprint.post("/matches/<id:match_id>/hands/<id:hand_id>/remove")
def remove(match_id: str, hand_id: str) -> Response:
    match = open_match(match_id, "scorer")
    # After a double tap or a lost answer it is gone already, which is what was asked for.
    with suppress(Unknown):
        ledger.remove_hand(match, hand_id, seen=request.form.get("seen", type=int))
    return see_other(url_for(".show", match_id=match.id))


@blueprint.post("/matches/<id:match_id>/hands/<id:hand_id>/restore")
def restore(match_id: str, hand_id: str) -> Response:
    match = open_match(match_id, "scorer")
    restore_hand(match, hand_id)
    return see_other(url_for(".show", match_id=match.id))


@blueprint.get("/matches/<id:match_id>/record")
def record(match_id: str) -> str:
    match = open_match(match_id, "viewer")
    return render_template("scorepad/record.html", match=match, changes=changes_of(match))
