"""The record of what was changed in a match after it was first written."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, exists, or_, select
from sqlalchemy.orm import aliased

from companion.matches.ledger import hand_count
from companion.rules.scorer import is_penalty
from companion.store.database import db
from companion.store.models import Match, Revision

LATEST = 200


class Change(NamedTuple):
    revision: Revision
    hand_count: int = 0
    """What players call the hand."""
    can_restore: bool = False


def changes_of(match: Match) -> list[Change]:
    """Newest first, with each hand counted as it was at the time."""
    changes = []
    penalties = [hand.is_penalty for hand in match.hands]
    accounted_for: set[str | None] = {hand.id for hand in match.hands}
    for revision in _revisions(match):
        if revision.number is None:
            changes.append(Change(revision))
            continue
        place = revision.number - 1
        is_gone = revision.action == "removed" and revision.hand_id not in accounted_for
        changes.append(Change(revision, revision.number - sum(penalties[:place]), is_gone))
        accounted_for.add(revision.hand_id)
        before = [is_penalty(revision.before["facts"])] if revision.before else []
        penalties[place : place + bool(revision.after)] = before
    return changes


def changes_of_hand(match: Match, number: int) -> list[Change]:
    own = _revisions(match, Revision.hand_id == match.hands[number - 1].id)
    return [Change(revision, hand_count(match, number)) for revision in own]


def _revisions(match: Match, *only: ColumnElement[bool]) -> list[Revision]:
    """A hand's first save and a change of dealer are plain play, and left out."""
    earlier = aliased(Revision)
    same_hand = (earlier.match_pk == match.pk, earlier.hand_id == Revision.hand_id)
    is_again = exists().where(*same_hand, earlier.version < Revision.version)
    changed = or_(Revision.action.in_(("corrected", "removed", "changed")), is_again)
    query = select(Revision).where(Revision.match_pk == match.pk, changed, *only)
    found = db.session.scalars(query.order_by(Revision.version.desc()).limit(LATEST))
    return [revision for revision in found if list(revision.after or ()) != ["dealer"]]
