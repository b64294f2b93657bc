"""Reads some cards as a Burraco run or set, in the way that is worth most."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from companion.rules.burraco.deck import BURRACO_CARDS, ROYAL_CARDS, SUPER_CARDS, card_points
from companion.rules.burraco.no_meld import why_no_meld
from companion.rules.burraco.places import (
    HIGH_ACE,
    LOW_ACE,
    SHORTEST_MELD,
    card_at,
    gaps,
    in_order,
    may_be_wild,
    placings,
)
from companion.rules.burraco.settings import GRADES, Bonus, BurracoRules, Grade
from companion.rules.cards import JOKER, RANKS, Card, Cards
from companion.rules.faults import Refused

Kind = Literal["run", "set"]


class NoMeld(Refused):
    """The cards are real, but form no run or set."""


@dataclass(frozen=True)
class Meld:
    kind: Kind
    cards: Cards
    """As on the table: a run from low to high, a set by suit with its wild last."""
    burraco: Grade | None
    paid_as: Bonus | None
    points: int
    bonus: int
    wild_at: int | None
    """The wild's index in `cards`."""
    stands_for: Card | None
    """The card that the wild replaces. It has no suit in a set, and is None beside a whole suit."""

    @property
    def wild(self) -> Card | None:
        return None if self.wild_at is None else self.cards[self.wild_at]

    @property
    def naturals(self) -> Cards:
        return tuple(card for index, card in enumerate(self.cards) if index != self.wild_at)

    @property
    def natural_two(self) -> Card | None:
        """The 2 that lies in its own place in a run."""
        twos = (card for card in self.naturals if card.rank == "2")
        return next(twos, None) if self.kind == "run" else None


class _Layout(NamedTuple):
    kind: Kind
    cards: Cards
    wild_at: int | None = None
    stands_for: Card | None = None

    @property
    def wild_fills_a_gap(self) -> bool:
        return self.wild_at not in (None, 0, len(self.cards) - 1)


def read_meld(cards: Cards, rules: BurracoRules) -> Meld:
    """The best reading of the cards, whatever their order. Their copies are not checked against the pack."""
    meld = find_meld(cards, rules)
    if meld is None:
        raise NoMeld(why_no_meld(in_order(cards), rules))
    return meld


def find_meld(cards: Cards, rules: BurracoRules) -> Meld | None:
    """Like `read_meld`, for a caller that needs no reason."""
    if len(cards) < SHORTEST_MELD:
        return None
    layouts = sorted(_layouts(in_order(cards), rules), key=_plainness)
    return max((_scored(layout, rules) for layout in layouts), key=_worth, default=None)


def _plainness(layout: _Layout) -> tuple[bool, bool]:
    """Between readings of one worth, a 2 is natural and a wild is free to move."""
    return layout.wild_at is not None, layout.wild_fills_a_gap


def _worth(meld: Meld) -> tuple[int, int]:
    return meld.bonus, -GRADES.index(meld.burraco) if meld.burraco else 0


def _layouts(cards: Cards, rules: BurracoRules) -> Iterator[_Layout]:
    for wild in (None, *dict.fromkeys(filter(may_be_wild, cards))):
        naturals = list(cards)
        if wild:
            naturals.remove(wild)
        if JOKER in naturals:
            continue
        ranks = {card.rank for card in naturals}
        if len(ranks) == 1:
            yield from _sets(tuple(naturals), wild, rules)
        elif len(ranks) == len(naturals) and len({card.suit for card in naturals}) == 1:
            yield from _runs(tuple(naturals), wild)


def _sets(naturals: Cards, wild: Card | None, rules: BurracoRules) -> Iterator[_Layout]:
    rank = naturals[0].rank
    if rank == "2" and not (rules.sets_of_twos and len(naturals) >= SHORTEST_MELD and wild in (None, JOKER)):
        return
    yield (
        _Layout("set", (*naturals, wild), len(naturals), Card(rank, "")) if wild else _Layout("set", naturals)
    )


def _runs(naturals: Cards, wild: Card | None) -> Iterator[_Layout]:
    suit = naturals[0].suit
    for places in placings(naturals):
        laid = tuple(card_at(place, suit) for place in places)
        missing = gaps(places)
        if wild is None:
            if not missing:
                yield _Layout("run", laid)
        elif len(laid) == len(RANKS):
            yield _Layout("run", (*laid, wild), len(laid))
        elif len(missing) <= 1:
            for place in missing or (places[-1] + 1, places[0] - 1):
                # A 2 in its own place is no wild: that reading comes with `wild` None.
                if LOW_ACE <= place <= HIGH_ACE and card_at(place, suit) != wild:
                    at = max(place - places[0], 0)
                    yield _Layout("run", (*laid[:at], wild, *laid[at:]), at, card_at(place, suit))


def _scored(layout: _Layout, rules: BurracoRules) -> Meld:
    grade = _grade(layout, rules)
    paid_as: Bonus | None = grade
    if grade == "clean":
        if layout.kind == "run" and len(layout.cards) >= ROYAL_CARDS and rules.royal is not None:
            paid_as = "royal"
        if layout.kind == "set" and len(layout.cards) >= SUPER_CARDS and rules.super is not None:
            paid_as = "super"
    return Meld(
        kind=layout.kind,
        cards=layout.cards,
        burraco=grade,
        paid_as=paid_as,
        points=card_points(layout.cards),
        bonus=rules.bonuses[paid_as] if paid_as else 0,
        wild_at=layout.wild_at,
        stands_for=layout.stands_for,
    )


def _grade(layout: _Layout, rules: BurracoRules) -> Grade | None:
    if len(layout.cards) < BURRACO_CARDS:
        return None
    if layout.wild_at is None:
        return "clean"
    if rules.semi_clean == "off" or layout.wild_fills_a_gap:
        return "dirty"
    seven_naturals = len(layout.cards) > BURRACO_CARDS
    return "semi" if seven_naturals or (layout.kind == "run" and rules.semi_clean == "end") else "dirty"
