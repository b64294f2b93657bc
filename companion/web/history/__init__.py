"""Past matches and their statistics."""

from typing import NoReturn

from flask import Blueprint, abort

from companion.history.tonight import Tally, tally
from companion.store.models import Match
from companion.web.access import presented_secrets

blueprint = Blueprint("history", __name__)


@blueprint.app_template_global()
def tonight(match: Match) -> Tally:
    return tally(match, presented_secrets())


@blueprint.get("/history")
def index() -> NoReturn:
    abort(404)


@blueprint.get("/matches/<id:match_id>/report")
def report(match_id: str) -> NoReturn:
    abort(404)


@blueprint.get("/matches/<id:match_id>/new-partners")
def rematch(match_id: str) -> NoReturn:
    abort(404)
