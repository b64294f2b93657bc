"""For monitors: does the database answer, and can it be trusted with a hand?"""

from flask import Blueprint, Response

from companion.rules.faults import fault
from companion.rules.reading import Json
from companion.store.database import db
from companion.store.health import health
from companion.web.errors import answer

LARGEST_READ_AT_ONCE = 8 * 1024 * 1024
"""A larger store that has changed is left to the server's own rounds, so that the answer stays quick."""

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def healthz() -> Json | Response:
    store = health()
    store.examine(up_to=LARGEST_READ_AT_ONCE)
    store.ask_database(db.session.connection())
    return {"ok": True} if store.is_checked else answer([fault("store_unchecked")], 503)
