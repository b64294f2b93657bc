"""The meld calculator."""

from typing import NoReturn

from flask import Blueprint, abort

from companion.web.calculator.stored import stored_melds

blueprint = Blueprint("calculator", __name__)
blueprint.add_app_template_global(stored_melds)


@blueprint.get("/melds")
def index() -> NoReturn:
    abort(404)


@blueprint.get("/referee")
def referee() -> NoReturn:
    abort(404)
