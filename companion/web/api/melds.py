"""Counting melds. It needs no key and stores nothing."""

from flask import Blueprint

from companion.rules.counting import count_burraco, count_pinochle
from companion.rules.reading import Json
from companion.web.api.bodies import json_body
from companion.words.faults import fault_text

blueprint = Blueprint("melds", __name__)


@blueprint.post("/melds/burraco")
def burraco() -> Json:
    return count_burraco(json_body(), fault_text)


@blueprint.post("/melds/pinochle")
def pinochle() -> Json:
    return count_pinochle(json_body())
