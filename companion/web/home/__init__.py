"""The first screen."""

from typing import NoReturn

from flask import Blueprint, abort

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def index() -> NoReturn:
    abort(404)
