"""Entering or correcting a hand."""

from urllib.parse import parse_qsl

from flask import make_response, redirect, render_template, request, url_for
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from companion.matches import ledger
from companion.matches.refusals import Conflict, Unconfirmed, Unknown
from companion.matches.scoring import scored_hand, scorer_of
from companion.rules import Refused
from companion.rules.faults import Malformed, fault
from companion.store.models import Match, new_id
from companion.web.access import open_match
from companion.web.scorepad.filled import Clash, Filled
from companion.web.scorepad.rendering import pad_or_redirect, scorepad_page, versioned
from companion.web.scorepad.sheets import sheet_for, typed_for
from companion.web.scorepad.sheets.base import Sheet
from companion.web.templating import is_htmx


def entry(match_id: str) -> str:
    match = open_match(match_id, "scorer")
    typed = _typed(request.args)
    if typed.get("hand") and "seen" not in typed:
        number, hand = ledger.find_hand(match, typed["hand"])
        typed |= typed_for(scorer_of(match), hand.facts) | {"seen": str(hand.version), "number": str(number)}
    return scorepad_page(match, Filled(match, sheet_for(scorer_of(match), {"id": new_id()} | typed)))


def penalty(match_id: str) -> Response:
    match = open_match(match_id, "scorer")
    return redirect(url_for(".entry", match_id=match.id, way="penalty", number=ledger.next_number(match)))


def preview(match_id: str) -> str:
    match = open_match(match_id, "scorer")
    filled = Filled(match, sheet_for(scorer_of(match), request.args.to_dict()))
    return render_template("scorepad/_preview.html", entry=filled)


def save(match_id: str) -> Response:
    match = open_match(match_id, "scorer")
    sheet = sheet_for(scorer_of(match), _typed(request.form))
    try:
        _store(match, sheet)
    except (Conflict, Unknown) as refusal:
        return _sent_back(Filled(match, sheet, refusal.faults, clash=_clash(match, sheet)), 409)
    except Refused as refusal:
        return _sent_back(Filled(match, sheet, refusal.faults, asking=isinstance(refusal, Unconfirmed)), 422)
    return pad_or_redirect(match)


def _typed(fields: MultiDict[str, str]) -> dict[str, str]:
    """The button that sent the form may set other fields, through its own: `with`."""
    typed = fields.to_dict()
    changes = parse_qsl(typed.pop("with", ""), keep_blank_values=True)
    return typed | dict(changes)


def _store(match: Match, sheet: Sheet) -> None:
    facts, typed, accepted = sheet.facts(), sheet.typed, sheet.accepted_warnings()
    number = _whole(sheet, "number")
    Malformed.if_any(sheet.questions(ledger.totals_before(match, number) or match.totals))
    if sheet.is_unfinished():
        Malformed.if_any(fault(f"{name}_missing", name) for name in ("bidder", "bid") if facts[name] is None)
        ledger.set_open_hand(match, facts, number=number)
    elif typed.get("hand"):
        ledger.correct_hand(match, typed["hand"], facts, seen=_whole(sheet, "seen"), accepted=accepted)
    else:
        ledger.add_hand(match, facts | {"id": typed.get("id") or None, "number": number}, accepted)


def _whole(sheet: Sheet, name: str) -> int | None:
    return MultiDict(sheet.typed).get(name, type=int)


def _clash(match: Match, sheet: Sheet) -> Clash:
    """The saved hand that this one runs into: the one with its id, or else with its number."""
    ids = [hand.id for hand in match.hands]
    own_id = sheet.typed.get("hand") or sheet.typed.get("id")
    number = (
        ids.index(own_id) + 1
        if own_id in ids
        else 0
        if sheet.typed.get("hand")
        else _whole(sheet, "number") or 0
    )
    saved = match.hands[number - 1] if 0 < number <= len(ids) else None
    try:
        mine = scored_hand(
            sheet.scorer, sheet.scorer.read(sheet.facts()), id="", dealer=0, played_at="", version=0
        )
    except Refused:
        mine = None
    can_follow = match.state == "running" and not (saved and sheet.typed.get("hand"))
    return Clash(number, saved, mine, ledger.next_number(match) if can_follow else None)


def _sent_back(filled: Filled, status: int) -> Response:
    if is_htmx():
        return versioned(render_template("scorepad/_entry.html", entry=filled), filled.match.version, status)
    return make_response(scorepad_page(filled.match, filled), status)
