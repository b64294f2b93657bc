"""The screens that keep themselves up to date: the desk, the list of names, a player's page and the room."""

import re
from datetime import datetime, timedelta
from functools import lru_cache

from flask import abort, g, make_response, render_template, request
from markupsafe import Markup
from werkzeug import Response

from companion.matches.retries import fingerprint
from companion.store.database import db, now
from companion.store.models import Tournament, new_id
from companion.tournaments.codes import EVERYONE
from companion.tournaments.documents import victory_points_at
from companion.tournaments.overview import ClubTable, Overview
from companion.web.access import open_tournament
from companion.web.caching import app_cache
from companion.web.cookies import set_cookie
from companion.web.hosting import hosting
from companion.web.tournaments import blueprint
from companion.web.tournaments.code_routes import links_for
from companion.web.tournaments.helpers import address, page
from companion.web.tournaments.polling import position_of
from companion.web.tournaments.routes import WHO_AM_I

_VIEW = re.compile(r"(desk|find|player|room)\.([0-9]{1,4})")
TIME_TO_SIT_DOWN = timedelta(minutes=3)
ONE_NIGHT = 24 * 3600
MOST_DESK_LINES = 2000
PAST_SEATING = "room.1"
"""The view of a room that waits for results alone. Only a round's first hand changes what it shows."""


@blueprint.get("/tournaments/<id:tournament_id>/desk")
def desk(tournament_id: str) -> str:
    return _screen(tournament_id, "desk", request.args.get("round", 0, type=int))


@blueprint.get("/tournaments/<id:tournament_id>/find")
def find(tournament_id: str) -> str:
    return _screen(tournament_id, "find", 0)


@blueprint.get("/tournaments/<id:tournament_id>/entrants/<number:entrant>")
def player(tournament_id: str, entrant: int) -> Response:
    response = make_response(_screen(tournament_id, "player", entrant))
    set_cookie(response, WHO_AM_I, f"{tournament_id}.{entrant}", ONE_NIGHT)
    return response


@blueprint.get("/tournaments/<id:tournament_id>/room")
def room(tournament_id: str) -> str:
    return _screen(tournament_id, "room", 0)


@blueprint.get("/tournaments/<id:tournament_id>/news")
def news(tournament_id: str) -> Response:
    """Empty while nothing is new. `view` is a screen, and a round's or an entrant's number."""
    asked = _VIEW.fullmatch(request.args.get("view", "room.0")) or abort(404)
    return make_response(_screen(tournament_id, asked[1], int(asked[2]), request.args.get("mark", "")))


def _screen(tournament_id: str, view: str, number: int, seen: str | None = None) -> str:
    """The whole page, or for a phone that has `seen` a mark, the part that changes."""
    # This is read first, so that a change which comes in between is shown again and never missed.
    with_hands = view in ("desk", "room") and f"{view}.{number}" != PAST_SEATING
    position = position_of(tournament_id, with_hands=with_hands)
    tournament = open_tournament(tournament_id, "scorer" if view == "desk" else "viewer")
    stored = next((tuple(row[1:]) for row in position.rows if row.pk == tournament.pk), (new_id(),))
    mark = fingerprint([stored, view == "room" and _is_just_seated(tournament)])
    if mark == seen:
        # The room also moves on with the time.
        if view != "room":
            position.offer()
        return ""
    template, live = view if seen is None else f"_{view}", {"mark": mark, "view": f"{view}.{number}"}
    if view == "find":
        return page(template, tournament, _shared_overview(tournament.pk, stored), **live)
    if view == "player":
        evening = _shared_overview(tournament.pk, stored)
        evening.entrant(number)
        return page(template, tournament, evening, entrant=number, **live)
    evening = Overview(tournament)
    if view == "desk":
        asked = evening.rounds[number - 1] if 0 < number <= len(evening.rounds) else None
        return page(template, tournament, evening, round=asked or evening.current, **live)
    link = links_for(tournament, [EVERYONE])[0][0] if hosting().has_links else None
    stage = _stage(tournament, evening)
    live["view"] = "room.0" if stage == "seating" else PAST_SEATING
    return page(template, tournament, evening, stage=stage, link=link, **live)


@lru_cache(maxsize=8)
def _shared_overview(tournament_pk: int, position: tuple[object, ...]) -> Overview:
    """Each result sends every player's phone for the standings. A change gives a new `position`."""
    return Overview(db.session.get_one(Tournament, tournament_pk))


@blueprint.app_template_global()
def desk_line(tournament: Tournament, evening: Overview, table: ClubTable) -> Markup:
    """Each hand in the hall redraws the desk, though it changes one line. The others are kept."""
    drawn: dict[str, Markup] = app_cache("desk lines", MOST_DESK_LINES)
    shared = victory_points_at(evening, table)
    key = repr([g.language, request.script_root, tournament.id, table, shared])
    line = drawn.get(key)
    if line is None:
        slip = address(tournament, "slip", round=table.place.round, table=table.number)
        line = Markup(render_template("tournaments/_desk_line.html", table=table, shared=shared, slip=slip))
        drawn[key] = line
    return line


def _is_just_seated(tournament: Tournament) -> bool:
    seated_at = (datetime.fromisoformat(round["seated_at"]) for round in tournament.rounds[-1:])
    return any(now() - instant < TIME_TO_SIT_DOWN for instant in seated_at)


def _stage(tournament: Tournament, evening: Overview) -> str:
    if evening.current is None:
        return "entrants"
    if evening.current.is_complete:
        return "podium" if evening.state == "finished" else "standings"
    is_under_way = evening.current.is_begun or tournament.time_called
    return "seating" if _is_just_seated(tournament) and not is_under_way else "clock"
