"""The scorepad and hand entry."""

from typing import NoReturn

from flask import Blueprint, abort

blueprint = Blueprint("scorepad", __name__)


@blueprint.get("/matches/<id:match_id>")
def show(match_id: str) -> NoReturn:
    abort(404)


@blueprint.get("/matches/<id:match_id>/table")
def table(match_id: str) -> NoReturn:
    abort(404)
