"""A match's list of hands: finding one, writing one and removing one. `saving.py` decides what is written."""

from typing import TypeVar

from companion.matches.editing import editing, raise_version
from companion.matches.refusals import Conflict, Unknown
from companion.matches.starting import ClientId, misfits
from companion.matches.steps import Steps, play_made
from companion.rules import Scorer
from companion.rules.faults import Impossible, Malformed, fault
from companion.rules.reading import Json, Points, Positive, Shape, read
from companion.rules.settings import MOST_HANDS
from companion.store.hands import Hand
from companion.store.models import Action, Match, Revision


class Label(Shape):
    """What may travel with a hand's facts."""

    id: ClientId | None = None
    number: Positive | None = None
    dealer: Points | None = None


L = TypeVar("L", bound=Label)


def next_number(match: Match) -> int:
    return len(match.hands) + 1


def hand_count(match: Match, number: int) -> int:
    """What players call the hand at this number, which may lie past the end. They don't count penalties."""
    return number - sum(hand.is_penalty for hand in match.hands[: max(number - 1, 0)])


def hands_played(match: Match, entries: int) -> int:
    """How many of the ledger's first entries are hands."""
    return hand_count(match, entries + 1) - 1


def ledger_number(match: Match, count: int) -> int:
    """The reverse of `hand_count`."""
    played = [number for number, hand in enumerate(match.hands, 1) if not hand.is_penalty]
    return played[count - 1] if count <= len(played) else len(match.hands) + count - len(played)


def find_hand(match: Match, hand_id: str) -> tuple[int, Hand]:
    """The hand with its present number."""
    for number, hand in enumerate(match.hands, 1):
        if hand.id == hand_id:
            return number, hand
    raise Unknown(fault("no_such_hand"))


def remove_hand(
    match: Match, hand_id: str, if_version: int | None = None, *, seen: int | None = None
) -> None:
    with editing(match, if_version):
        number, hand = find_hand(match, hand_id)
        if seen not in (None, hand.version):
            raise corrected_meanwhile(match, number)
        write(match, number, hand, None)


def clear_open_hand(match: Match, if_version: int | None = None) -> None:
    with editing(match, if_version):
        keep_open(match, None)


def keep_open(match: Match, facts: Json | None) -> bool:
    """Inside `editing`: store what is known of the hand in play, and tell whether that is news."""
    if facts == match.open_hand:
        return False
    steps, what = Steps(match), play_made(match.open_hand, facts)
    match.open_hand = facts
    raise_version(match)
    steps.add(what)
    return True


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


def corrected_meanwhile(match: Match, number: int) -> Conflict:
    if match.hands[number - 1].is_penalty:
        return Conflict(fault("penalty_corrected_meanwhile"))
    return Conflict(fault("corrected_meanwhile", number=hand_count(match, number)))


def write(match: Match, number: int, old: Hand | None, new: Hand | None) -> None:
    """Inside `editing`: revise the ledger, as a step that Undo can take back."""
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
