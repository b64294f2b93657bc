"""The rules at hand."""

from typing import NoReturn

from flask import Blueprint, abort

blueprint = Blueprint("rulebook", __name__)


@blueprint.get("/rules")
def index() -> NoReturn:
    abort(404)


@blueprint.get("/matches/<id:match_id>/rules")
def of_match(match_id: str) -> NoReturn:
    abort(404)
