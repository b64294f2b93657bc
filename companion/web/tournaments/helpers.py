"""What this feature's views and templates share."""

import hashlib
from collections.abc import Callable
from datetime import datetime
from typing import Any

from flask import render_template, request, url_for
from sqlalchemy import Row, bindparam, select
from werkzeug import Response

from companion.rules.faults import Malformed, fault
from companion.store.database import db, now
from companion.store.models import Match, Tournament, new_id
from companion.tournaments.documents import victory_points_at
from companion.tournaments.editing import act_once
from companion.tournaments.overview import Overview
from companion.web.history.dates import time_element
from companion.web.templating import see_other
from companion.web.tournaments import blueprint
from companion.words import tournaments as words

_CLOCK = select(Tournament.id, Tournament.ends_at, Tournament.time_called).filter_by(pk=bindparam("pk"))

blueprint.record_once(lambda state: state.app.jinja_env.globals.update(club=words))
blueprint.add_app_template_global(Overview, "overview_of")
blueprint.add_app_template_global(victory_points_at)


@blueprint.app_template_global()
def tournament_of(match: Match) -> Tournament:
    return db.session.get_one(Tournament, match.tournament_pk)


@blueprint.app_template_global()
def evening_of(match: Match) -> Row[str, datetime | None, bool]:
    """Only what a scorepad shows of it, since a large field is slow to read."""
    return db.session.connection().execute(_CLOCK, {"pk": match.tournament_pk}).one()


@blueprint.app_template_global()
def seconds_left(tournament: Tournament) -> int:
    return max(0, round((tournament.ends_at - now()).total_seconds())) if tournament.ends_at else 0


@blueprint.app_template_filter()
def entrant_name(entrant: int, evening: Overview) -> str:
    return words.who(evening, entrant)


@blueprint.context_processor
def for_templates() -> dict[str, object]:
    return {"when": time_element}


def address(tournament: Tournament, endpoint: str, **values: Any) -> str:
    return url_for(f"tournaments.{endpoint}", tournament_id=tournament.id, **values)


def page(template: str, tournament: Tournament, evening: Overview | None = None, **values: object) -> str:
    """Its forms carry `once`, and it links to the evening's other pages with `to`."""
    evening = evening or Overview(tournament)
    return render_template(
        f"tournaments/{template}.html",
        tournament=tournament,
        evening=evening,
        is_hidden=is_hidden(evening),
        once=new_id(),
        to=lambda endpoint, **more: address(tournament, endpoint, **more),
        **values,
    )


def is_hidden(evening: Overview) -> bool:
    """Whether the standings are kept from the players and the room."""
    return evening.terms.hide_standings and evening.state != "finished"


def act(tournament: Tournament, command: Callable[[], object], then: str = "desk", **values: Any) -> Response:
    """Run a form's command, unless this very form was sent before, and go on to a page."""
    sent = repr([request.path, *request.form.items(multi=True)]).encode()
    if "once" not in request.form:
        raise Malformed(fault("page_too_old"))
    act_once(tournament, hashlib.blake2s(sent, digest_size=8).hexdigest(), command)
    return see_other(address(tournament, then, **values))
