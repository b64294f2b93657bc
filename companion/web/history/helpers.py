"""What this feature's views and templates share."""

from flask import request

from companion.history.tonight import Tally, tally
from companion.matches.starting import ID_PATTERN
from companion.store.models import Match
from companion.web.access import presented_secrets
from companion.web.history import blueprint, wording
from companion.web.history.dates import time_element


@blueprint.app_template_global()
def tonight(match: Match) -> Tally:
    return tally(match, presented_secrets())


@blueprint.context_processor
def words() -> dict[str, object]:
    return {"when": time_element, "say": wording}


def id_argument(name: str) -> str | None:
    """What can't be an id never reaches the database."""
    given = request.args.get(name, "")
    return given if ID_PATTERN.fullmatch(given) else None
