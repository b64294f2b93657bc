"""Entering or correcting a hand."""

from urllib.parse import parse_qsl

from flask import make_response, redirect, render_template, request, url_for
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from companion.matches import ledger
from companion.matches.editing import editing
from companion.matches.refusals import Conflict, Unconfirmed, Unknown
from companion.matches.scoring import race_of, scorer_of
from companion.rules import Refused
from companion.rules.faults import Malformed
from companion.store.models import Match, new_id
from companion.web.access import open_match
from companion.web.scorepad.clash import Clash
from companion.web.scorepad.crosschecks import check_hand_in_play, echoes, number_meant
from companion.web.scorepad.filled import Filled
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
    number, solo = ledger.next_number(match), (match.open_hand or {}).get("solo")
    return redirect(url_for(".entry", match_id=match.id, way="penalty", number=number, solo=solo))


def preview(match_id: str) -> Response:
    match = open_match(match_id, "scorer")
    filled = Filled(match, sheet_for(scorer_of(match), request.args.to_dict()))
    return versioned(render_template("scorepad/_preview.html", entry=filled), match.version)


def save(match_id: str) -> Response:
    match = open_match(match_id, "scorer")
    sheet = sheet_for(scorer_of(match), _typed(request.form))
    try:
        _store(match, sheet)
    except (Conflict, Unknown) as refusal:
        return _sent_back(
            Filled(match, sheet, refusal.faults, clash=Clash(match, sheet, refusal.faults)), 409
        )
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
    with editing(match):
        number = number_meant(match, sheet)
        Malformed.if_any(sheet.questions(ledger.totals_before(match, number) or match.totals))
        is_next = not typed.get("hand") and number in (None, ledger.next_number(match))
        doubts = list(sheet.doubts([match.start, *race_of(match).running][:number]))
        if is_next:
            check_hand_in_play(match, sheet, facts)
            doubts += () if sheet.is_unfinished() else echoes(match, sheet, facts)
        # It is stored first, so that what is impossible is said before what is only doubtful.
        try:
            if typed.get("hand"):
                ledger.correct_hand(match, typed["hand"], facts, seen=sheet.whole("seen"), accepted=accepted)
            elif sheet.is_unfinished():
                ledger.set_open_hand(match, facts, number=number)
            elif not ledger.add_hand(
                match, facts | {"id": typed.get("id") or None, "number": number}, accepted
            ):
                return
        except Unconfirmed as unusual:
            doubts += unusual.faults
        Unconfirmed.if_any(doubt for doubt in doubts if doubt.code not in accepted)


def _sent_back(filled: Filled, status: int) -> Response:
    if is_htmx():
        return versioned(render_template("scorepad/_entry.html", entry=filled), filled.match.version, status)
    return make_response(scorepad_page(filled.match, filled), status)
