"""What every template can use, and how htmx is answered."""

from flask import Flask, Response, redirect, request
from werkzeug import Response as BaseResponse

from companion.rules.cards import read_cards
from companion.web.assets import static_path
from companion.words import names
from companion.words.faults import fault_text
from companion.words.reasons import reason_text

FILTERS = (
    fault_text,
    reason_text,
    read_cards,
    names.burraco_name,
    names.card_name,
    names.card_signs,
    names.game_name,
    names.meld_name,
    names.number,
    names.seat_name,
    names.seat_names,
    names.side_name,
    names.side_names,
    names.signed,
    names.suit_name,
    names.suit_sign,
)


def init_app(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.jinja_env.filters |= {function.__name__: function for function in FILTERS}
    app.jinja_env.globals["static"] = static_path()


def is_htmx() -> bool:
    return "HX-Request" in request.headers


def see_other(url: str) -> BaseResponse:
    """Send the browser on to a page, after a plain form or one that htmx sent."""
    return Response(headers={"HX-Redirect": url}) if is_htmx() else redirect(url, 303)
