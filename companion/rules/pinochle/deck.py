"""What a Pinochle preset fixes and no house rule changes: the pack, the deal and the scale."""

from dataclasses import dataclass, replace
from functools import cached_property

from companion.rules.cards import SUITS, Card, Pack
from companion.rules.table import Table


@dataclass(frozen=True)
class Deck:
    ranks: tuple[str, ...] = ("A", "10", "K", "Q", "J", "9")
    """From high to low."""
    copies: int = 2
    table: Table = Table(sides=2, side_size=2)  # noqa: RUF009 (a tuple)
    hand_cards: int = 12
    exchange: int = 4
    widow: int = 0
    counter: int = 10
    """What an ace, a ten or a king is worth in a trick."""
    last_trick: int = 10
    high_bids: tuple[int, int] | None = None
    """From this bid on, bids rise by this step."""
    needs_trump_marriage: bool = False
    rare_meld: int | None = 1000
    """A side's meld from here up is more often a slip of the finger than true."""

    @cached_property
    def pack(self) -> Pack:
        return {Card(rank, suit): self.copies for suit in SUITS for rank in self.ranks}

    @property
    def pack_cards(self) -> int:
        return sum(self.pack.values())

    @property
    def melding_cards(self) -> int:
        """The most cards that a player melds from: the bidder's, with any widow."""
        return self.hand_cards + self.widow

    @property
    def bidder_cards(self) -> int:
        """The most cards that anyone holds: the bidder's, before passing back or burying."""
        return self.hand_cards + self.exchange + self.widow


SINGLE = Deck()
SMALL = replace(SINGLE, counter=1, last_trick=1, rare_meld=100)
CUTTHROAT = replace(SINGLE, table=Table(sides=3, side_size=1), hand_cards=15, exchange=0, widow=3)
DOUBLE = Deck(
    ranks=("A", "10", "K", "Q", "J"),
    copies=4,
    hand_cards=20,
    exchange=0,
    counter=1,
    last_trick=2,
    high_bids=(60, 5),
    needs_trump_marriage=True,
    rare_meld=None,
)

DECKS = {"rulebook": SINGLE, "small": SMALL, "cutthroat": CUTTHROAT, "double_deck": DOUBLE}
