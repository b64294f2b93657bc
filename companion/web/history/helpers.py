"""What this feature's views and templates share."""

from flask import request

from companion.matches.starting import ID_PATTERN
from companion.web.history import blueprint, wording
from companion.web.history.dates import day_element, time_element


@blueprint.context_processor
def words() -> dict[str, object]:
    return {"when": time_element, "day": day_element, "say": wording}


def id_argument(name: str) -> str | None:
    """What can't be an id never reaches the database."""
    given = request.args.get(name, "")
    return given if ID_PATTERN.fullmatch(given) else None
