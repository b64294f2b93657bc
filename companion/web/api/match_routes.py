"""Matches and their hands."""

from flask import Blueprint, Response, jsonify, request, url_for

from companion.history.listing import Filters, find_matches, place_of
from companion.matches import ledger
from companion.matches.bin import bin_match
from companion.matches.changing import change_match
from companion.matches.documents import match_document, match_summary
from companion.matches.saving import save_or_refuse
from companion.matches.starting import ID_PATTERN, start_match
from companion.matches.submission import Saved, Submission
from companion.rules.faults import Fault, Malformed, fault
from companion.rules.reading import Json
from companion.store.models import Match
from companion.web.access import open_match, require_group
from companion.web.api.bodies import json_body
from companion.web.errors import fault_document

PAGE = 50
NO_VERSION = 0

blueprint = Blueprint("matches", __name__)


@blueprint.post("/matches")
def create() -> Response:
    match, new = start_match(require_group("scorer").group_pk, json_body())
    response = _answer(match, 201 if new else 200)
    response.location = url_for(".show", match_id=match.id)
    return response


@blueprint.get("/matches")
def index() -> Json:
    group_pk, after = require_group("viewer").group_pk, request.args.get("after")
    # A person who follows a stale link gets the first page; a program would go round in circles.
    if after is not None and not (ID_PATTERN.fullmatch(after) and place_of(group_pk, after)):
        raise Malformed(fault("no_such_match", "after"))
    page = find_matches(group_pk, Filters(), after, PAGE)
    return {
        "matches": [match_summary(match) for match in page.matches],
        "next": url_for(".index", after=page.after) if page.after else None,
    }


@blueprint.get("/matches/<id:match_id>")
def show(match_id: str) -> Response:
    return _answer(open_match(match_id, "viewer"))


@blueprint.patch("/matches/<id:match_id>")
def change(match_id: str) -> Response:
    match = open_match(match_id, "scorer")
    change_match(match, json_body(), _if_version(match))
    return _answer(match)


@blueprint.delete("/matches/<id:match_id>")
def delete(match_id: str) -> tuple[str, int]:
    match = open_match(match_id, "scorer", in_group=True)
    bin_match(match, _if_version(match))
    return "", 204


@blueprint.post("/matches/<id:match_id>/hands")
def add_hand(match_id: str) -> Response:
    match = open_match(match_id, "scorer")
    outcome = save_or_refuse(match, Submission.read(match, json_body()))
    return _answer(match, 201 if isinstance(outcome, Saved) else 200)


@blueprint.put("/matches/<id:match_id>/hands/<id:hand_id>")
def correct_hand(match_id: str, hand_id: str) -> Response:
    match = open_match(match_id, "scorer")
    save_or_refuse(match, Submission.read(match, json_body(), hand_id, _if_version(match)))
    return _answer(match)


@blueprint.delete("/matches/<id:match_id>/hands/<id:hand_id>")
def remove_hand(match_id: str, hand_id: str) -> Response:
    match = open_match(match_id, "scorer")
    ledger.remove_hand(match, hand_id, _if_version(match))
    return _answer(match)


@blueprint.put("/matches/<id:match_id>/open_hand")
def set_open_hand(match_id: str) -> Response:
    match = open_match(match_id, "scorer")
    save_or_refuse(match, Submission(json_body(), in_play=True, if_version=_if_version(match)))
    return _answer(match)


@blueprint.delete("/matches/<id:match_id>/open_hand")
def clear_open_hand(match_id: str) -> Response:
    match = open_match(match_id, "scorer")
    ledger.clear_open_hand(match, _if_version(match))
    return _answer(match)


def _if_version(match: Match) -> int | None:
    """The version that If-Match insists on; it is compared again once the match is locked."""
    if "If-Match" not in request.headers or request.if_match.star_tag:
        return None
    # Compression adds ":gzip" to the ETag that a client sends back. Werkzeug reads an empty one as None.
    versions = {tag.partition(":")[0] for tag in request.if_match.as_set(include_weak=True) if tag}
    return match.version if str(match.version) in versions else NO_VERSION


def _answer(match: Match, status: int = 200) -> Response:
    document = match_document(match)
    for hand in document["hands"]:
        hand["warnings"] = [fault_document(Fault(**warning)) for warning in hand["warnings"]]
    response = jsonify(document)
    response.status_code = status
    response.set_etag(str(match.version))
    return response
