"""Which corners belong to one physical card."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.rules.cards import Card
from companion.rules.photo.corners import Corner

SURE = 0.9


class Candidate(NamedTuple):
    card: Card
    chance: float


@dataclass(frozen=True)
class SeenCard:
    candidates: tuple[Candidate, ...]
    """What it may be, the likeliest first. Never empty."""
    corners: tuple[Corner, ...]
    """The first is the one that lines up with the rest of its pile."""
    real: float
    """The chance that it is a card of its own: neither clutter nor a further corner of another card."""

    @property
    def card(self) -> Card:
        return self.candidates[0].card

    @property
    def doubtful(self) -> bool:
        return min(self.candidates[0].chance, self.real) < SURE

    @property
    def position(self) -> tuple[float, float]:
        """Where to mark it on the photo."""
        return self.corners[0].x, self.corners[0].y


def find_cards(corners: Sequence[Corner]) -> list[SeenCard]:
    groups: list[list[Corner]] = []
    for corner in corners:
        for group in groups:
            near = abs(complex(*group[0].centre) - complex(*corner.centre)) < corner.size
            if near and _candidates(group[0])[0].card == _candidates(corner)[0].card:
                group.append(corner)
                break
        else:
            groups.append([corner])
    return [SeenCard(_candidates(group[0]), tuple(group), group[0].real) for group in groups]


def _candidates(corner: Corner) -> tuple[Candidate, ...]:
    ranked = sorted(corner.chances().items(), key=lambda pair: -pair[1])
    return tuple(Candidate(*pair) for pair in ranked[:6])
