"""Telling a hand that was sent again from a new one, and from one that clashes with what is saved."""

import hashlib
import json
import zlib

from sqlalchemy import bindparam, select

from companion.matches.refusals import Conflict
from companion.matches.submission import Submission
from companion.rules import Scorer
from companion.rules.facts import Facts
from companion.rules.faults import Refused, fault
from companion.rules.reading import Json, read
from companion.store.database import db
from companion.store.models import Match, Revision

MOST_RECEIPTS = 1000

_VERSIONS_OF_HAND = select(Revision.after).where(
    Revision.match_pk == bindparam("pk"), Revision.hand_id == bindparam("id"), Revision.after.is_not(None)
)


def is_retry_by_id(match: Match, scorer: Scorer, hand_id: str | None, given: object) -> bool:
    """Whether this id has had these facts at any time, even if the hand was corrected or removed since."""
    if hand_id is None:
        return False
    revised = db.session.connection().scalars(_VERSIONS_OF_HAND, {"pk": match.pk, "id": hand_id})
    known = [hand["facts"] for hand in revised if hand]
    known += [hand.facts for hand in match.hands if hand.id == hand_id]
    if not known:
        return False
    if any(_is_word_for_word(scorer, earlier, given) for earlier in known):
        return True
    facts = scorer.read(given)
    if not any(is_same(scorer, earlier, facts) for earlier in known):
        raise Conflict(fault("id_taken", "id"))
    return True


def is_retry_by_number(match: Match, scorer: Scorer, number: int, facts: Facts) -> bool:
    following = len(match.hands) + 1
    if number == following:
        return False
    if number > following:
        raise Conflict(fault("number_too_far", "number", number=following))
    if not is_same(scorer, match.hands[number - 1].facts, facts):
        raise Conflict(fault("number_taken", "number", number=number))
    return True


def has_receipt(match: Match, submission: Submission) -> bool:
    return bool(match.receipts) and _receipt(submission) in (match.receipts or ())


def keep_receipt(match: Match, submission: Submission) -> None:
    """For what no revision remembers: a twin, a bid or a correction. No phone needs to hear of it."""
    if receipt := _receipt(submission):
        match.receipts = [*(match.receipts or ()), receipt][-MOST_RECEIPTS:]


def _receipt(submission: Submission) -> str | None:
    """A program's correction carries the hand's id, and so has none of its own."""
    if submission.label.id is None or (submission.corrects and not submission.sender):
        return None
    sent = json.dumps([submission.label.id, submission.corrects, submission.facts], sort_keys=True)
    return hashlib.blake2s(sent.encode(), digest_size=8).hexdigest()


def fingerprint(value: object) -> str:
    """Short enough for a page to carry, and send back to show what it saw."""
    return f"{zlib.crc32(json.dumps(value).encode()):x}"


def mark_of_play(match: Match) -> str:
    """Tells one state of the hand in play from another."""
    return fingerprint(match.open_hand) if match.open_hand else ""


def mark_of_seats(match: Match) -> str:
    return fingerprint(match.players)


def agrees(scorer: Scorer, so_far: Json, later: Json) -> bool:
    """Whether all that was known of a hand holds for the later facts. A list of zeros was not known yet."""
    try:
        first, second = (scorer.counted(scorer.read_open(each)).dump() for each in (so_far, later))
    except Refused:
        return False
    known = [name for name in so_far if first.get(name) != [0] * scorer.table.sides]
    return all(first.get(name) == second.get(name) for name in known)


def is_same(scorer: Scorer, stored: Json, facts: Facts) -> bool:
    try:
        return scorer.same(scorer.read(stored), facts)
    except Refused:
        # A removed hand may rest on a rule that has changed since.
        return False


def _is_word_for_word(scorer: Scorer, stored: Json, given: object) -> bool:
    """This asks nothing of the rules, which may no longer be able to count the hand."""
    try:
        facts: Facts = read(scorer.game.facts, given)
    except Refused:
        return False
    return facts.dump() | {"note": ""} == stored | {"note": ""}
