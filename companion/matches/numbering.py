"""Players count only the hands that were played. The ledger's `number` counts penalties too."""

from companion.store.models import Match


def hand_count(match: Match, number: int) -> int:
    """What players call the hand at this ledger number, which may lie past the ledger's end."""
    return number - sum(hand.is_penalty for hand in match.hands[: max(number - 1, 0)])


def hands_played(match: Match, entries: int) -> int:
    """How many of the ledger's first entries are hands."""
    return hand_count(match, entries + 1) - 1


def ledger_number(match: Match, count: int) -> int:
    """The reverse of `hand_count`."""
    played = [number for number, hand in enumerate(match.hands, 1) if not hand.is_penalty]
    return played[count - 1] if count <= len(played) else len(match.hands) + count - len(played)
