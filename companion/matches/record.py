"""The record of what was changed in a match after it was first written."""

from sqlalchemy import or_, select

from companion.store.database import db
from companion.store.models import Match, Revision

LATEST = 200


def changes_of(match: Match, hand_id: str | None = None) -> list[Revision]:
    """Newest first. A hand's first save and a change of dealer are plain play, and left out."""
    changed = or_(Revision.action.in_(("corrected", "removed", "changed")), Revision.undoes.is_not(None))
    query = select(Revision).where(Revision.match_pk == match.pk, changed)
    if hand_id:
        query = query.where(Revision.hand_id == hand_id)
    found = db.session.scalars(query.order_by(Revision.version.desc()).limit(LATEST))
    return [revision for revision in found if list(revision.after or ()) != ["dealer"]]
