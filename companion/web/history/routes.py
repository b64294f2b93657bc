"""The history page: every match, searched and filtered."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from flask import render_template, request, url_for
from wtforms import DateField, Form, SearchField, StringField
from wtforms.validators import Optional

from companion.history.listing import PAGE, Filters, Page, evening_headings, find_match, find_matches
from companion.history.search import LONGEST_SEARCH
from companion.matches.identities import find_player
from companion.matches.rematches import EVENING
from companion.rules.faults import Fault, Refused, fault
from companion.rules.scorer import GAMES
from companion.store.database import now
from companion.store.models import Match, Player
from companion.web.access import open_match, require_group
from companion.web.history import blueprint
from companion.web.history.dates import end_of, start_of
from companion.web.history.helpers import id_argument
from companion.web.templating import is_htmx

STATES = {"running": ("running",), "finished": ("won", "drawn"), "ended": ("ended",)}
MOST_SHOWN = 500


class FilterForm(Form):
    q = SearchField(default="")
    game = StringField(filters=[lambda game: game if game in GAMES else ""])
    state = StringField(filters=[lambda state: state if state in STATES else ""])
    since = DateField(validators=[Optional()])
    until = DateField(validators=[Optional()])

    def faults(self) -> Iterator[Fault]:
        self.validate()
        for day in (self.since, self.until):
            if day.errors:
                yield fault("not_a_day", day.name)
        if self.since.data and self.until.data and self.since.data > self.until.data:
            yield fault("days_reversed", "until")

    def filters(self, player: Player | None) -> Filters:
        return Filters(
            search=self.q.data or "",
            game=self.game.data or None,
            states=STATES.get(self.state.data or "", ()),
            since=start_of(self.since.data) if self.since.data else None,
            before=end_of(self.until.data) if self.until.data else None,
            player_pk=player.pk if player else None,
            as_evenings=True,
        )


@blueprint.get("/history")
def index() -> tuple[str, int, dict[str, str]]:
    key = require_group("viewer")
    form = FilterForm(request.args)
    player_id, after = id_argument("player"), id_argument("after")
    player = find_player(key.group_pk, player_id) if player_id else None
    faults, filters = list(form.faults()), form.filters(player)
    size = min(max(request.args.get("shown", PAGE, type=int), PAGE), MOST_SHOWN)
    page = Page([], None) if faults else find_matches(key.group_pk, filters, after, size)
    kept = (*form.data, "player", "zone")
    asked: dict[str, Any] = {name: text for name in kept if (text := request.args.get(name))}
    goes_on = is_htmx() and after
    place = _place(after, size)
    template = "index" if not is_htmx() else "_more" if after else "_found"
    html = render_template(
        f"history/{template}.html",
        key=key,
        form=form,
        games=GAMES,
        faults=faults,
        page=page,
        player=player,
        is_filtered=filters != Filters(as_evenings=True),
        folds_evenings=filters.folds_evenings,
        longest_search=LONGEST_SEARCH,
        newest=url_for(".index", **asked) if after else None,
        older=url_for(".index", after=page.after, **asked) if page.after else None,
        shown=None if "after" in place else place.get("shown", PAGE),
        back=urlencode(asked | place) or None,
        headings=evening_headings(page.matches, find_match(key.group_pk, after or "") if goes_on else None),
        tonight=now() - EVENING,
        deleted=_just_deleted(),
    )
    address = {"HX-Replace-Url": url_for(".index", **asked, **place)} if goes_on else {}
    return html, 422 if faults else 200, address


def _place(after: str | None, size: int) -> dict[str, Any]:
    """What brings back this list as far as it is read. `above` counts the matches on the screen already."""
    above = request.args.get("above", 0, type=int)
    if after and not 0 < above <= MOST_SHOWN - size:
        return {"after": after}
    shown = above + size if after else size
    return {"shown": shown} if shown > PAGE else {}


def _just_deleted() -> Match | None:
    """The match to offer Undo for, while it is still in the bin."""
    if match_id := id_argument("deleted"):
        with suppress(Refused):
            match = open_match(match_id, "scorer", in_group=True, binned=True)
            return match if match.binned_at else None
    return None
