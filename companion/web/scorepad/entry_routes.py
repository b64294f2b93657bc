"""Entering or correcting a hand."""

from urllib.parse import parse_qsl

from flask import make_response, redirect, render_template, request, url_for
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from companion.matches import ledger, saving
from companion.matches.scoring import scorer_of
from companion.matches.submission import Clash, Question
from companion.rules import Refused
from companion.store.models import new_id
from companion.web.access import open_match
from companion.web.scorepad import blueprint
from companion.web.scorepad.clash import WaysOut
from companion.web.scorepad.polling import match_for_preview
from companion.web.scorepad.rendering import pad_or_redirect, scorepad_page, versioned
from companion.web.scorepad.sheet_view import SheetView
from companion.web.scorepad.sheets import sheet_for, typed_for
from companion.web.templating import is_htmx


@blueprint.get("/matches/<id:match_id>/entry")
def entry(match_id: str) -> str:
    match = open_match(match_id, "scorer")
    typed = _typed(request.args)
    if typed.get("hand") and "seen" not in typed:
        number, hand = ledger.find_hand(match, typed["hand"])
        typed |= typed_for(scorer_of(match), hand.facts) | {"seen": str(hand.version), "number": str(number)}
    return scorepad_page(match, SheetView(match, sheet_for(scorer_of(match), {"id": new_id()} | typed)))


@blueprint.get("/matches/<id:match_id>/penalty")
def penalty(match_id: str) -> Response:
    match = open_match(match_id, "scorer")
    number, solo = ledger.next_number(match), (match.open_hand or {}).get("solo")
    return redirect(url_for(".entry", match_id=match.id, way="penalty", number=number, solo=solo))


@blueprint.get("/matches/<id:match_id>/preview")
def preview(match_id: str) -> Response:
    match = match_for_preview(match_id)
    view = SheetView(match, sheet_for(scorer_of(match), request.args.to_dict()))
    return versioned(render_template("scorepad/_preview.html", entry=view), match.version)


@blueprint.post("/matches/<id:match_id>/entry")
def save(match_id: str) -> Response:
    # A hand for a deleted rematch is offered the table's current match.
    match = open_match(match_id, "scorer", binned=True)
    sheet = sheet_for(scorer_of(match), _typed(request.form))
    try:
        outcome = saving.save(match, sheet.submission())
    except Refused as refusal:
        return _sent_back(SheetView(match, sheet, refusal.faults), 422)
    match outcome:
        case Clash():
            ways_out = WaysOut(match, sheet, outcome)
            return _sent_back(SheetView(match, sheet, outcome.refusal.faults, clash=ways_out), 409)
        case Question(faults):
            return _sent_back(SheetView(match, sheet, faults, asking=True), 422)
    return pad_or_redirect(match)


def _typed(fields: MultiDict[str, str]) -> dict[str, str]:
    """The button that sent the form may set other fields, through its own: `with`."""
    typed = fields.to_dict()
    changes = parse_qsl(typed.pop("with", ""), keep_blank_values=True)
    return typed | dict(changes)


def _sent_back(view: SheetView, status: int) -> Response:
    if is_htmx():
        return versioned(render_template(view.sheet.template, entry=view), view.match.version, status)
    return make_response(scorepad_page(view.match, view), status)
