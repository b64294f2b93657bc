"""Saving, correcting and removing hands, so that none is doubled or silently overwritten."""

from typing import TypeVar

from companion.matches.editing import editing, raise_version
from companion.matches.numbering import hand_count
from companion.matches.refusals import Conflict, Unconfirmed, Unknown
from companion.matches.retries import is_retry_by_id, is_retry_by_number, is_same
from companion.matches.scoring import race_of, rescored, scored_hand, scorer_of
from companion.matches.starting import ClientId, misfits
from companion.matches.steps import Steps, play_made
from companion.rules import Scorer
from companion.rules.faults import Impossible, Malformed, fault
from companion.rules.reading import Json, Points, Positive, Shape, read
from companion.rules.settings import MOST_HANDS
from companion.store.database import iso, now
from companion.store.hands import Hand
from companion.store.models import Action, Match, Revision, new_id


class Label(Shape):
    """What may travel with a hand's facts."""

    id: ClientId | None = None
    number: Positive | None = None
    dealer: Points | None = None


L = TypeVar("L", bound=Label)


def next_number(match: Match) -> int:
    return len(match.hands) + 1


def find_hand(match: Match, hand_id: str) -> tuple[int, Hand]:
    """The hand with its present number."""
    for number, hand in enumerate(match.hands, 1):
        if hand.id == hand_id:
            return number, hand
    raise Unknown(fault("no_such_hand"))


def totals_before(match: Match, number: int | None) -> list[int] | None:
    """The totals that this hand starts from, if the race gets that far."""
    if number is None or number == next_number(match):
        return match.totals
    totals = [match.start, *race_of(match).running]
    return totals[number - 1] if 0 < number <= len(totals) else None


def add_hand(match: Match, data: object, accepted: set[str] | None = None) -> bool:
    """Save a hand, and tell whether it was new. With `accepted`, only those warnings may be saved with it."""
    with editing(match):
        scorer = scorer_of(match)
        label, given = take_label(Label, scorer, data)
        if is_retry_by_id(match, scorer, label.id, given):
            return False
        facts = scorer.read(given)
        if is_retry_by_number(match, scorer, label.number, facts):
            return False
        _require_running(match)
        require_room(match)
        scorer.check(facts, match.totals)
        hand = scored_hand(
            scorer,
            facts,
            id=label.id or new_id(),
            dealer=match.dealer if label.dealer is None else label.dealer,
            played_at=iso(now()),
            version=match.version + 1,
        )
        _ask_about(hand, accepted)
        _write(match, next_number(match), None, hand)
        return True


def correct_hand(
    match: Match,
    hand_id: str,
    data: object,
    if_version: int | None = None,
    *,
    seen: int | None = None,
    accepted: set[str] | None = None,
) -> None:
    """`seen` is the hand's own version as the corrector saw it, so that other hands may move meanwhile."""
    with editing(match, if_version):
        scorer = scorer_of(match)
        number, old = find_hand(match, hand_id)
        label, given = take_label(Label, scorer, data)
        facts = scorer.read(given)
        if label.id not in (None, hand_id):
            raise Malformed(fault("id_is_fixed", "id"))
        if facts.dump() == old.facts and label.dealer in (None, old.dealer):
            return
        if seen not in (None, old.version) and not is_same(scorer, old.facts, facts):
            raise _corrected_meanwhile(match, number)
        scorer.check(facts, _totals_that_bind(match, number, old))
        hand = rescored(scorer, old, facts, match.version + 1)
        hand.dealer = old.dealer if label.dealer is None else label.dealer
        _ask_about(hand, accepted)
        _write(match, number, old, hand)


def remove_hand(
    match: Match, hand_id: str, if_version: int | None = None, *, seen: int | None = None
) -> None:
    with editing(match, if_version):
        number, hand = find_hand(match, hand_id)
        if seen not in (None, hand.version):
            raise _corrected_meanwhile(match, number)
        _write(match, number, hand, None)


