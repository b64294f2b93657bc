"""The scorepad, and the small things done on it."""

from flask import redirect, request, url_for
from werkzeug import Response

from companion.matches.changing import change_match
from companion.matches.ledger import Label
from companion.matches.refusals import Unknown
from companion.matches.rematches import start_rematch
from companion.matches.saving import save_or_refuse
from companion.matches.submission import Submission
from companion.matches.undo import undo as take_step
from companion.rules.faults import fault
from companion.rules.reading import Json, read
from companion.web.access import open_match
from companion.web.scorepad import blueprint
from companion.web.scorepad.polling import position_of
from companion.web.scorepad.rendering import pad_or_redirect, scorepad_page
from companion.web.templating import see_other


@blueprint.get("/matches/<id:match_id>")
def show(match_id: str) -> Response | str:
    match = open_match(match_id, "viewer", binned=True)
    if match.binned_at:
        current = position_of(match).current
        if current is None:
            raise Unknown(fault("no_such_match"))
        # A hand that waits for a deleted rematch needs that page to be settled on.
        if "waiting" not in request.args:
            return redirect(url_for(".show", match_id=current))
    return scorepad_page(match)


@blueprint.post("/matches/<id:match_id>/dealer")
def set_dealer(match_id: str) -> Response:
    match = open_match(match_id, "scorer")
    change_match(match, {"dealer": request.form.get("dealer", type=int)})
    return pad_or_redirect(match)


@blueprint.post("/matches/<id:match_id>/alliance")
def set_alliance(match_id: str) -> Response:
    return _set_open_hand(match_id, {"solo": request.form.get("solo", type=int)})


@blueprint.post("/matches/<id:match_id>/clear")
def clear_open_hand(match_id: str) -> Response:
    return _set_open_hand(match_id, {})


def _set_open_hand(match_id: str, facts: Json) -> Response:
    match = open_match(match_id, "scorer")
    label = read(Label, {"number": request.form.get("number", type=int)})
    save_or_refuse(match, Submission(facts, label, in_play=True))
    return pad_or_redirect(match)


@blueprint.post("/matches/<id:match_id>/undo")
def undo(match_id: str) -> Response:
    match = open_match(match_id, "scorer")
    take_step(match, request.form.get("version", 0, type=int))
    return pad_or_redirect(match)


@blueprint.post("/matches/<id:match_id>/rematch")
def rematch(match_id: str) -> Response:
    return see_other(url_for(".show", match_id=start_rematch(open_match(match_id, "scorer")).id))
