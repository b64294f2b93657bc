"""The scorepad, and the small things done on it."""

from flask import request, url_for
from werkzeug import Response

from companion.matches import ledger
from companion.matches.changing import change_match
from companion.matches.starting import start_rematch
from companion.matches.undo import undo as take_step
from companion.web.access import open_match
from companion.web.scorepad.rendering import pad_or_redirect, scorepad_page
from companion.web.templating import see_other


def show(match_id: str) -> str:
    return scorepad_page(open_match(match_id, "viewer"))


def set_dealer(match_id: str) -> Response:
    match = open_match(match_id, "scorer")
    change_match(match, {"dealer": request.form.get("dealer", type=int)})
    return pad_or_redirect(match)


def set_alliance(match_id: str) -> Response:
    match = open_match(match_id, "scorer")
    solo = request.form.get("solo", type=int)
    ledger.set_open_hand(match, {"solo": solo}, number=request.form.get("number", type=int))
    return pad_or_redirect(match)


def clear_open_hand(match_id: str) -> Response:
    match = open_match(match_id, "scorer")
    ledger.set_open_hand(match, {}, number=request.form.get("number", type=int))
    return pad_or_redirect(match)


def undo(match_id: str) -> Response:
    match = open_match(match_id, "scorer")
    take_step(match, request.form.get("version", 0, type=int))
    return pad_or_redirect(match)


def rematch(match_id: str) -> Response:
    return see_other(url_for(".show", match_id=start_rematch(open_match(match_id, "scorer")).id))
