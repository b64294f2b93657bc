"""For monitors: does the database answer?"""

from flask import Blueprint
from sqlalchemy import select

from companion.rules.reading import Json
from companion.store.database import db
from companion.store.models import Setting

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def healthz() -> Json:
    db.session.scalar(select(Setting.name).limit(1))
    return {"ok": True}
