"""Telling a hand that was sent again from a new one, and from one that clashes with what is saved."""

from sqlalchemy import bindparam, select

from companion.matches.refusals import Conflict
from companion.rules import Scorer
from companion.rules.facts import Facts
from companion.rules.faults import Refused, fault
from companion.rules.reading import Json, read
from companion.store.database import db
from companion.store.models import Match, Revision

_VERSIONS_OF_HAND = select(Revision.after).where(
    Revision.match_pk == bindparam("pk"), Revision.hand_id == bindparam("id"), Revision.after.is_not(None)
)


def is_retry_by_id(match: Match, scorer: Scorer, hand_id: str | None, given: Json) -> bool:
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


def is_retry_by_number(match: Match, scorer: Scorer, number: int | None, facts: Facts) -> bool:
    following = len(match.hands) + 1
    if number is None or number == following:
        return False
    if number > following:
        raise Conflict(fault("number_too_far", "number", number=following))
    if not is_same(scorer, match.hands[number - 1].facts, facts):
        raise Conflict(fault("number_taken", "number", number=number))
    return True


def is_same(scorer: Scorer, stored: Json, facts: Facts) -> bool:
    try:
        return scorer.same(scorer.read(stored), facts)
    except Refused:
        # A removed hand may rest on a rule that has changed since.
        return False


def _is_word_for_word(scorer: Scorer, stored: Json, given: Json) -> bool:
    """This asks nothing of the rules, which may no longer be able to count the hand."""
    try:
        facts: Facts = read(scorer.game.facts, given)
    except Refused:
        return False
    return facts.dump() | {"note": ""} == stored | {"note": ""}
