"""Which cards lie on one another, and in what order."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from companion.rules.cards import write_cards
from companion.rules.photo.cards import SeenCard, find_cards
from companion.rules.photo.corners import Corner


@dataclass(frozen=True)
class Pile:
    cards: tuple[SeenCard, ...]
    """In the order in which they lie, from either end. A card turned sideways is at an end."""
    gaps: tuple[float, ...]
    """Between each card and the next, in usual steps: about 2 where a card is hidden between them."""

    def __str__(self) -> str:
        return write_cards(seen.card for seen in self.cards)


def find_piles(corners: Sequence[Corner]) -> list[Pile]:
    chains: list[list[SeenCard]] = []
    for seen in sorted(find_cards(corners), key=lambda seen: seen.position[1]):
        for chain in chains:
            if _apart(chain[-1], seen) < 5 * seen.corners[0].size:
                chain.append(seen)
                break
        else:
            chains.append([seen])
    return [_pile(chain) for chain in chains]


def _apart(one: SeenCard, other: SeenCard) -> float:
    return abs(complex(*one.corners[0].centre) - complex(*other.corners[0].centre))


def _pile(chain: list[SeenCard]) -> Pile:
    steps = [_apart(*pair) for pair in pairwise(chain)]
    return Pile(tuple(chain), tuple(step / (median(steps) or 1) for step in steps))
