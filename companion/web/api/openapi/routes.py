"""Serving the description. It needs no key."""

from flask import Blueprint, current_app

from companion.rules.reading import Json
from companion.web.api.openapi.description import describe

blueprint = Blueprint("openapi", __name__)


@blueprint.get("/openapi.json")
def show() -> Json:
    return describe(current_app.url_map)
