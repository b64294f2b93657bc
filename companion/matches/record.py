"""The record of what was changed in a match after it was first written."""

from sqlalchemy import exists, or_, select
from sqlalchemy.orm import aliased

from companion.store.database import db
from companion.store.models import Match, Revision

LATEST = 200


def changes_of(match: Match, hand_id: str | None = None) -> list[Revision]:
    """Newest first. A hand's first save and a change of dealer are plain play, and left out."""
    earlier = aliased(Revision)
    same_hand = (earlier.match_pk == match.pk, earlier.hand_id == Revision.hand_id)
    is_again = exists().where(*same_hand, earlier.version < Revision.version)
    changed = or_(Revision.action.in_(("corrected", "removed", "changed")), is_again)
    query = select(Revision).where(Revision.match_pk == match.pk, changed)
    if hand_id:
        query = query.where(Revision.hand_id == hand_id)
    found = db.session.scalars(query.order_by(Revision.version.desc()).limit(LATEST))
    return [revision for revision in found if list(revision.after or ()) != ["dealer"]]
