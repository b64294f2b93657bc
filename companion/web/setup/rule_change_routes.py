"""Changing a rule in mid-match: the new totals come first, and then the change is confirmed."""

from dataclasses import replace
from urllib.parse import urlencode

from flask import flash, request
from werkzeug import Response

from companion.matches.changing import change_match, race_under
from companion.matches.refusals import Stale
from companion.matches.scoring import scorer_of
from companion.rules.faults import Fault, Refused, fault
from companion.rules.reading import Json
from companion.rules.settings import Settings, dotted
from companion.store.models import Match
from companion.web.access import open_match_to_set_up
from companion.web.setup import blueprint
from companion.web.setup.forms import Texts, as_shown, form_page
from companion.web.setup.game import GameSetup
from companion.web.setup.menu_routes import to_scorepad
from companion.web.setup.rule_fields import read_rules, rule_fields, texts_of
from companion.words.language import _
from companion.words.settings import setting_phrase


@blueprint.route("/matches/<id:match_id>/options/rules", methods=["GET", "POST"])
def change_rules(match_id: str) -> Response:
    match = open_match_to_set_up(match_id)
    rules, setup = scorer_of(match).rules, GameSetup.of(match.game)
    idle = {"preset", *rules.FIXED, *setup.idle_at(match.table)}
    now = {key: text for key, text in texts_of(setup, rules).items() if key not in idle}
    shown = as_shown(request.form)
    # Only what this user changed is sent on: another phone may have changed other rules meanwhile.
    typed = {key: request.form.get(f"rules.{key}", text) for key, text in now.items()}
    edits = {key: text for key, text in typed.items() if text not in (shown.get(key), now[key])}
    page = {"match": match, "fields": rule_fields(setup, now | edits), "shown": now}
    if request.method != "POST":
        return form_page("setup/rules.html", None, **page)
    try:
        changes = _changes(setup, rules, edits)
        race = race_under(match, changes)
        phrases = _phrases(rules, rules.changed(changes, match.table))
        # What is confirmed must be what was seen: these edits, on the match as it stood.
        seen = urlencode({"version": match.version} | edits)
        if not phrases:
            if "confirm" in request.form:
                return to_scorepad(match)
            raise Refused(fault("no_rule_changed"))
        if request.form.get("confirm") == seen:
            return _confirm(match, changes)
    except Refused as refusal:
        return form_page("setup/rules.html", _placed(refusal, edits), **page)
    return form_page("setup/rules.html", None, race=race, phrases=phrases, seen=seen, **page)


def _confirm(match: Match, changes: Json) -> Response:
    try:
        change_match(match, {"rules": changes}, match.version)
    except Stale:
        return change_rules(match.id)
    flash(_("The rules are changed, and every hand is scored by them."))
    return to_scorepad(match)


def _changes(setup: GameSetup, rules: Settings, edits: Texts) -> Json:
    changes = read_rules(setup, edits)
    for name in edits.keys() & setup.rows(rules).keys():
        setting, row = name.split(".")
        rows = changes.setdefault(setting, {})
        rows.setdefault(row, setup.cleared_row(name, rules, rows))
    return changes


def _phrases(before: Settings, after: Settings) -> list[str]:
    old, new = dotted(before.model_dump()), dotted(after.model_dump())
    return [setting_phrase(key, value) for key, value in new.items() if value != old.get(key)]


def _placed(refusal: Refused, edits: Texts) -> Refused:
    """A fault of a saved hand belongs to the one rule that was changed, or else to the whole form."""

    def place(found: Fault) -> Fault:
        if found.field.startswith("rules."):
            return found
        return replace(found, field=f"rules.{next(iter(edits))}" if len(edits) == 1 else "")

    return type(refusal)(*map(place, refusal.faults))
