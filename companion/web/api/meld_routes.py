"""Counting melds. It needs no key and stores nothing."""

from flask import Blueprint, abort

from companion.rules.reading import Json
from companion.rules.scorer import GAMES
from companion.web.api.bodies import json_body
from companion.words.faults import fault_text

blueprint = Blueprint("melds", __name__)


@blueprint.post("/melds/<game>")
def count(game: str) -> Json:
    counting = GAMES[game].counting if game in GAMES else None
    if counting is None:
        abort(404)
    return counting.count(json_body(), fault_text)
