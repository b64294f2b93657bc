"""A group's evenings: starting one, changing its settings, deleting it, and their seasons."""

from collections.abc import Sequence
from itertools import chain

from flask import make_response, render_template, request, url_for
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from companion.history.season import season_of
from companion.matches.bin import move_evening
from companion.matches.groups import group_keys, new_secret
from companion.rules.faults import Fault, Impossible, Malformed, Refused, fault
from companion.rules.reading import Json, read
from companion.rules.tournament.seating import systems_for
from companion.store.database import db, now
from companion.store.models import Tournament, new_id
from companion.tournaments.listing import evenings_of, page_of_evenings
from companion.tournaments.overview import Overview
from companion.tournaments.starting import (
    USUAL_HANDS,
    NewTournament,
    change_tournament,
    misnamed,
    start_tournament,
    unstored,
)
from companion.web import access
from companion.web.errors import status_of
from companion.web.fields import read_numbers
from companion.web.group_creation import create_visitors_group
from companion.web.history.helpers import id_argument
from companion.web.setup.suggestions import suggested_names
from companion.web.setup.twins import Twins, twins_among
from companion.web.templating import see_other
from companion.web.tournaments import blueprint
from companion.web.tournaments.forms import BETWEEN_NAMES, read_entrants, read_plan, read_terms, rule_choices
from companion.web.tournaments.helpers import act, address, page
from companion.words.language import _
from companion.words.names import together

PAGE = 20
USUAL_PLAN = ("mitchell", "mitchell", "danish")


@blueprint.get("/tournaments")
def index() -> str:
    key = access.require_group("viewer")
    found, after = page_of_evenings(key.group_pk, id_argument("after"), PAGE)
    binned = db.session.scalars(evenings_of(key.group_pk, binned=True).limit(PAGE)).all()
    return render_template("tournaments/index.html", key=key, found=found, after=after, binned=binned)


@blueprint.get("/new/tournament")
def new() -> str:
    """All but the entrants is as it was last time."""
    group_pk = access.group_for_new_match()
    last = _last_evening(group_pk)
    plan = last.plan if last else USUAL_PLAN
    typed = {
        "name": last.name if last else _("Club evening"),
        "game": last.game if last else "",
        "size": "1" if "partners" in plan else "2",
        "hands": str(last.rules["hands"] if last else USUAL_HANDS),
        "rounds": str(len(plan)),
        "nonce": new_secret(),
    }
    return _new_page(group_pk, MultiDict([*typed.items(), *(("system", each) for each in plan)]))


@blueprint.post("/new/tournament")
def start() -> Response:
    group_pk, form, twins = access.group_for_new_match(), request.form, None
    try:
        typed = read_entrants(form.get("entrants", ""))
        twins = twins_among(group_pk, chain(*typed), form)
        opening = _opening(group_pk, [[twins.meant(name) for name in names] for names in typed])
        if twins.are_open:
            return make_response(_new_page(group_pk, form, twins=twins))
        unstored(read(NewTournament, opening))
        own_pk = group_pk or create_visitors_group(form.get("nonce")).pk
        tournament, _new = start_tournament(own_pk, opening)
    except Refused as refusal:
        return make_response(_new_page(group_pk, form, refusal.faults, twins), status_of(refusal))
    response = see_other(address(tournament, "desk"))
    if not group_pk:
        access.remember_key(response, group_keys(own_pk)["owner"].secret)
    return response


def _opening(group_pk: int | None, entrants: list[list[str]]) -> Json:
    form, last = request.form, _last_evening(group_pk, but=request.form.get("id"))
    game, size = form.get("game", ""), 1 if form.get("size") == "1" else 2
    offer = rule_choices(group_pk, last).get(game, {}).get(form.get(f"rules.{game}", ""))
    if offer is None:
        raise Malformed(fault("preset_is_gone", "rules"))
    hands = read_numbers({"hands": form.get("hands", "")})["hands"]
    Impossible.if_any(misnamed(entrants, size))
    opening: Json = {
        "id": form.get("id"),
        "name": form.get("name", ""),
        "game": game,
        "entrants": entrants,
        "rounds": read_plan(form, size == 2),
        "rules": offer[1] | {"hands": hands},
        "draw": "draw" in form,
    }
    if not entrants:
        raise Impossible(fault("too_few_entrants", "entrants", least=4 // size))
    if last and last.game == game:
        opening["terms"] = last.terms if last.rules["hands"] == hands else {}
        # A season that is only a year's number ends with its year.
        opening["season"] = "" if last.season == str(last.started_at.year) else last.season
        opening["season_best"] = last.season_best
    return opening


def _new_page(
    group_pk: int | None,
    typed: "MultiDict[str, str]",
    faults: Sequence[Fault] = (),
    twins: Twins | None = None,
) -> str:
    last = _last_evening(group_pk)
    return render_template(
        "tournaments/new.html",
        id=new_id(),
        typed=typed,
        faults=faults,
        twins=twins,
        between_names=BETWEEN_NAMES,
        last=last,
        last_list=_list_of(Overview(last)) if last else "",
        names=sorted(suggested_names(group_pk, numbered=False), key=str.casefold) if group_pk else [],
        choices=rule_choices(group_pk, last),
        systems=systems_for(2),
    )


def _list_of(evening: Overview) -> str:
    """With nobody twice."""
    own = evening.entry_of
    return "\n".join(
        together(names)
        for number, names in evening.names.items()
        if all(own[name] == number for name in names)
    )


def _last_evening(group_pk: int | None, but: str | None = None) -> Tournament | None:
    """A form that is sent again must not build on the evening that it started itself."""
    latest = db.session.scalars(evenings_of(group_pk).limit(2)) if group_pk else ()
    return next((each for each in latest if each.id != but), None)


@blueprint.get("/tournaments/<id:tournament_id>/settings")
def settings(tournament_id: str) -> str:
    return page("settings", access.open_tournament(tournament_id, "scorer"), systems=systems_for(2))


@blueprint.post("/tournaments/<id:tournament_id>/settings")
def change_settings(tournament_id: str) -> Response:
    tournament, form = access.open_tournament(tournament_id, "scorer"), request.form
    changes = {
        "name": form.get("name", ""),
        "rounds": read_plan(form, "partners" not in tournament.plan, form.getlist("seated")),
        "terms": read_terms(form),
        "season": form.get("season", ""),
    } | read_numbers({"season_best": form.get("season_best", "")})
    return act(tournament, lambda: change_tournament(tournament, changes))


@blueprint.post("/tournaments/<id:tournament_id>/bin")
def delete(tournament_id: str) -> Response:
    move_evening(access.open_tournament(tournament_id, "scorer", binned=True), binned_at=now())
    return see_other(url_for(".index"))


@blueprint.post("/tournaments/<id:tournament_id>/restore")
def restore(tournament_id: str) -> Response:
    tournament = access.open_tournament(tournament_id, "scorer", binned=True)
    move_evening(tournament, binned_at=None)
    return see_other(address(tournament, "desk"))


@blueprint.get("/tournaments/<id:tournament_id>/season")
def season(tournament_id: str) -> str:
    tournament = access.open_tournament(tournament_id, "viewer", in_group=True)
    found = season_of(tournament)
    return page("season", found.latest, season=found)
