"""A match's menu, and the small changes that it leads to."""

from collections.abc import Callable
from itertools import chain

from flask import g, render_template, request, url_for
from werkzeug import Response

from companion.matches.changing import change_match
from companion.matches.scoring import scorer_of
from companion.rules.faults import Malformed, Refused, fault
from companion.rules.reading import Json
from companion.store.models import Match
from companion.web.access import open_match, open_match_to_set_up
from companion.web.setup import blueprint
from companion.web.setup.forms import Texts, as_shown, form_page, score_texts, start_scores
from companion.web.setup.namesakes import unconfirmed_namesakes
from companion.web.setup.result_fields import read_day, read_result, read_tally, result_texts
from companion.web.setup.suggestions import suggested_names
from companion.web.setup.twins import twins_among
from companion.web.templating import see_other
from companion.words.settings import differences, match_length


@blueprint.get("/matches/<id:match_id>/options")
def options(match_id: str) -> str:
    match = open_match(match_id, "viewer")
    rules = scorer_of(match).rules
    return render_template(
        "setup/options.html",
        match=match,
        rules=rules,
        length=match_length(rules),
        differences=differences(scorer_of(match)),
    )


@blueprint.route("/matches/<id:match_id>/options/names", methods=["GET", "POST"])
def rename(match_id: str) -> Response:
    match = open_match_to_set_up(match_id)
    now = {
        f"sides.{side}.{player}": name
        for side, names in enumerate(match.sides)
        for player, name in enumerate(names)
    }
    typed, refusal, namesakes, twins = now, None, None, None
    if request.method == "POST":
        typed = _with_edits(now)
        twins = twins_among(_group_in_sight(match), typed.values(), request.form, match.sides)
        sides = [
            [twins.meant(typed[f"sides.{side}.{player}"]) for player in range(match.table.side_size)]
            for side in range(match.table.sides)
        ]
        namesakes = unconfirmed_namesakes(chain(*sides), before=match.sides)
        try:
            if not namesakes and not twins.are_open:
                change_match(match, {"sides": sides})
                return to_scorepad(match)
        except Refused as refused:
            refusal = refused
    return form_page(
        "setup/names.html",
        refusal,
        match=match,
        typed=typed,
        shown=now,
        suggestions=_suggestions(match),
        namesakes=namesakes,
        twins=twins,
    )


@blueprint.route("/matches/<id:match_id>/options/replace", methods=["GET", "POST"])
def replace_player(match_id: str) -> Response:
    match = open_match_to_set_up(match_id)
    typed, refusal = request.form, None
    name = typed.get("replace.name", "")
    twins = twins_among(_group_in_sight(match), [name], typed, match.sides)
    if request.method == "POST" and not twins.are_open:
        try:
            if (seat := typed.get("seat", type=int)) is None:
                raise Malformed(fault("nobody_leaves", "replace.seat"))
            change_match(match, {"replace": {"seat": seat, "name": twins.meant(name)}})
            return to_scorepad(match)
        except Refused as refused:
            refusal = refused
    others = {name: hint for name, hint in _suggestions(match).items() if name not in chain(*match.sides)}
    return form_page("setup/replace.html", refusal, match=match, typed=typed, suggestions=others, twins=twins)


@blueprint.route("/matches/<id:match_id>/options/result", methods=["GET", "POST"])
def correct_result(match_id: str) -> Response:
    match = open_match_to_set_up(match_id)
    if match.result is None:
        return to_scorepad(match)

    def changes(typed: Texts) -> Json:
        if match.wins:
            return read_tally(typed, match.table.sides)
        return read_result(typed, match.table.sides) | read_day(typed, match)

    return _change_by_form(match, "setup/result.html", result_texts(match), changes)


@blueprint.route("/matches/<id:match_id>/options/date", methods=["GET", "POST"])
def change_date(match_id: str) -> Response:
    match = open_match_to_set_up(match_id)
    return _change_by_form(
        match, "setup/date.html", result_texts(match), lambda typed: read_day(typed, match)
    )


@blueprint.route("/matches/<id:match_id>/options/start", methods=["GET", "POST"])
def starting_scores(match_id: str) -> Response:
    match = open_match_to_set_up(match_id)
    return _change_by_form(
        match,
        "setup/start.html",
        score_texts(match.start),
        lambda typed: {"start": start_scores(typed, match.table.sides)},
    )


@blueprint.get("/matches/<id:match_id>/options/end")
def ask_to_end(match_id: str) -> Response | str:
    match = open_match(match_id, "scorer")
    if match.state != "running":
        return to_scorepad(match)
    return render_template("setup/end.html", match=match, rules=scorer_of(match).rules)


@blueprint.post("/matches/<id:match_id>/options/state")
def end_or_resume(match_id: str) -> Response:
    match = open_match(match_id, "scorer")
    change_match(match, {"state": request.form.get("state", "")})
    return to_scorepad(match)


def to_scorepad(match: Match) -> Response:
    return see_other(url_for("scorepad.show", match_id=match.id))


def _change_by_form(match: Match, template: str, typed: Texts, changes: Callable[[Texts], Json]) -> Response:
    refusal = None
    if request.method == "POST":
        typed = request.form.to_dict()
        try:
            change_match(match, changes(typed))
            return to_scorepad(match)
        except Refused as refused:
            refusal = refused
    return form_page(template, refusal, match=match, typed=typed)


def _group_in_sight(match: Match) -> int | None:
    """A table's key never sees the names of the group's other players."""
    return match.group_pk if g.grant.group_role else None


def _suggestions(match: Match) -> Texts:
    return suggested_names(match.group_pk, numbered=False) if _group_in_sight(match) else {}


def _with_edits(now: Texts) -> Texts:
    """A name that this user left alone stays as it is now, even if another phone has changed it."""
    shown = as_shown(request.form)
    return now | {
        name: text for name, text in request.form.items() if name in now and text != shown.get(name)
    }
