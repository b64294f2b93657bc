"""Opening a link, or pasting it where there is no address bar."""

import re
from urllib.parse import unquote, urlsplit

from flask import after_this_request, make_response, redirect, render_template, request, url_for
from werkzeug import Response

from companion.matches.refusals import Unknown
from companion.matches.rematches import current_match_for
from companion.rules.faults import Malformed, Refused, fault
from companion.store.models import AccessKey
from companion.tournaments.codes import Holder, evening_behind
from companion.tournaments.overview import Overview
from companion.web.access import key_of_link, remember_key
from companion.web.cookies import SECRET
from companion.web.errors import status_of, with_retry_after
from companion.web.hosting import base_urls
from companion.web.sharing import blueprint

# What sticks to a link that is pasted into a sentence.
STRAY = " ./,;:!?)]>\"'"
LONGEST_PASTE = 2000

_LINK = re.compile(rf"(?P<host>[\w.:\[\]-]*)/join/(?P<secret>{SECRET.pattern})(?![0-9a-f])")
_BARE_KEY = re.compile(rf"(?P<host>)(?<![\w/=])(?P<secret>{SECRET.pattern})(?!\w)")


@blueprint.get("/join/<path:secret>")
def join(secret: str) -> Response:
    after_this_request(_send_no_referrer)
    if key := key_of_link(secret.strip(STRAY).lower()):
        return _let_in(key)
    return make_response(render_template("sharing/wrong_link.html"), 401, {"WWW-Authenticate": "Bearer"})


@blueprint.get("/join")
def ask_for_link() -> str:
    return render_template("sharing/join.html")


@blueprint.post("/join")
def join_by_pasting() -> Response:
    try:
        return _let_in(_key_in(request.form.get("link", "")))
    except Refused as refusal:
        return form_with_refusal("sharing/join.html", refusal)


def form_with_refusal(template: str, refusal: Refused) -> Response:
    """The form again, with what was typed."""
    response = make_response(render_template(template, faults=refusal.faults), status_of(refusal))
    return with_retry_after(response, refusal)


def _key_in(pasted: str) -> AccessKey:
    """The key decides, since this server may have had other addresses. The link's own is never visited."""
    if len(pasted) > LONGEST_PASTE:
        raise Malformed(fault("too_long", "link", most=LONGEST_PASTE))
    # Mail programs wrap a link in one of their own.
    text = unquote(pasted).lower()
    links = list(_LINK.finditer(text)) or list(_BARE_KEY.finditer(text))
    if not links:
        raise Malformed(fault("link_cut_short" if "/join/" in text else "not_a_link", "link"))
    if len({link["secret"] for link in links}) > 1:
        raise Malformed(fault("several_links", "link"))
    if key := key_of_link(links[0]["secret"]):
        return key
    ours = {"", request.host.lower(), *(urlsplit(url).netloc.lower() for url in base_urls())}
    if links[0]["host"] not in ours:
        raise Malformed(
            fault("link_of_another_server", "link", host=links[0]["host"][-100:], here=request.host)
        )
    raise Malformed(fault("key_replaced", "link"))


def _let_in(key: AccessKey) -> Response:
    if key.series is None:
        destination = url_for("home.index")
    elif key.tournament_pk:
        destination = _place_in_evening(key)
    elif match := current_match_for(key):
        destination = url_for("scorepad.show", match_id=match.id)
    else:
        raise Unknown(fault("no_such_match"))
    response = redirect(destination, 303)
    remember_key(response, key.secret)
    return response


def _place_in_evening(key: AccessKey) -> str:
    """A table's code opens that table's scorepad, once it has one."""
    tournament, holder = evening_behind(key), Holder.of(key.series or "")
    round = Overview(tournament).current if holder.kind == "table" else None
    for table in round.tables if round else ():
        if table.number == holder.number:
            return url_for("scorepad.show", match_id=table.match_id)
    return url_for("tournaments.show", tournament_id=tournament.id)


def _send_no_referrer(response: Response) -> Response:
    """A refusal is shown at this address, key and all."""
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
