"""The rows of Pinochle's meld table: the cards that each takes, and the class it takes them in."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from companion.rules.cards import SUITS, Card, Cards
from companion.rules.pinochle.settings import MULTIPLES, PinochleRules

MeldClass = Literal["sequence", "pinochle", "around"]
"""A card serves once in each class. Runs, marriages and dix are the sequences."""

RUN = ("A", "10", "K", "Q", "J")
MARRIAGE = ("K", "Q")
PINOCHLE = (Card("Q", "S"), Card("J", "D"))
AROUNDS = {"aces": "A", "kings": "K", "queens": "Q", "jacks": "J"}


class Row(NamedTuple):
    single: str
    """The row of which this one is a multiple; its own name if it is none."""
    times: int
    family: str
    """Rows of one family compete for the same cards; rows of different ones never do within a class."""
    meld_class: MeldClass
    pattern: Cards
    """Its cards, with no suit where that is the trump suit or the marriage's."""

    def cards(self, suit: str) -> Cards:
        return tuple(card if card.suit else Card(card.rank, suit) for card in self.pattern)


def _multiples(single: str, family: str, meld_class: MeldClass, pattern: Cards) -> dict[str, Row]:
    return {
        prefix + single: Row(
            single, times, family, meld_class, tuple(c for c in pattern for _ in range(times))
        )
        for times, prefix in enumerate(MULTIPLES, 1)
    }


def _in_suit(*ranks: str) -> Cards:
    return tuple(Card(rank, "") for rank in ranks)


def _run_with(name: str, *spare: str) -> dict[str, Row]:
    return {name: Row(name, 1, "run", "sequence", _in_suit(*sorted(RUN + spare, key=RUN.index)))}


ROWS: dict[str, Row] = {
    **_multiples("run", "run", "sequence", _in_suit(*RUN)),
    **_run_with("run_king", "K"),
    **_run_with("run_queen", "Q"),
    **_run_with("run_marriage", *MARRIAGE),
    **_multiples("trump_marriage", "run", "sequence", _in_suit(*MARRIAGE)),
    **_multiples("marriage", "marriage", "sequence", _in_suit(*MARRIAGE)),
    **_multiples("dix", "dix", "sequence", _in_suit("9")),
    **_multiples("pinochle", "pinochle", "pinochle", PINOCHLE),
    **{
        name: row
        for around, rank in AROUNDS.items()
        for name, row in _multiples(around, around, "around", tuple(Card(rank, s) for s in SUITS)).items()
    },
}


def row_points(name: str, rules: PinochleRules) -> int:
    """A multiple with no row of its own, such as two dix, is so many times one."""
    row = ROWS[name]
    return rules.meld_values.get(name, row.times * rules.meld_values.get(row.single, 0))


def cards_needed(melds: Iterable[tuple[str, Cards]]) -> Counter[Card]:
    """The fewest cards that hold these melds, each given as its row's name and its cards."""
    classes: dict[MeldClass, Counter[Card]] = {}
    for name, cards in melds:
        classes.setdefault(ROWS[name].meld_class, Counter()).update(cards)
    needed: Counter[Card] = Counter()
    for cards_of_class in classes.values():
        needed |= cards_of_class
    return needed
