"""A TV joins a table by a short code, typed at a short address."""

import re

from flask import redirect, render_template, request, url_for
from werkzeug import Response

from companion.matches.refusals import Unknown
from companion.matches.rematches import current_match_for
from companion.matches.tv_codes import DIGITS
from companion.rules.faults import Malformed, Refused, fault
from companion.tournaments.codes import evening_behind
from companion.web.access import key_of_tv_code, remember_key
from companion.web.hosting import base_urls
from companion.web.sharing import blueprint
from companion.web.sharing.join_routes import form_with_refusal

_CODE = re.compile(f"[0-9]{{{DIGITS}}}")
_SPACING = re.compile(r"[\s.-]")


def tv_address() -> str:
    """With as little to type as will work."""
    return base_urls()[0].removeprefix("http://") + url_for("sharing.ask_for_code")


@blueprint.get("/tv")
def ask_for_code() -> str:
    return render_template("sharing/tv.html")


@blueprint.post("/tv")
def watch() -> Response:
    try:
        return _watch(_SPACING.sub("", request.form.get("code", "")))
    except Refused as refusal:
        return form_with_refusal("sharing/tv.html", refusal)


def _watch(digits: str) -> Response:
    if not _CODE.fullmatch(digits):
        raise Malformed(fault("not_a_code", "code", digits=DIGITS))
    key = key_of_tv_code(digits)
    if key.tournament_pk:
        screen = url_for("tournaments.room", tournament_id=evening_behind(key).id)
    elif match := current_match_for(key):
        screen = url_for("scorepad.scoreboard", match_id=match.id)
    else:
        raise Unknown(fault("no_such_match"))
    response = redirect(screen, 303)
    remember_key(response, key.secret)
    return response
