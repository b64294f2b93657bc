"""What a sheet is checked against because other phones write too. A program keeps track of this itself."""

import json
import zlib
from collections.abc import Iterator
from datetime import datetime, timedelta

from companion.matches.ledger import next_number
from companion.matches.numbering import ledger_number
from companion.matches.refusals import Conflict
from companion.matches.retries import is_same
from companion.rules.faults import Fault, fault
from companion.rules.reading import Json
from companion.store.database import now
from companion.store.models import Match
from companion.web.scorepad.sheets.base import Sheet

JUST_NOW = timedelta(minutes=3)


def number_meant(match: Match, sheet: Sheet) -> int | None:
    """A sheet is for the nth hand played, whatever penalties have taken a number since it was opened."""
    nth = sheet.whole("nth")
    if nth is None or nth < 1 or sheet.way == "penalty" or sheet.typed.get("hand"):
        return sheet.whole("number")
    return ledger_number(match, nth)


def fingerprint(value: object) -> str:
    """Short enough for a page to carry, and send back to show what it saw."""
    return f"{zlib.crc32(json.dumps(value).encode()):x}"


def mark_of_play(match: Match) -> str:
    """Tells one state of the hand in play from another."""
    return fingerprint(match.open_hand) if match.open_hand else ""


def check_hand_in_play(match: Match, sheet: Sheet, facts: Json) -> None:
    """A sheet may replace the hand in play that it was opened from, or one that it agrees with."""
    if not match.open_hand or sheet.way != "count" or sheet.typed.get("play") == mark_of_play(match):
        return
    scorer = sheet.scorer
    theirs, mine = (scorer.counted(scorer.read_open(each)).dump() for each in (match.open_hand, facts))
    if any(mine.get(name) != theirs.get(name) for name in match.open_hand):
        raise Conflict(fault("hand_in_play_changed"))


def echoes(match: Match, sheet: Sheet, facts: Json) -> Iterator[Fault]:
    """The hand that another phone has just saved. The field `mine` names the last that this one did."""
    last = match.hands[-1] if match.hands else None
    if last is None or sheet.typed.get("mine") in (None, last.id):
        return
    is_recent = now() - datetime.fromisoformat(last.played_at) < JUST_NOW
    if is_recent and is_same(sheet.scorer, last.facts, sheet.scorer.read(facts)):
        yield fault("just_saved", number=next_number(match) - 1)
