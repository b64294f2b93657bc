"""The switch of language that each phone has."""

import re

from flask import redirect, request, url_for
from werkzeug import Response

from companion.rules.faults import Malformed, fault
from companion.web import cookies
from companion.web.language import COOKIE, blueprint
from companion.words.language import LANGUAGES

_OWN_PATH = re.compile(r"(/[\w-]+)+", re.ASCII)


@blueprint.post("/language")
def choose() -> Response:
    language, back = request.form.get("language", ""), request.form.get("back", "")
    if language not in LANGUAGES:
        raise Malformed(fault("not_a_choice", "language", choices=", ".join(LANGUAGES)))
    response = redirect(back if _OWN_PATH.fullmatch(back) else url_for("home.index"), 303)
    cookies.set_cookie(response, COOKIE, language)
    return response