def set_open_hand(
    match: Match, data: object, if_version: int | None = None, *, number: int | None = None
) -> None:
    """Store what is known so far of the hand in play. `number` is the hand that the sender means."""
    with editing(match, if_version):
        scorer = scorer_of(match)
        facts = scorer.read_open(data)
        if number not in (None, next_number(match)):
            raise Conflict(fault("hand_in_play_moved", number=hand_count(match, next_number(match))))
        _require_running(match)
        scorer.check(facts, match.totals)
        _keep_open(match, facts.dump() or None)


def clear_open_hand(match: Match, if_version: int | None = None) -> None:
    with editing(match, if_version):
        _keep_open(match, None)


def _keep_open(match: Match, facts: Json | None) -> None:
    if facts != match.open_hand:
        steps, what = Steps(match), play_made(match.open_hand, facts)
        match.open_hand = facts
        raise_version(match)
        steps.add(what)


def take_label(shape: type[L], scorer: Scorer, data: object) -> tuple[L, Json]:
    """A hand as it was sent, parted into its label and its facts."""
    if not isinstance(data, dict):
        raise Malformed(fault("not_object"))
    facts = dict(data)
    label = read(shape, {name: facts.pop(name) for name in shape.model_fields if name in facts})
    Impossible.if_any(misfits(scorer.table, None, label.dealer))
    return label, facts


def require_room(match: Match) -> None:
    if len(match.hands) >= MOST_HANDS:
        raise Conflict(fault("too_many_hands", most=MOST_HANDS))


def _corrected_meanwhile(match: Match, number: int) -> Conflict:
    if match.hands[number - 1].is_penalty:
        return Conflict(fault("penalty_corrected_meanwhile"))
    return Conflict(fault("corrected_meanwhile", number=hand_count(match, number)))


def _require_running(match: Match) -> None:
    if match.state != "running":
        raise Conflict(fault("match_is_over"))


def _ask_about(hand: Hand, accepted: set[str] | None) -> None:
    if accepted is not None:
        Unconfirmed.if_any(warning for warning in hand.faults if warning.code not in accepted)


def _totals_that_bind(match: Match, number: int, old: Hand) -> list[int] | None:
    """The totals that a correction is checked against; none if they would refuse the saved hand too.

    A saved hand is never refused because another was corrected.
    """
    scorer, totals = scorer_of(match), totals_before(match, number)
    try:
        scorer.check(scorer.read(old.facts), totals)
    except Impossible:
        return None
    return totals


def _write(match: Match, number: int, old: Hand | None, new: Hand | None) -> None:
    """Revise the ledger, as a step that Undo can take back."""
    steps = Steps(match)
    revision = revise(match, number, old, new)
    steps.add(revision.action, number, revision.is_of_penalty)


def revise(
    match: Match, number: int, old: Hand | None, new: Hand | None, undoes: Action | None = None
) -> Revision:
    """Inside `editing`: put `new` in the place of `old` at this number; either may be absent."""
    earlier, later = match.hands[: number - 1], match.hands[number - (old is None) :]
    action: Action = "corrected" if old and new else "saved" if new else "removed"
    revision = Revision(
        action=action,
        hand_id=next(hand.id for hand in (old, new) if hand),
        number=number,
        before=old.dump() if old else None,
        after=new.dump() if new else None,
        undoes=undoes,
    )
    if all(hand.is_penalty for hand in later):
        _move_deal(match, old, new)
    if action == "saved" and not undoes and not revision.is_of_penalty:
        revision.open_hand, match.open_hand = match.open_hand, None
    match.hands = [*earlier, *([new] if new else []), *later]
    raise_version(match, revision)
    return revision


def _move_deal(match: Match, old: Hand | None, new: Hand | None) -> None:
    """The last hand moves the deal on, and gives it back when it goes, unless someone set it since."""
    was_dealt, is_dealt = (hand is not None and not hand.is_penalty for hand in (old, new))
    if new and is_dealt and not was_dealt:
        match.dealer = match.table.next_seat(new.dealer)
    elif old and was_dealt and not is_dealt and match.dealer == match.table.next_seat(old.dealer):
        match.dealer = old.dealer
