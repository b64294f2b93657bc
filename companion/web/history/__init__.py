"""Past matches and their statistics."""

from typing import NoReturn

from flask import Blueprint, abort

blueprint = Blueprint("history", __name__)


@blueprint.get("/history")
def index() -> NoReturn:
    abort(404)


@blueprint.get("/matches/<id:match_id>/report")
def report(match_id: str) -> NoReturn:
    abort(404)


@blueprint.get("/matches/<id:match_id>/new-partners")
def rematch(match_id: str) -> NoReturn:
    abort(404)
