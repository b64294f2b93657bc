"""Cards for hand entry. The entry form's fields come here whole, and go back with the cards filled in."""

from collections.abc import Iterable
from typing import Any, NamedTuple
from urllib.parse import urlencode

from flask import redirect, request, url_for
from werkzeug import Response

from companion.store.models import Match
from companion.web.calculator.taps import Fields, render_picker
from companion.web.templating import is_htmx

OWN_FIELDS = {
    "cards",
    "suit",
    "in_hand",
    "fresh",
    "readings",
    "whose",
    "keys",
    "tap",
    "taps",
    "done",
    "whole",
}


class Tab(NamedTuple):
    name: str
    side: int
    points: int | None
    chosen: bool


def index_of(text: str, among: Iterable[int]) -> int:
    """Where the number that a field holds comes among these, or else the first place."""
    return next((index for index, number in enumerate(among) if str(number) == text), 0)


def _carried(filled: Fields) -> Fields:
    ours = OWN_FIELDS | {name for name, _text in filled}
    return [field for field in request.args.items(multi=True) if field[0] not in ours]


def back_to_entry(match: Match, filled: Fields) -> Response:
    fields = urlencode([*_carried(filled), *(field for field in filled if field[1])])
    return redirect(f"{url_for('scorepad.entry', match_id=match.id)}?{fields}", 303)


def render_entry_picker(
    match: Match, filled: Fields, progress: Fields, tabs: list[Tab], values: dict[str, Any]
) -> Response | str:
    accepted = "done" in request.args and not values["faults"]
    if accepted and not is_htmx():
        return back_to_entry(match, filled)
    values |= {"filled": dict(filled), "accepted": accepted}
    whose = next(str(index) for index, tab in enumerate(tabs) if tab.chosen)
    state = [*filled, *progress, ("whose", whose)]
    page = {"match": match, "carried": _carried(filled), "tabs": tabs, "done": True}
    return render_picker(match.game, "calculator", state, **page, **values)
