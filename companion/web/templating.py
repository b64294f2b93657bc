"""What every template can use, and how htmx is answered."""

from collections.abc import MutableMapping
from functools import cache
from typing import Any

from flask import Flask, Response, current_app, redirect, request
from flask.templating import Environment
from jinja2 import FileSystemLoader
from markupsafe import Markup
from werkzeug import Response as BaseResponse

from companion.games import outside_templates
from companion.rules.cards import read_cards
from companion.web.assets import TEMPLATES, static_path
from companion.web.hosting import hosting, own_path
from companion.words import badges, hands, names, settings
from companion.words.faults import fault_text
from companion.words.game import GameWords, game_name
from companion.words.reasons import reason_text

FILTERS = (
    fault_text,
    game_name,
    reason_text,
    read_cards,
    badges.badge_colour,
    badges.initials,
    hands.ago,
    names.card_name,
    names.card_signs,
    names.long_word,
    names.longest_word,
    names.number,
    names.seat_name,
    names.seat_names,
    names.side_name,
    names.side_names,
    names.signed,
    names.suit_name,
    names.suit_sign,
    settings.setting_about,
    settings.setting_label,
)
GLOBALS = (
    hosting,
    own_path,
    hands.change_text,
    hands.race_note,
    hands.replacements_after,
    hands.rules_moved,
    hands.shown_totals,
    hands.step_name,
    settings.differences,
    settings.match_length,
)


class SharedGlobals(Environment):
    """Jinja gives each template a ChainMap of globals, which is slow to copy at every include and import."""

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return super().make_globals(d) if d else self.globals


def init_app(app: Flask) -> None:
    app.jinja_loader = FileSystemLoader([TEMPLATES, *outside_templates()])
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.policies["ext.i18n.trimmed"] = True
    of_games = [function for words in GameWords.of_all() for function in words.filters]
    jinja.filters |= {function.__name__: function for function in (*FILTERS, *of_games)}
    jinja.globals |= {function.__name__: function for function in GLOBALS}
    jinja.globals |= {"static": static_path(), "words_of": GameWords.of, "drawing_of": drawing_of}


@cache
def drawing_of(icon: str) -> Markup:
    """Lucide's, without the comment and the opening tag that every one of its files repeats."""
    file = current_app.jinja_env.get_template(f"lucide-1.94.0/{icon}.svg").render()
    return Markup(" ".join(file.split(">", 2)[2].split()))


def is_htmx() -> bool:
    return "HX-Request" in request.headers


def see_other(url: str) -> BaseResponse:
    """Send the browser on to a page, after a plain form or one that htmx sent."""
    return Response(headers={"HX-Redirect": url}) if is_htmx() else redirect(url, 303)
