"""Links and keys."""

from typing import NoReturn

from flask import Blueprint, abort, redirect, url_for
from werkzeug import Response

from companion.web.access import remember_key

blueprint = Blueprint("sharing", __name__)


@blueprint.get("/matches/<id:match_id>/share")
def share(match_id: str) -> NoReturn:
    abort(404)


@blueprint.get("/group")
def group() -> NoReturn:
    abort(404)


@blueprint.get("/join/<id:secret>")
def join(secret: str) -> Response:
    response = redirect(url_for("home.index"))
    remember_key(response, secret)
    return response
