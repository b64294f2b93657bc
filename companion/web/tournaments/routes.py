"""What everyone at an evening can open, and what a table does on its scorepad."""

from flask import g, redirect, request
from werkzeug import Response

from companion.matches.changing import change_match
from companion.matches.refusals import Unknown
from companion.rules.faults import fault
from companion.store.models import Tournament
from companion.tournaments.overview import Overview
from companion.tournaments.results import confirm_results
from companion.transfer.csv_file.standings import standings_csv
from companion.web.access import open_match, open_tournament, require_standings, require_to_confirm
from companion.web.scorepad.rendering import pad_or_redirect
from companion.web.tournaments import blueprint
from companion.web.tournaments.helpers import address, is_hidden, page, tournament_of

WHO_AM_I = "companion_entrant"
"""A cookie: the evening and the entrant whose page this phone last opened."""


@blueprint.get("/tournaments/<id:tournament_id>")
def show(tournament_id: str) -> Response:
    """Leads each to their own screen."""
    tournament = open_tournament(tournament_id, "viewer")
    if g.grant.organises:
        return redirect(address(tournament, "desk"))
    entrant = _own_entrant(tournament)
    return redirect(
        address(tournament, "player", entrant=entrant) if entrant else address(tournament, "find")
    )


def _own_entrant(tournament: Tournament) -> int | None:
    numbers = range(1, len(tournament.entrants) + 1)
    chosen = [number for number in numbers if request.cookies.get(WHO_AM_I) == f"{tournament.id}.{number}"]
    return next(iter([number for kind, number in g.grant.codes if kind == "entrant"] + chosen), None)


@blueprint.get("/tournaments/<id:tournament_id>/standings")
def standings(tournament_id: str) -> str:
    tournament = open_tournament(tournament_id, "viewer")
    evening = Overview(tournament)
    return page("standings", tournament, evening, may_see=g.grant.sees_standings(is_hidden(evening)))


@blueprint.get("/tournaments/<id:tournament_id>/standings.csv")
def standings_file(tournament_id: str) -> Response:
    tournament = open_tournament(tournament_id, "viewer")
    evening = Overview(tournament)
    require_standings(is_hidden(evening))
    response = Response(standings_csv(evening), mimetype="text/csv")
    name = f"standings-{tournament.started_at:%Y-%m-%d}.csv"
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@blueprint.post("/matches/<id:match_id>/finish")
def finish(match_id: str) -> Response:
    """The hand that was in play when time was called is saved."""
    match = open_match(match_id, "scorer")
    change_match(match, {"state": "ended"})
    return pad_or_redirect(match)


@blueprint.post("/matches/<id:match_id>/confirm")
def confirm(match_id: str) -> Response:
    match = open_match(match_id, "scorer")
    if match.place is None:
        raise Unknown(fault("no_such_evening"))
    require_to_confirm(match.place)
    # The right to confirm was judged on the version that is loaded, and holds for no other.
    seen = match.version if request.form.get("version", type=int) == match.version else 0
    confirm_results(tournament_of(match), match.place.round, {match.place.table: seen})
    return pad_or_redirect(open_match(match_id, "viewer"))
