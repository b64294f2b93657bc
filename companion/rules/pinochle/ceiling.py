"""The most meld that a side can hold."""

from fractions import Fraction
from functools import lru_cache

from companion.rules.cards import SUITS
from companion.rules.pinochle.deck import DECKS, SINGLE
from companion.rules.pinochle.rows import ROWS, row_points
from companion.rules.pinochle.settings import PinochleRules

_RULEBOOK = PinochleRules()
_RULEBOOK_CEILINGS = {
    1: 1800,  # a double run with a double pinochle
    2: 2220,  # eight aces with a double pinochle, and eight kings with four marriages
}


def meld_ceiling(rules: PinochleRules, players: int) -> int:
    """For a side of so many players. Exact with the rulebook's values on any scale, and never too low."""
    return _ceiling(rules.preset, tuple(rules.meld_values.items()), players)


@lru_cache(maxsize=128)
def _ceiling(preset: str, values: tuple[tuple[str, int], ...], players: int) -> int:
    deck = DECKS[preset]
    bound = players * _classes_apart(dict(values), deck.hand_cards, deck.copies)
    if (deck.pack, deck.hand_cards) == (SINGLE.pack, SINGLE.hand_cards) and players in _RULEBOOK_CEILINGS:
        # No hand gains more on the rulebook than the row that gains most.
        scale = max(Fraction(points, row_points(name, _RULEBOOK)) for name, points in values)
        return min(bound, int(scale * _RULEBOOK_CEILINGS[players]))
    return bound


def _classes_apart(values: dict[str, int], hand_cards: int, copies: int) -> int:
    """What one player would meld if each class could choose the whole hand for itself."""
    by_class: dict[str, list[int]] = {}
    for family in dict.fromkeys(ROWS[name].family for name in values):
        rows = [(ROWS[name], points) for name, points in values.items() if ROWS[name].family == family]
        family_cards = copies * len({card for row, _ in rows for card in row.pattern})
        # Lists of the most points that 0, 1, 2... cards can give.
        own = [0]
        for size in range(1, min(family_cards, hand_cards) + 1):
            fitting = (
                points + own[size - len(row.pattern)] for row, points in rows if len(row.pattern) <= size
            )
            own.append(max(own[-1], max(fitting, default=0)))
        meld_class = rows[0][0].meld_class
        for _ in range(len(SUITS) - 1 if family == "marriage" else 1):
            others = by_class.get(meld_class, [0] * (hand_cards + 1))
            by_class[meld_class] = [
                max(points + others[size - used] for used, points in enumerate(own[: size + 1]))
                for size in range(hand_cards + 1)
            ]
    return sum(best[-1] for best in by_class.values())
