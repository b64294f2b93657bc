"""The new-match screen, and its like for a result and a starting tally."""

import re
from typing import NamedTuple

from flask import flash, g, redirect, render_template, request, url_for
from markupsafe import Markup
from werkzeug import Response

from companion.history.rivalry import usual_table
from companion.matches.groups import group_keys
from companion.matches.presets import MOST_PRESETS, delete_preset, save_preset
from companion.matches.rematches import current_match_for
from companion.rules.faults import Refused, fault
from companion.rules.scorer import GAMES
from companion.store.database import writing
from companion.store.models import Match, new_id
from companion.web import access
from companion.web.group_creation import create_visitors_group
from companion.web.history.dates import today
from companion.web.setup import blueprint
from companion.web.setup.forms import Texts, as_shown, form_page
from companion.web.setup.game_form import GameForm
from companion.web.setup.namesakes import Namesakes, unconfirmed_namesakes
from companion.web.setup.new_match_form import NewMatchForm
from companion.web.setup.preset_choices import OWN
from companion.web.setup.resubmission import Again, is_unplayed, start_unless_resubmitted
from companion.web.setup.suggestions import names_to_type, suggested_names
from companion.web.templating import see_other
from companion.words.language import _

_FORM_ID = re.compile("[0-9a-f]{16}")
_AGAIN: dict[str, Again] = {"another": "another", "replace": "replace"}


class GuestsMatch(NamedTuple):
    match: Match
    may_score: bool


@blueprint.get("/new", defaults={"kind": "match"})
@blueprint.get("/new/<any(result, tally):kind>")
def new(kind: str) -> Response:
    group_pk = access.group_for_new_match()
    if not _FORM_ID.fullmatch(request.args.get("id", "")):
        return redirect(url_for(".new", kind=kind, game=request.args.get("game"), id=new_id()))
    typed = {"game": request.args.get("game", "")}
    if kind != "match":
        typed |= {"day": today().isoformat()} | _usual_seats(group_pk)
    return _page(NewMatchForm(group_pk, typed, kind))


@blueprint.get("/new/<any(rules, deal):part>")
def refresh(part: str) -> str:
    """What follows from a preset or from the decks. The names are no part of it, so none is overwritten."""
    form = NewMatchForm(access.group_for_new_match(), request.args)
    return render_template("setup/_refresh.html", form=form, part=part, faults=[])


@blueprint.get("/new/games.css")
def stylesheet() -> Response:
    """The rules that show the chosen game's part of the form. They name each game, so they are not a file."""
    games = [GameForm(game, None, {}) for game in GAMES]
    return Response(render_template("setup/games.css", games=games), mimetype="text/css")


@blueprint.post("/new", defaults={"kind": "match"})
@blueprint.post("/new/<any(result, tally):kind>")
def submit(kind: str) -> Response:
    form = NewMatchForm(access.group_for_new_match(), request.form, kind)
    if not _FORM_ID.fullmatch(request.args.get("id", "")):
        raise Refused(fault("bad_request"))
    try:
        match request.form.get("action", "start"):
            case "show":
                return _page(form)
            case "save":
                return _save_preset(form)
            case "delete":
                return _delete_preset(form)
            case action:
                return _start(form, _AGAIN.get(action))
    except Refused as refusal:
        return _page(form, form.placed(refusal))


def _usual_seats(group_pk: int | None) -> Texts:
    usual = usual_table(group_pk) if group_pk else None
    if not usual:
        return {}
    match = usual.match
    names = {f"name.{place}": name for place, name in enumerate(names_to_type(match))}
    return names | {"game": match.game, f"{match.game}.players": str(match.table.seats)}


def _guests_match() -> GuestsMatch | None:
    """Someone who holds only a table's key more likely means its next match than a group of their own."""
    for key in access.held_keys():
        if match := current_match_for(key):
            return GuestsMatch(match, access.may_score_series(key))
    return None


def _start(form: NewMatchForm, again: Again | None) -> Response:
    opening, preferred = form.opening()
    if (namesakes := unconfirmed_namesakes(form.names)) or form.twins.are_open:
        return _page(form, namesakes=namesakes)
    group_pk = _group_for(form)
    with writing():
        if _preset_name(form).strip():
            save_preset(group_pk, form.chosen.game, _preset_name(form), form.chosen.as_preset())
        match = start_unless_resubmitted(group_pk, request.args["id"], opening, preferred, again)
    if match:
        response = see_other(url_for("scorepad.show", match_id=match.id))
    else:
        response = _page(NewMatchForm(group_pk, form.typed, form.kind), asks=True)
        response.status_code = 409
    if not form.group_pk:
        _make_owner(response, group_pk)
        flash(_link_to_keep())
    return response


def _group_for(form: NewMatchForm) -> int:
    if form.group_pk:
        return form.group_pk
    group = create_visitors_group(form.nonce)
    g.group_id = group.id
    return group.pk


def _make_owner(response: Response, group_pk: int) -> None:
    access.remember_key(response, group_keys(group_pk)["owner"].secret)


def _link_to_keep() -> Markup:
    offer = _("Keep your group's link, to find these matches on another phone.")
    return Markup('<a href="{}">{}</a>').format(url_for("sharing.group"), offer)


def _preset_name(form: NewMatchForm) -> str:
    return form.typed.get(f"{form.chosen.game}.preset_name", "")


def _save_preset(form: NewMatchForm) -> Response:
    game, rules = form.chosen.game, form.chosen.as_preset()
    group_pk = _group_for(form)
    preset = save_preset(group_pk, game, _preset_name(form), rules)
    stored = (f"{game}.rules.", f"{game}.shown", f"{game}.preset_name")
    rest = {name: text for name, text in form.typed.items() if not name.startswith(stored)}
    saved = NewMatchForm(group_pk, rest | {f"{game}.choice": OWN + preset.name})
    done = _("“%(name)s” is saved.", name=preset.name)
    if form.group_pk:
        return _page(saved, done=done)
    response = _page(saved, done=Markup(" ").join([done, _link_to_keep()]))
    _make_owner(response, group_pk)
    return response


def _delete_preset(form: NewMatchForm) -> Response:
    """Its values stay in the fields, so that a slip can be mended by saving them again."""
    group_pk, game = form.group_pk or access.require_group("scorer").group_pk, form.chosen.game
    choice = as_shown(form.typed, f"{game}.shown").get("choice", "")
    if not choice.startswith(OWN):
        return _page(form)
    name = choice.removeprefix(OWN)
    delete_preset(group_pk, game, name)
    done = _("“%(name)s” is deleted. Matches played with it keep their rules.", name=name)
    return _page(NewMatchForm(group_pk, form.typed), done=done)


def _page(
    form: NewMatchForm,
    refusal: Refused | None = None,
    asks: bool = False,
    done: str = "",
    namesakes: Namesakes | None = None,
) -> Response:
    earlier = form.earlier
    return form_page(
        "setup/new.html" if form.kind == "match" else "setup/new_result.html",
        refusal,
        form=form,
        table=None if form.group_pk else _guests_match(),
        suggestions=suggested_names(form.group_pk) if form.group_pk else {},
        earlier=earlier,
        replaceable=earlier and is_unplayed(earlier),
        asks=asks,
        done=done,
        namesakes=namesakes,
        twins=form.twins,
        most_presets=MOST_PRESETS,
    )
