"""Club evenings."""

from flask import Blueprint, request, url_for

from companion.matches.starting import ID_PATTERN
from companion.rules.reading import Json, Positive, Shape, read
from companion.store.models import Tournament
from companion.tournaments.documents import tournament_document, tournament_summary
from companion.tournaments.listing import page_of_evenings
from companion.tournaments.overview import Overview
from companion.tournaments.results import set_result
from companion.tournaments.rounds import seat_round
from companion.tournaments.starting import start_tournament
from companion.web.access import open_tournament, require_group
from companion.web.api.bodies import json_body

PAGE = 50

blueprint = Blueprint("tournaments", __name__)


class NewRound(Shape, defer_build=True):
    number: Positive


@blueprint.post("/tournaments")
def create() -> tuple[Json, int, dict[str, str]]:
    tournament, new = start_tournament(require_group("scorer").group_pk, json_body())
    location = url_for(".show", tournament_id=tournament.id)
    return _document(tournament), 201 if new else 200, {"Location": location}


@blueprint.get("/tournaments")
def index() -> Json:
    group_pk, after = require_group("viewer").group_pk, request.args.get("after")
    found, last = page_of_evenings(group_pk, after if not after or ID_PATTERN.fullmatch(after) else "", PAGE)
    return {
        "tournaments": [tournament_summary(each, Overview(each)) for each in found],
        "next": url_for(".index", after=last) if last else None,
    }


@blueprint.get("/tournaments/<id:tournament_id>")
def show(tournament_id: str) -> Json:
    return _document(open_tournament(tournament_id, "viewer", in_group=True))


@blueprint.post("/tournaments/<id:tournament_id>/rounds")
def seat(tournament_id: str) -> tuple[Json, int]:
    tournament = open_tournament(tournament_id, "scorer")
    new = seat_round(tournament, read(NewRound, json_body()).number)
    return _document(tournament), 201 if new else 200


@blueprint.put("/tournaments/<id:tournament_id>/rounds/<number:round>/tables/<number:table>/result")
def result(tournament_id: str, round: int, table: int) -> Json:
    tournament = open_tournament(tournament_id, "scorer")
    set_result(tournament, round, table, json_body())
    return _document(tournament)


def _document(tournament: Tournament) -> Json:
    return tournament_document(tournament, Overview(tournament))
