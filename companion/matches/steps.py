"""The last things done to a match, in the order that Undo and Redo reach them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from sqlalchemy import select

from companion.rules.reading import Json
from companion.store.database import db
from companion.store.models import Match, Revision

MOST_STEPS = 30


class Step(NamedTuple):
    """The revision with this version holds what to put back, except for the fields that follow `penalty`."""

    version: int
    """Its key sends this back, so that a key can only take the step that it named."""
    what: str
    """A hand's action, `restored`, or a code from `change_made` or `play_made`."""
    number: int | None = None
    """A hand's place in the ledger."""
    penalty: bool = False
    open_hand: Json | None = None
    dealer: int | None = None
    players: list[list[str | None]] | None = None

    @property
    def is_play(self) -> bool:
        """A change to the hand in play, which has no revision."""
        return self.what.startswith("play_")


class Steps:
    """To note a change, make this before the change and call `add` or `turn` after it."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._open_hand, self._dealer, self._players = match.open_hand, match.dealer, match.players
        kept = match.last_change or {"done": [], "undone": []}
        if "done" in kept:
            self.done = [Step(*step) for step in kept["done"]]
            self.undone = [Step(*step) for step in kept["undone"]]
        else:
            self.done, self.undone = _from_record(match)

    @property
    def to_undo(self) -> Step | None:
        return self.done[-1] if self.done else None

    @property
    def to_redo(self) -> Step | None:
        return self.undone[-1] if self.undone else None

    @property
    def latest(self) -> Step | None:
        """What was done, undone or redone last."""
        return max([*self.done[-1:], *self.undone[-1:]], key=lambda step: step.version, default=None)

    def add(self, what: str, number: int | None = None, penalty: bool = False) -> None:
        self.done, self.undone = [*self.done, self._way_back(what, number, penalty)][-MOST_STEPS:], []
        self._keep()

    def turn(self, step: Step) -> None:
        """What was undone can now be redone, and the other way round."""
        source, target = (self.done, self.undone) if step is self.to_undo else (self.undone, self.done)
        source.pop()
        target.append(self._way_back(step.what, step.number, step.penalty))
        self._keep()

    def _way_back(self, what: str, number: int | None, penalty: bool) -> Step:
        players = None if self._players == self._match.players else self._players
        return Step(self._match.version, what, number, penalty, self._open_hand, self._dealer, players)

    def _keep(self) -> None:
        self._match.last_change = {"version": self._match.version, "done": self.done, "undone": self.undone}


def change_made(after: Json) -> str:
    """The name of a change to the match's own fields."""
    if list(after) == ["ended_early"]:
        return "ended" if after["ended_early"] else "resumed"
    if "replaced" in after:
        return "replaced"
    if after and after.keys() <= {"started_at", "dated"}:
        return "date"
    if after and after.keys() <= {"result", "winner", "wins"}:
        return "result"
    return next(iter(after)) if len(after) == 1 and "game" not in after else "match"


def play_made(before: Json | None, after: Json | None) -> str:
    """The name of a change to the hand in play."""
    known = after or before or {}
    if "solo" in known:
        return "play_alliance" if after else "play_alliance_cleared"
    if "bid" in known:
        return "play_bid_cleared" if not after else "play_bid_changed" if before else "play_bid"
    return "play_other"


def record_gives_steps(match: Match) -> bool:
    """Whether Undo reaches a hand with no change to the hand in play first, which the record lacks."""
    if match.last_change is None or "done" not in match.last_change:
        return match.last_change is not None
    steps = Steps(match)
    is_play = next((step.is_play for step in reversed(steps.done) if step.is_play or step.number), False)
    return not is_play and any(step.number for step in steps.done + steps.undone)


def _from_record(match: Match) -> tuple[list[Step], list[Step]]:
    """For a match that was imported, or last changed by a release that kept only one step."""
    own = select(Revision).where(Revision.match_pk == match.pk, Revision.action != "started")
    newest_first = db.session.scalars(own.order_by(Revision.version.desc()).limit(2 * MOST_STEPS)).all()
    done = list(islice(_steps_back(match, newest_first), MOST_STEPS))[::-1]
    if not newest_first or not (last := newest_first[0]).undoes:
        return done, []
    open_hand = None if last.undoes == "saved" and not last.is_of_penalty else match.open_hand
    return done, [Step(last.version, last.undoes, last.number, last.is_of_penalty, open_hand)]


def _steps_back(match: Match, newest_first: Sequence[Revision]) -> Iterator[Step]:
    """It stops where the record no longer fits the hands."""
    ids: list[str | None] = [hand.id for hand in match.hands]
    in_play = match.open_hand
    for revision in _not_undone(newest_first):
        if revision.number is None:
            yield Step(revision.version, change_made(revision.after or {}), open_hand=in_play)
            continue
        place = revision.number - 1
        found = ids.index(revision.hand_id) if revision.hand_id in ids else None
        if found != (place if revision.after else None) or place > len(ids):
            return
        ids[place : place + bool(revision.after)] = [revision.hand_id] if revision.before else []
        if revision.action == "saved" and not revision.is_of_penalty:
            if in_play:
                # It has no version of its own, and no other step's is negative.
                yield Step(-revision.version, play_made(None, in_play))
            in_play = revision.open_hand
        yield Step(revision.version, revision.action, revision.number, revision.is_of_penalty, in_play)


def _not_undone(newest_first: Sequence[Revision]) -> Iterator[Revision]:
    undone: Counter[str | None] = Counter()
    for revision in newest_first:
        if revision.undoes:
            undone[revision.hand_id] += 1
        elif undone[revision.hand_id]:
            undone[revision.hand_id] -= 1
        else:
            yield revision
