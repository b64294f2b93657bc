"""Showing, replacing and printing an evening's codes, and what else is printed."""

from collections.abc import Sequence

from flask import abort, flash, request
from werkzeug import Response

from companion.matches.tv_codes import live_code, make_code, minutes_left
from companion.rules.tournament.seating import entrants_at_table
from companion.store.models import Tournament
from companion.tournaments.codes import EVERYONE, Holder, Kind, code_for, codes_for, replace_code
from companion.tournaments.overview import Overview
from companion.web.access import open_tournament
from companion.web.hosting import hosting
from companion.web.sharing.links import Link, links_to
from companion.web.sharing.tv_routes import tv_address
from companion.web.templating import see_other
from companion.web.tournaments import blueprint
from companion.web.tournaments.helpers import address, page
from companion.words.language import _

CODE = "/tournaments/<id:tournament_id>/codes/<any(evening, table, entrant):kind>/<number:number>"


def links_for(tournament: Tournament, holders: Sequence[Holder]) -> list[list[Link]]:
    """Each code at each of the server's addresses, the best first."""
    return [links_to([key])[key.role] for key in codes_for(tournament, holders)]


@blueprint.get(CODE)
def code(tournament_id: str, kind: Kind, number: int) -> str:
    tournament = open_tournament(tournament_id, "scorer")
    evening = Overview(tournament)
    holder = _holder(evening, kind, number)
    tv_code = live_code(code_for(tournament, holder))
    tv = {"code": tv_code, "minutes": tv_code and minutes_left(tv_code), "tv_address": tv_address()}
    links = links_for(tournament, [holder])[0]
    return page("code", tournament, evening, holder=holder, links=links, tables=_tables(evening), **tv)


@blueprint.post(f"{CODE}/replace")
def replace(tournament_id: str, kind: Kind, number: int) -> Response:
    tournament = open_tournament(tournament_id, "scorer")
    replace_code(tournament, _holder(Overview(tournament), kind, number), request.form.get("seen", ""))
    flash(_("This code is new. The old one no longer works."))
    return see_other(address(tournament, "code", kind=kind, number=number))


@blueprint.post("/tournaments/<id:tournament_id>/tv")
def make_tv_code(tournament_id: str) -> Response:
    tournament = open_tournament(tournament_id, "scorer")
    make_code(tournament.group_pk, lambda: code_for(tournament, EVERYONE))
    return see_other(address(tournament, "code", **EVERYONE._asdict()))


@blueprint.get("/tournaments/<id:tournament_id>/print/<any(seating, slips, cards):what>")
def papers(tournament_id: str, what: str) -> str:
    tournament = open_tournament(tournament_id, "scorer")
    evening = Overview(tournament)
    holders = {
        "seating": [EVERYONE],
        "slips": [Holder("table", number) for number in _tables(evening)],
        "cards": [Holder("entrant", number) for number in evening.here],
    }[what]
    links = [each[0] for each in links_for(tournament, holders)] if hosting().has_links else []
    return page("print", tournament, evening, what=what, holders=holders, links=links)


def _tables(evening: Overview) -> range:
    """With the incomplete one, which a late entry may fill."""
    needed = -(-len(evening.names) // entrants_at_table(evening.plan[0]))
    return range(1, max([needed, *(table.number for each in evening.rounds for table in each.tables)]) + 1)


def _holder(evening: Overview, kind: Kind, number: int) -> Holder:
    known = kind == "evening" or number in (_tables(evening) if kind == "table" else evening.names)
    if not (known and hosting().has_links):
        abort(404)
    return EVERYONE if kind == "evening" else Holder(kind, number)
