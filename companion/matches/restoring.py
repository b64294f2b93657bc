"""Bringing a removed hand back, however much has happened since."""

from sqlalchemy import select

from companion.matches.editing import editing
from companion.matches.ledger import require_room, revise
from companion.matches.refusals import Unknown
from companion.matches.scoring import rescored, scorer_of
from companion.matches.steps import Steps
from companion.rules.faults import Impossible, Refused, fault
from companion.rules.reading import Json
from companion.store.database import db
from companion.store.hands import Hand
from companion.store.models import Match, Revision


def restore_hand(match: Match, hand_id: str) -> None:
    """As it was when it went, and scored by today's rules. A hand that is there already is left alone."""
    with editing(match):
        if any(hand.id == hand_id for hand in match.hands):
            return
        own = (Revision.match_pk == match.pk, Revision.hand_id == hand_id, Revision.action == "removed")
        removed = db.session.scalar(
            select(Revision.before).where(*own).order_by(Revision.version.desc()).limit(1)
        )
        if removed is None:
            raise Unknown(fault("no_such_hand"))
        require_room(match)
        try:
            hand = rescored(scorer_of(match), Hand(**removed), version=match.version + 1)
        except Refused as refusal:
            raise Impossible(fault("rules_bar_restoring"), *refusal.faults) from None
        steps, number = Steps(match), _former_place(match, hand_id)
        # Undo had put this hand's own bid or alliance back in play.
        if number > len(match.hands) and match.open_hand == _played_from(match, hand_id):
            match.open_hand = None
        revise(match, number, None, hand, undoes="removed")
        steps.add("restored", number, hand.is_penalty)


def _played_from(match: Match, hand_id: str) -> Json | None:
    """The hand in play that this hand's first save replaced."""
    own = select(Revision.open_hand).where(Revision.match_pk == match.pk, Revision.hand_id == hand_id)
    return db.session.scalar(own.order_by(Revision.version).limit(1))


def _former_place(match: Match, hand_id: str) -> int:
    """Hands stand in the order that they were first saved, after any that were imported with no record."""
    moves = db.session.execute(
        select(Revision.action, Revision.hand_id, Revision.number)
        .where(Revision.match_pk == match.pk, Revision.action.in_(("saved", "removed")))
        .order_by(Revision.version)
    ).all()
    standing = [hand.id for hand in match.hands]
    imported = list(standing)
    for move in reversed(moves):
        if move.action == "removed":
            imported.insert(move.number - 1, move.hand_id)
        elif move.hand_id in imported:
            imported.remove(move.hand_id)
    order = imported + [move.hand_id for move in moves]
    return len(set(order[: order.index(hand_id)]).intersection(standing)) + 1
