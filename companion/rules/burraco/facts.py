"""The facts of a Burraco hand, and how cards among them are counted."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field

from companion.rules.burraco.deck import card_points
from companion.rules.burraco.melds import read_meld
from companion.rules.burraco.settings import BONUSES, GRADES, Bonus, BurracoRules, Grade
from companion.rules.cards import Cards
from companion.rules.facts import Facts, PerSide, Side
from companion.rules.reading import AS_NUMBER, AS_OBJECT, AS_TEXT, BY_FORM, CardList, Json, Points, Shape
from companion.rules.table import Table

MOST_MELDS = 54  # three decks, laid out in threes

Pozzetto = Literal["played", "untouched", "not_taken"]


class GradedMeld(Shape):
    """A meld whose cards lie worse than their best reading."""

    cards: CardList
    burraco: Grade | None = None


LaidMeld = Annotated[Annotated[CardList, AS_TEXT] | Annotated[GradedMeld, AS_OBJECT], BY_FORM]


class BurracoSide(Shape):
    royal: Points = 0
    super: Points = 0
    clean: Points = 0
    semi: Points = 0
    dirty: Points = 0
    closed: bool = False
    pozzetto: Pozzetto | None = None
    table: Points = 0
    melds: Annotated[list[LaidMeld], Field(max_length=MOST_MELDS)] | None = None
    hand: Annotated[Annotated[Points, AS_NUMBER] | Annotated[CardList, AS_TEXT], BY_FORM] = 0

    @property
    def burracos(self) -> dict[Bonus, int]:
        return {kind: count for kind in BONUSES if (count := getattr(self, kind))}

    @property
    def hand_points(self) -> int:
        return self.hand if isinstance(self.hand, int) else card_points(self.hand)

    @property
    def graded_melds(self) -> list[tuple[Cards, Grade | None]]:
        return [(m.cards, m.burraco) if isinstance(m, GradedMeld) else (m, None) for m in self.melds or ()]

    def dump(self) -> Json:
        unused = {name for name in ("royal", "super") if not getattr(self, name)}
        if self.melds is not None:
            unused |= {*BONUSES, "table"}
        return self.model_dump(exclude=unused, exclude_none=True)


class BurracoHand(Facts):
    solo: Side | None = None
    """Who went alone. `sides` are then the solo player's and the allies'."""
    sides: PerSide[BurracoSide] | None = None

    def players_for_by(self, table: Table) -> int:
        allies_closed = self.solo is not None and any(side.closed for side in (self.sides or [])[1:])
        return 2 if allies_closed else table.side_size

    def dump(self) -> Json:
        return super().dump() | ({"sides": [side.dump() for side in self.sides]} if self.sides else {})


def place_in_facts(side: int, solo: int | None) -> int:
    """Which of a hand's `sides` holds the facts of this side of the match. Allies share the second."""
    return side if solo is None else int(side != solo)


def counted(hand: BurracoHand, rules: BurracoRules) -> BurracoHand:
    return hand.model_copy(update={"sides": counted_sides(hand, rules)})


def counted_sides(hand: BurracoHand, rules: BurracoRules) -> list[BurracoSide]:
    return [counted_side(side, rules) for side in hand.sides or ()]


def counted_side(side: BurracoSide, rules: BurracoRules) -> BurracoSide:
    """The side as it would be entered by numbers."""
    if side.melds is None and isinstance(side.hand, int):
        return side
    numbers: Json = {"hand": side.hand_points, "melds": None}
    if side.melds is not None:
        kinds = (paid_as(cards, grade, rules) for cards, grade in side.graded_melds)
        numbers |= {kind: count for kind, count in Counter(kinds).items() if kind}
        numbers["table"] = sum(card_points(cards) for cards, _ in side.graded_melds)
    return side.model_copy(update=numbers)


def paid_as(cards: Cards, grade: Grade | None, rules: BurracoRules) -> Bonus | None:
    """The bonus that a meld earns: its best reading's, unless the players graded it lower."""
    meld = read_meld(cards, rules)
    if meld.burraco is None or grade is None or not is_lower(grade, meld.burraco):
        return meld.paid_as
    return grade if grade in rules.bonuses else "dirty"


def is_lower(grade: Grade, other: Grade) -> bool:
    return GRADES.index(grade) > GRADES.index(other)
