"""Setting up a match, and changing it later."""

from typing import NoReturn

from flask import Blueprint, abort

blueprint = Blueprint("setup", __name__)


@blueprint.get("/new")
def new() -> NoReturn:
    abort(404)


@blueprint.get("/matches/<id:match_id>/options")
def options(match_id: str) -> NoReturn:
    abort(404)
