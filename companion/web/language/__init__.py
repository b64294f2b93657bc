"""Which language a request is answered in, and the switch that each phone has."""

import re
from functools import cache, lru_cache

from babel import Locale
from babel.support import NullTranslations
from flask import Blueprint, Flask, redirect, request, url_for
from flask_babel import Babel, Domain
from werkzeug import Response
from werkzeug.http import parse_accept_header

from companion.rules.faults import Malformed, fault
from companion.web import cookies
from companion.web.language import markup
from companion.words.language import ENGLISH, LANGUAGES, catalogue, speak, spoken

COOKIE = "companion_language"

_READ_AS = {"no": "nb", "nn": "nb"}
_OWN_PATH = re.compile(r"(/[\w-]+)+", re.ASCII)
_locale = cache(Locale.parse)

blueprint = Blueprint("language", __name__)


class PoFiles(Domain):
    """Flask-Babel's own domain reads only compiled files."""

    def get_translations(self) -> NullTranslations:
        return catalogue(spoken())


def init_app(app: Flask) -> None:
    """Before the guards, whose refusals are translated too."""
    babel = Babel(app, locale_selector=lambda: _locale(spoken()))
    babel.domain_instance = PoFiles()  # type: ignore[no-untyped-call]
    app.jinja_env.globals.update(markup.FUNCTIONS, languages=LANGUAGES, spoken=spoken)
    app.before_request(lambda: speak(_readers_language()))
    app.teardown_request(lambda _error: speak(ENGLISH))


@blueprint.post("/language")
def choose() -> Response:
    language, back = request.form.get("language", ""), request.form.get("back", "")
    if language not in LANGUAGES:
        raise Malformed(fault("not_a_choice", "language", choices=", ".join(LANGUAGES)))
    response = redirect(back if _OWN_PATH.fullmatch(back) else url_for("home.index"), 303)
    cookies.set_cookie(response, COOKIE, language)
    return response


def _readers_language() -> str:
    chosen = None if request.path.startswith("/api/") else request.cookies.get(COOKIE)
    return chosen if chosen in LANGUAGES else _best_of(request.headers.get("Accept-Language", "")[:200])


@lru_cache(maxsize=256)
def _best_of(header: str) -> str:
    """Werkzeug's own choice would take "en" from "it-IT,en;q=0.5", since that fits to the letter."""
    for tag, quality in parse_accept_header(header):
        language = re.split("[-_]", tag.lower())[0]
        language = _READ_AS.get(language, language)
        if quality and language in LANGUAGES:
            return language
    return ENGLISH
