"""A match's menu, and the small changes that it leads to."""

from flask import g, render_template, request, url_for
from werkzeug import Response

from companion.matches.changing import change_match
from companion.matches.scoring import scorer_of
from companion.rules.faults import Refused
from companion.store.models import Match
from companion.web.access import open_match, open_match_to_set_up
from companion.web.setup import blueprint
from companion.web.setup.forms import Texts, as_shown, form_page, start_scores
from companion.web.setup.namesakes import unconfirmed_namesakes
from companion.web.setup.suggestions import suggested_names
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
    typed, refusal, namesakes = now, None, None
    if request.method == "POST":
        typed = _with_edits(now)
        sides = [
            [typed[f"sides.{side}.{player}"] for player in range(match.table.side_size)]
            for side in range(match.table.sides)
        ]
        namesakes = unconfirmed_namesakes(typed.values(), before=match.sides)
        try:
            if not namesakes:
                change_match(match, {"sides": sides})
                return to_scorepad(match)
        except Refused as refused:
            refusal = refused
    # A table's key never sees the names of the group's other players.
    names = suggested_names(match.group_pk, numbered=False) if g.grant.group_role else {}
    return form_page(
        "setup/names.html",
        refusal,
        match=match,
        typed=typed,
        shown=now,
        suggestions=names,
        namesakes=namesakes,
    )


@blueprint.route("/matches/<id:match_id>/options/start", methods=["GET", "POST"])
def starting_scores(match_id: str) -> Response:
    match = open_match_to_set_up(match_id)
    typed: Texts = {}
    for side, points in enumerate(match.start):
        typed |= {f"start.{side}": str(abs(points) or ""), f"minus.start.{side}": "on" if points < 0 else ""}
    refusal = None
    if request.method == "POST":
        typed = request.form.to_dict()
        try:
            change_match(match, {"start": start_scores(typed, match.table.sides)})
            return to_scorepad(match)
        except Refused as refused:
            refusal = refused
    return form_page("setup/start.html", refusal, match=match, typed=typed)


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


def _with_edits(now: Texts) -> Texts:
    """A name that this user left alone stays as it is now, even if another phone has changed it."""
    shown = as_shown(request.form)
    return now | {
        name: text for name, text in request.form.items() if name in now and text != shown.get(name)
    }
