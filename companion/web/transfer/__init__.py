"""Export and import."""

from typing import NoReturn

from flask import Blueprint, abort

blueprint = Blueprint("transfer", __name__)


@blueprint.get("/data")
def index() -> NoReturn:
    abort(404)
