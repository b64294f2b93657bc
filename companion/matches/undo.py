"""Undo and Redo. Both add to the record, as any change does."""

from companion.matches.changing import revert_change
from companion.matches.editing import editing, lock_group, raise_version
from companion.matches.ledger import revise
from companion.matches.refusals import Conflict
from companion.matches.retries import MOST_RECEIPTS
from companion.matches.scoring import rescored, scorer_of
from companion.matches.steps import Step, Steps
from companion.rules.faults import fault
from companion.store.database import db, writing
from companion.store.hands import Hand
from companion.store.models import Match, Revision


def undo(match: Match, version: int) -> None:
    """Take the step with this version, if it is still the next to undo or the next to redo.

    A step that was taken already, as when an answer is lost or two phones touch Undo, is left at that.
    """
    receipt = f"step {version}"
    with writing():
        # Names may come back, and with them a player.
        lock_group(match.group_pk)
        with editing(match):
            steps = Steps(match)
            step = next(
                (each for each in (steps.to_undo, steps.to_redo) if each and each.version == version), None
            )
            if step:
                _take(match, step)
                steps.turn(step)
                match.receipts = [*(match.receipts or ()), receipt][-MOST_RECEIPTS:]
            elif receipt not in (match.receipts or ()):
                raise Conflict(fault("nothing_to_undo"))


def _take(match: Match, step: Step) -> None:
    if step.is_play:
        raise_version(match)
    elif step.number is None:
        revert_change(match, db.session.get_one(Revision, (match.pk, step.version)), step.players)
    else:
        revision = db.session.get_one(Revision, (match.pk, step.version))
        present = match.hands[step.number - 1] if revision.after else None
        former = None
        if revision.before:
            former = rescored(scorer_of(match), Hand(**revision.before), version=match.version + 1)
        revise(match, step.number, present, former, None if revision.undoes else revision.action)
    match.open_hand = step.open_hand
    if step.dealer is not None:
        match.dealer = step.dealer
