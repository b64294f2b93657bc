"""Which language a request is answered in, and translation in templates."""

import re
from collections.abc import Callable
from functools import lru_cache

from flask import Blueprint, Flask, g, request
from jinja2 import Environment, pass_context
from jinja2.filters import FILTERS as JINJAS_FILTERS
from werkzeug.http import parse_accept_header

from companion.words.language import ENGLISH, LANGUAGES, NP_, _, current_language, plural

COOKIE = "companion_language"

_READ_AS = {"no": "nb", "nn": "nb"}

blueprint = Blueprint("language", __name__)


def init_app(app: Flask) -> None:
    """Before the guards, whose refusals are translated too."""
    app.jinja_env.add_extension("jinja2.ext.i18n")
    app.jinja_env.install_gettext_callables(  # type: ignore[attr-defined]
        _, plural, newstyle=True, pgettext=lambda context, text: _(NP_(context, text))
    )
    app.jinja_env.globals.update(languages=LANGUAGES, current_language=current_language)
    app.before_request(_choose_language)


def defer_filters(environment: Environment) -> None:
    """Jinja would work out `"H"|suit_name` as it compiles, in the language of the page's first reader."""
    for name, function in environment.filters.items():
        if name not in JINJAS_FILTERS and not hasattr(function, "jinja_pass_arg"):
            environment.filters[name] = _deferred(function)


def _deferred(function: Callable[..., object]) -> Callable[..., object]:
    return pass_context(lambda _context, /, *values, **options: function(*values, **options))


def _choose_language() -> None:
    chosen = None if request.path.startswith("/api/") else request.cookies.get(COOKIE)
    g.language = chosen if chosen in LANGUAGES else _best_of(request.headers.get("Accept-Language", "")[:200])


@lru_cache(maxsize=256)
def _best_of(header: str) -> str:
    """Werkzeug's own choice would take "en" from "it-IT,en;q=0.5", since that fits to the letter."""
    for tag, quality in parse_accept_header(header):
        language = re.split("[-_]", tag.lower())[0]
        language = _READ_AS.get(language, language)
        if quality and language in LANGUAGES:
            return language
    return ENGLISH
