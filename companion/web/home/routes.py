"""Home and Settings."""

from datetime import datetime, timedelta

from babel.dates import format_timedelta
from flask import render_template, request, url_for
from werkzeug import Response

from companion.history.rivalry import usual_table
from companion.matches.rematches import in_play_between, play_again
from companion.rules.scorer import GAMES
from companion.store.database import now
from companion.store.models import new_id
from companion.web.access import current_group_key, held_keys, may_start_match, open_match
from companion.web.home import blueprint
from companion.web.home.recent import current_evenings, last_finished, running_matches
from companion.web.hosting import options
from companion.web.templating import see_other
from companion.words.language import _, current_locale

FIRST_SHOWN = 4
MOST_SHOWN = 200
EVENINGS_SHOWN = 3


@blueprint.get("/")
def index() -> str:
    keys, group_key = held_keys(), current_group_key()
    shown = MOST_SHOWN if "all" in request.args else FIRST_SHOWN
    running = running_matches(keys, shown + 1)
    usual = usual_table(group_key.group_pk) if group_key else None
    return render_template(
        "home/index.html",
        running=running[:shown],
        evenings=current_evenings(keys, EVENINGS_SHOWN),
        more=len(running) > shown,
        finished=last_finished(keys),
        usual=usual,
        is_usual_in_play=usual and in_play_between(usual.match),
        is_stranger=not keys,
        group_key=group_key,
        may_start=may_start_match(group_key),
        server=options(),
        games=GAMES,
        form_id=new_id(),
        result_id=new_id(),
    )


@blueprint.get("/settings")
def settings() -> str:
    group_key = current_group_key()
    return render_template("home/settings.html", group_key=group_key, may_start=may_start_match(group_key))


@blueprint.post("/matches/<id:match_id>/again")
def again(match_id: str) -> Response:
    match = play_again(open_match(match_id, "scorer", in_group=True))
    return see_other(url_for("scorepad.show", match_id=match.id))


@blueprint.app_template_filter()
def since(instant: datetime) -> str:
    """As "5 minutes ago", which is right in every time zone."""
    passed = now() - instant
    if passed < timedelta(minutes=1):
        return _("just now")
    return format_timedelta(-passed, add_direction=True, locale=current_locale())
