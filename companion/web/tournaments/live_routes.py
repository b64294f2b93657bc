"""The three screens that keep themselves up to date: the desk, a player's page and the room's."""

from datetime import datetime, timedelta
from functools import lru_cache

from flask import abort, make_response, request
from werkzeug import Response

from companion.store.database import db, now
from companion.store.models import Tournament
from companion.tournaments.codes import EVERYONE
from companion.tournaments.overview import Overview, mark_of_evening
from companion.web.access import open_tournament
from companion.web.cookies import set_cookie
from companion.web.hosting import hosting
from companion.web.scorepad.rendering import versioned
from companion.web.tournaments import blueprint
from companion.web.tournaments.code_routes import links_for
from companion.web.tournaments.helpers import page
from companion.web.tournaments.routes import WHO_AM_I

TIME_TO_SIT_DOWN = timedelta(minutes=3)
ONE_NIGHT = 24 * 3600


@blueprint.get("/tournaments/<id:tournament_id>/desk")
def desk(tournament_id: str) -> str:
    tournament = open_tournament(tournament_id, "scorer")
    return _screen("desk", tournament, "desk", request.args.get("round", 0, type=int))


@blueprint.get("/tournaments/<id:tournament_id>/entrants/<number:entrant>")
def player(tournament_id: str, entrant: int) -> Response:
    tournament = open_tournament(tournament_id, "viewer")
    response = make_response(_screen("player", tournament, "player", entrant))
    set_cookie(response, WHO_AM_I, f"{tournament.id}.{entrant}", ONE_NIGHT)
    return response


@blueprint.get("/tournaments/<id:tournament_id>/room")
def room(tournament_id: str) -> str:
    return _screen("room", open_tournament(tournament_id, "viewer"), "room", 0)


@blueprint.get("/tournaments/<id:tournament_id>/news")
def news(tournament_id: str) -> Response:
    """Empty while nothing is new. `view` is a screen, and a round's or entrant's number."""
    view, _, number = request.args.get("view", "room").partition(".")
    tournament = open_tournament(tournament_id, "scorer" if view == "desk" else "viewer")
    if view not in ("desk", "player", "room") or not (
        number == "" or (number.isdecimal() and len(number) < 5)
    ):
        abort(404)
    is_new = request.args.get("mark") != _mark(tournament, view)
    return versioned(
        _screen(f"_{view}", tournament, view, int(number or 0)) if is_new else "", tournament.version
    )


def _screen(template: str, tournament: Tournament, view: str, number: int) -> str:
    """The mark is read first, so that a change which comes in between is shown again and never missed."""
    mark = _mark(tournament, view)
    live = {"mark": mark, "view": f"{view}.{number}"}
    if view == "player":
        evening = _shared_overview(tournament.pk, mark)
        evening.entrant(number)
        return page(template, tournament, evening, entrant=number, **live)
    evening = Overview(tournament)
    if view == "desk":
        asked = evening.rounds[number - 1] if 0 < number <= len(evening.rounds) else None
        return page(template, tournament, evening, round=asked or evening.current, **live)
    link = links_for(tournament, [EVERYONE])[0][0] if hosting().has_links else None
    return page(template, tournament, evening, stage=_stage(tournament, evening), link=link, **live)


@lru_cache(maxsize=8)
def _shared_overview(tournament_pk: int, mark: str) -> Overview:
    """Each result sends every player's phone for the standings. The mark is the store's, so none is stale."""
    return Overview(db.session.get_one(Tournament, tournament_pk))


def _mark(tournament: Tournament, view: str) -> str:
    mark = mark_of_evening(tournament, with_hands=view != "player")
    return f"{mark}-seating" if view == "room" and _is_just_seated(tournament) else mark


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
