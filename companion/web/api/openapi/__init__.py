"""The API's own description, in OpenAPI 3.1. It needs no key."""

from flask import Blueprint, current_app

from companion.rules.reading import Json
from companion.web.api.openapi.description import describe

blueprint = Blueprint("openapi", __name__)


@blueprint.get("/openapi.json")
def show() -> Json:
    if "openapi" not in current_app.extensions:
        current_app.extensions["openapi"] = describe(current_app.url_map)
    description: Json = current_app.extensions["openapi"]
    return description
