"""How people lay cards on one another. Places are complex numbers, in letters."""

import cmath
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from companion.rules.cards import Card
from training.drawing.decks import Deck


class Laid(NamedTuple):
    card: Card | None
    """None lies face down."""
    centre: complex
    turn: complex
    """Of length 1. The card is upright at 1."""

    def moved(self, turn: complex, shift: complex) -> "Laid":
        return Laid(self.card, self.centre * turn + shift, self.turn * turn)


def column(random: Random, deck: Deck, cards: Sequence[Card | None], tightest: float) -> list[Laid]:
    """With `tightest` at 1, each index shows whole."""
    index = deck.index.imag + deck.sign_drop + deck.sign_size / 2
    step = index * random.uniform(tightest, 1.45) * 1j + random.gauss(0, 0.15)
    return _spread(random, deck, cards, step, random.gauss(0, 0.012))


def row(random: Random, deck: Deck, cards: Sequence[Card | None], tightest: float) -> list[Laid]:
    step = (deck.index.real + 0.6) * random.uniform(tightest, 2) + random.gauss(0, 0.3) * 1j
    return _spread(random, deck, cards, step, random.gauss(0, 0.02))


def fan(random: Random, deck: Deck, cards: Sequence[Card | None], tightest: float) -> list[Laid]:
    step = (deck.index.real + 0.6) * random.uniform(tightest, 1.5)
    bend = min(step / (deck.height * random.uniform(0.7, 2)), 2.4 / len(cards))
    return _spread(random, deck, cards, step * cmath.rect(1, random.uniform(-0.5, 0.1)), bend)


def _spread(
    random: Random, deck: Deck, cards: Sequence[Card | None], step: complex, bend: float
) -> list[Laid]:
    """The first card's index is at 0. Each next one lies a step on, and is turned a little further."""
    to_centre = complex(deck.width, deck.height) / 2 - deck.index
    untidy = random.uniform(0.2, 1)
    pile, index = [], 0j
    for n, card in enumerate(cards):
        turn = cmath.rect(1, n * bend + random.gauss(0, 0.035 * untidy))
        pile.append(Laid(card, index + to_centre * turn, turn))
        index += step * turn * complex(1 + untidy * random.uniform(-0.1, 0.3), random.gauss(0, 0.08 * untidy))
    return pile


def mirrored(pile: list[Laid]) -> list[Laid]:
    """Spread the other way, which shows the right corners of a deck that has them."""
    return [Laid(each.card, -each.centre.conjugate(), each.turn.conjugate()) for each in pile]


def with_last_sideways(random: Random, deck: Deck, pile: list[Laid]) -> list[Laid]:
    """As players mark a burraco: the last card lies across the foot of the pile, clear of the indexes."""
    *rest, last = pile
    drop = deck.index.imag + deck.sign_drop + deck.sign_size + (deck.width - deck.height) / 2
    centre = rest[-1].centre + rest[-1].turn * complex(random.gauss(0, 0.5), drop + random.uniform(0, 3))
    return [*rest, Laid(last.card, centre, rest[-1].turn * cmath.rect(1, random.gauss(cmath.pi / 2, 0.1)))]


def side_by_side(random: Random, deck: Deck, cards: Sequence[Card | None], tightest: float) -> list[Laid]:
    """Loose cards in three rows, which may touch."""
    gap = random.choice([0.1, 0.4, 1.5]) * tightest
    places = (complex(n // 3 * (deck.width + gap), n % 3 * (deck.height + gap)) for n in range(len(cards)))
    return [
        Laid(card, place, cmath.rect(1, random.gauss(0, 0.02 + 0.04 * gap)))
        for card, place in zip(cards, places, strict=True)
    ]
