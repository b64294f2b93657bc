"""The organiser's commands: rounds, results and entrants."""

from typing import Literal

from flask import flash, request
from werkzeug import Response

from companion.rules.faults import Malformed, fault
from companion.store.models import Tournament
from companion.tournaments import entrants, results, rounds
from companion.tournaments.overview import Overview, rules_of
from companion.web.access import open_tournament
from companion.web.fields import read_numbers
from companion.web.setup.suggestions import suggested_names
from companion.web.templating import see_other
from companion.web.tournaments import blueprint
from companion.web.tournaments.forms import read_totals
from companion.web.tournaments.helpers import act, address, page
from companion.words.language import _
from companion.words.names import number, together

EVENING = "/tournaments/<id:tournament_id>"
ROUND = f"{EVENING}/rounds/<number:round>"
TABLE = f"{ROUND}/tables/<number:table>"
ENTRANT = f"{EVENING}/entrants/<number:entrant>"


@blueprint.post(f"{ROUND}/seat")
def seat(tournament_id: str, round: int) -> Response:
    tournament = open_tournament(tournament_id, "scorer")
    return act(tournament, lambda: rounds.seat_round(tournament, round))


@blueprint.post(f"{ROUND}/take-back")
def take_back(tournament_id: str, round: int) -> Response:
    tournament = open_tournament(tournament_id, "scorer")
    return act(tournament, lambda: rounds.take_back_round(tournament, round))


@blueprint.post(f"{ROUND}/clock/<any(call, restart, extend):action>")
def clock(tournament_id: str, round: int, action: rounds.ClockAction) -> Response:
    tournament = open_tournament(tournament_id, "scorer")
    return act(tournament, lambda: rounds.set_clock(tournament, round, action))


@blueprint.get(f"{ROUND}/swap")
def seats(tournament_id: str, round: int) -> str:
    tournament = open_tournament(tournament_id, "scorer")
    evening = Overview(tournament)
    return page("swap", tournament, evening, round=evening.round(round))


@blueprint.post(f"{ROUND}/swap")
def swap(tournament_id: str, round: int) -> Response:
    tournament, chosen = open_tournament(tournament_id, "scorer"), request.form.getlist("entrant", type=int)
    if len(chosen) != 2:
        raise Malformed(fault("swap_needs_two"))
    return act(tournament, lambda: rounds.swap_seats(tournament, round, *chosen))


@blueprint.post(f"{ROUND}/confirm")
def confirm_all(tournament_id: str, round: int) -> Response:
    tournament, form = open_tournament(tournament_id, "scorer"), request.form
    seen = dict(zip(form.getlist("table", type=int), form.getlist("version", type=int), strict=False))
    return act(tournament, lambda: results.confirm_results(tournament, round, seen))


@blueprint.get(TABLE)
def slip(tournament_id: str, round: int, table: int) -> str:
    tournament = open_tournament(tournament_id, "scorer")
    evening = Overview(tournament)
    # These come back from `save_slip`, to be looked at again.
    doubted = read_totals(request.args) if "totals.0" in request.args else None
    return page("slip", tournament, evening, table=evening.table(round, table), doubted=doubted)


@blueprint.post(f"{TABLE}/result")
def save_slip(tournament_id: str, round: int, table: int) -> Response:
    tournament, totals = open_tournament(tournament_id, "scorer"), read_totals(request.form)
    evening = Overview(tournament)
    before = evening.table(round, table)
    corrects = before.is_over and before.so_far != totals
    is_seen = totals == before.so_far or str(totals) == request.form.get("doubted")
    if not is_seen and any(map(rules_of(tournament).is_unlikely_round, totals)):
        typed = {f"totals.{side}": total for side, total in enumerate(totals)}
        return see_other(address(tournament, "slip", round=round, table=table, **typed))

    def save() -> None:
        results.set_result(tournament, round, table, {"totals": totals})
        if corrects:
            was = " – ".join(map(number, before.so_far))
            flash(_("Table %(number)s is corrected. It was %(totals)s.", number=table, totals=was))
            if round < len(evening.rounds):
                flash(_("The standings follow. Later rounds stay as they were seated."))

    # A message is at the top of the desk.
    return act(tournament, save, _anchor=None if corrects else f"table-{table}")


