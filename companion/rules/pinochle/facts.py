"""The facts of a Pinochle hand, and how cards and names among them are counted."""

from typing import Annotated

from pydantic import Field

from companion.rules.cards import Cards
from companion.rules.facts import Facts, PerSide, Side
from companion.rules.pinochle.called import called_points
from companion.rules.pinochle.melds import best_melds
from companion.rules.pinochle.settings import PinochleRules
from companion.rules.reading import AS_LIST, AS_NUMBER, AS_TEXT, BY_FORM, CardList, Number, Points, Suit

MOST_CALLS = 20

Calls = Annotated[list[str], Field(max_length=MOST_CALLS)]
PlayerMeld = Annotated[
    Annotated[Points, AS_NUMBER] | Annotated[CardList, AS_TEXT] | Annotated[Calls, AS_LIST], BY_FORM
]
SideMeld = Annotated[
    Annotated[Points, AS_NUMBER] | Annotated[list[PlayerMeld], Field(max_length=2), AS_LIST], BY_FORM
]


class PinochleHand(Facts):
    bidder: Side | None = None
    bid: Number | None = None
    trump: Suit | None = None
    meld: PerSide[SideMeld] | None = None
    """For each side its points, or for each of its players points, the cards shown or the melds' names."""
    tricks: PerSide[Points] | None = None
    thrown_in: bool = False
    moon: bool = False
    took_trick: PerSide[bool] | None = None

    @property
    def players_melds(self) -> dict[str, int | Cards | list[str]]:
        """The melds given player by player, under their fields' names."""
        sides = [(index, side) for index, side in enumerate(self.meld or ()) if isinstance(side, list)]
        return {f"meld.{index}.{player}": meld for index, side in sides for player, meld in enumerate(side)}

    @property
    def trick_takers(self) -> list[bool]:
        return self.took_trick or [points > 0 for points in self.tricks or ()]


def counted(hand: PinochleHand, rules: PinochleRules) -> PinochleHand:
    return hand.model_copy(update={"meld": meld_points(hand, rules), "took_trick": hand.trick_takers})


def meld_points(hand: PinochleHand, rules: PinochleRules) -> list[int]:
    """Each side's meld. Partners' cards never combine."""
    return [
        side if isinstance(side, int) else sum(player_points(meld, hand.trump, rules) for meld in side)
        for side in hand.meld or ()
    ]


def player_points(meld: int | Cards | list[str], trump: str | None, rules: PinochleRules) -> int:
    if isinstance(meld, int):
        return meld
    if isinstance(meld, list):
        return called_points(meld, rules)
    return sum(each.points for each in best_melds(meld, trump, rules)) if trump else 0
