"""The scorepad as a whole page, and as the part that is swapped."""

from collections import defaultdict
from time import monotonic

from flask import g, make_response, redirect, render_template, request, url_for
from werkzeug import Response

from companion.matches.retries import fingerprint
from companion.store.models import Match
from companion.web.caching import app_cache
from companion.web.scorepad.scorepad_view import ScorepadView
from companion.web.scorepad.sheet_view import SheetView
from companion.web.scorepad.sheets import GameSheets
from companion.web.scorepad.start_keys import StartKeys
from companion.web.templating import is_htmx
from companion.words.language import current_language

SHARED_SECONDS = 2
MOST_SHARED = 300


def scorepad_page(match: Match, entry: SheetView | None = None) -> str:
    """The blank forms travel with the page, so that they open with no network."""
    pad = ScorepadView(match)
    return _render("scorepad/page.html", pad, entry=entry, blanks=_blanks(pad), stamp=_stamp(match))


def pad_part(match: Match) -> Response:
    """With new blank forms if the phone's were made for other names or rules."""
    stamp = _stamp(match)
    has_forms = request.headers.get("Companion-Forms", stamp) == stamp
    if has_forms and match.place and match.state == "running":
        return versioned(_shared_pad(match, stamp), match.version)
    pad = ScorepadView(match)
    html = _render("scorepad/_update.html", pad, blanks=[] if has_forms else _blanks(pad), stamp=stamp)
    return versioned(html, match.version)


def _shared_pad(match: Match, stamp: str) -> str:
    """In a full hall, each hand is drawn once for its table. The clock in it soon gets too old to share."""
    drawn: dict[object, tuple[float, str]] = app_cache("pads", MOST_SHARED)
    key = (match.pk, match.version, match.changed_at, stamp, g.grant.role, g.grant.group_role)
    at, html = drawn.get(key, (0, ""))
    if not html or monotonic() - at > SHARED_SECONDS:
        html = _render("scorepad/_update.html", ScorepadView(match))
        drawn[key] = monotonic(), html
    return html


def pad_or_redirect(match: Match) -> Response:
    return pad_part(match) if is_htmx() else redirect(url_for("scorepad.show", match_id=match.id), 303)


def versioned(html: str, version: int, status: int = 200) -> Response:
    """The header lets a phone drop an answer that was overtaken, or that came from some other server."""
    response = make_response(html, status)
    response.headers["Companion-Version"] = str(version)
    return response


def _render(template: str, pad: ScorepadView, **values: object) -> str:
    return render_template(
        template, match=pad.match, pad=pad, starts=StartKeys(pad.match, pad.race), **values
    )


def _blanks(pad: ScorepadView) -> list[SheetView]:
    """For the next hand, and for those that someone played who has left since."""
    match, earlier = pad.match, defaultdict(list)
    for hand in match.hands:
        if (sides := match.sides_in(hand)) != match.sides:
            earlier[str(sides)].append(hand.id)
    sheets = GameSheets.of(pad.match.game).sheets if g.grant.may("scorer") else ()
    return [
        SheetView(match, sheet(pad.scorer, {}), blank=True, for_hands=hands)
        for hands in ([], *earlier.values())
        for sheet in sheets
    ]


def _stamp(match: Match) -> str:
    return fingerprint([match.sides, match.replaced, match.rules, current_language()])