@blueprint.post(f"{TABLE}/absent")
def absent(tournament_id: str, round: int, table: int) -> Response:
    tournament, entrant = open_tournament(tournament_id, "scorer"), request.form.get("entrant", 0, type=int)
    return act(tournament, lambda: results.mark_absent(tournament, round, table, entrant))


@blueprint.post(f"{TABLE}/reopen")
def reopen(tournament_id: str, round: int, table: int) -> Response:
    tournament = open_tournament(tournament_id, "scorer")
    return act(tournament, lambda: results.reopen_table(tournament, round, table))


@blueprint.get(f"{EVENING}/entrants")
def field(tournament_id: str) -> str:
    tournament = open_tournament(tournament_id, "scorer")
    evening, known = Overview(tournament), suggested_names(tournament.group_pk, numbered=False)
    return page("entrants", tournament, evening, waiting=entrants.waiting_for_one(evening), known=known)


@blueprint.post(f"{EVENING}/entrants")
def enter_late(tournament_id: str) -> Response:
    tournament, form = open_tournament(tournament_id, "scorer"), request.form
    names, play_now = form.getlist("name"), "play_now" in form
    done = act(tournament, lambda: entrants.add_entrant(tournament, names, play_now=play_now))
    _tell_of(tournament, len(tournament.entrants))
    return done


@blueprint.get(f"{ENTRANT}/edit")
def edit_entrant(tournament_id: str, entrant: int) -> str:
    tournament = open_tournament(tournament_id, "scorer")
    evening, known = Overview(tournament), suggested_names(tournament.group_pk, numbered=False)
    return page("entrant", tournament, evening, entrant=entrant, names=evening.entrant(entrant), known=known)


@blueprint.post(f"{ENTRANT}/names")
def substitute(tournament_id: str, entrant: int) -> Response:
    tournament = open_tournament(tournament_id, "scorer")
    done = act(tournament, lambda: entrants.substitute(tournament, entrant, request.form.getlist("name")))
    _tell_of(tournament, entrant)
    return done


@blueprint.post(f"{ENTRANT}/<any(leave, return):way>")
def come_or_go(tournament_id: str, entrant: int, way: Literal["leave", "return"]) -> Response:
    tournament = open_tournament(tournament_id, "scorer")
    done = act(tournament, lambda: entrants.set_left(tournament, entrant, way == "leave"))
    _tell_of(tournament, entrant)
    return done


def _tell_of(tournament: Tournament, entrant: int) -> None:
    """Between rounds, the desk's tables show nothing of such a change."""
    entry = tournament.entrants[entrant - 1]
    names = together(entry["names"])
    if entry["left"]:
        flash(_("%(names)s: gone home.", names=names))
    else:
        flash(_("%(names)s: entered as number %(number)s.", names=names, number=entrant))


@blueprint.post(f"{ENTRANT}/penalties/<any(add, remove):action>")
def penalise(tournament_id: str, entrant: int, action: Literal["add", "remove"]) -> Response:
    tournament, form = open_tournament(tournament_id, "scorer"), request.form
    points = read_numbers({name: form.get(name, "") for name in ("victory_points", "match_points")})
    # The key says "off", so −100 is 100 off and no bonus.
    off = {name: abs(each or 0) if action == "add" else each or 0 for name, each in points.items()}
    penalty = {"entrant": entrant, "note": form.get("note", "")} | off
    command = entrants.add_penalty if action == "add" else entrants.remove_penalty
    return act(tournament, lambda: command(tournament, penalty), "edit_entrant", entrant=entrant)
