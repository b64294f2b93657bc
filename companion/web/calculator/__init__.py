"""The meld calculator."""

from typing import NoReturn

from flask import Blueprint, abort

blueprint = Blueprint("calculator", __name__)


@blueprint.get("/melds")
def index() -> NoReturn:
    abort(404)


@blueprint.get("/referee")
def referee() -> NoReturn:
    abort(404)
