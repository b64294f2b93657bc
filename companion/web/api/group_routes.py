"""Making a group."""

from flask import Blueprint

from companion.matches.groups import group_keys
from companion.rules.reading import Json, Shape, read
from companion.web.api.bodies import json_body
from companion.web.group_creation import create_visitors_group

blueprint = Blueprint("groups", __name__)


@blueprint.post("/groups")
def create() -> tuple[Json, int]:
    read(Shape, json_body())
    group = create_visitors_group()
    return {"id": group.id} | {f"{role}_key": key.secret for role, key in group_keys(group.pk).items()}, 201
