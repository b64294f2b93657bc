"""Burraco's house rules and presets."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from companion.rules.burraco.deck import HAND_CARDS, SOLO_POZZETTO_CARDS
from companion.rules.faults import Fault, Impossible, fault
from companion.rules.reading import Json, Points, Positive
from companion.rules.settings import Settings
from companion.rules.table import Table
from companion.rules.victory import shared_by

Grade = Literal["clean", "semi", "dirty"]
Bonus = Literal["royal", "super", "clean", "semi", "dirty"]
"""What a burraco is paid as: its grade, or one of the two long clean ones."""

GRADES: tuple[Grade, ...] = ("clean", "semi", "dirty")
BONUSES: tuple[Bonus, ...] = ("royal", "super", *GRADES)

THREE_PLAYERS = Table(3, 1)
SIX_PLAYERS = Table(3, 2)

# For a round of so many hands: the highest difference that gives 10-10, 11-9 ... 19-1.
VICTORY_STEPS = {
    2: (40, 120, 200, 300, 400, 500, 620, 740, 870, 1000),
    3: (50, 150, 250, 350, 500, 650, 800, 1000, 1250, 1500),
    4: (100, 300, 500, 700, 900, 1100, 1300, 1500, 1700, 2000),
}
# For a round of so many hands: its minutes, and the victory points and match points of a rest.
CLUB_ROUNDS = {2: (25, 14, 305), 3: (35, 14, 355), 4: (45, 12, 305)}

_CLUB = {"semi_clean": "seven", "untouched_pozzetto": "cards"}


class BurracoRules(Settings):
    PRESETS: ClassVar[Mapping[str, Json]] = {
        "rulebook": {},
        "club": _CLUB,
        "short": {"target": 1005},
        "tournament": _CLUB | {"hands": 4},
    }
    FIXED: ClassVar[tuple[str, ...]] = ("decks",)

    target: Positive = 2005
    semi_clean: Literal["off", "end", "seven"] = "off"
    alliance: bool = False
    allies_score: Literal["half", "whole"] = "half"
    alliance_until: Positive | None = None
    decks: Annotated[int, Field(ge=2, le=3)] = 2
    untouched_pozzetto: Literal["penalty", "cards"] = "penalty"
    penalty_needs_closing: bool = False
    close_with: Literal["any", "clean"] = "any"
    sets_of_twos: bool = False
    clean: Points = 200
    semi: Points = 150
    dirty: Points = 100
    closing: Points = 100
    pozzetto: Points = 100
    royal: Points | None = None
    super: Points | None = None

    @property
    def bonuses(self) -> dict[Bonus, int]:
        """The kinds of burraco that this table pays for, with their points."""
        semi = None if self.semi_clean == "off" else self.semi
        points = (self.royal, self.super, self.clean, semi, self.dirty)
        return {kind: bonus for kind, bonus in zip(BONUSES, points, strict=True) if bonus is not None}

    def pozzetti(self, table: Table) -> list[int]:
        """The size of each pozzetto to put aside."""
        return [SOLO_POZZETTO_CARDS, HAND_CARDS] if self.alliance else [HAND_CARDS] * table.sides

    def allows_alliance(self, *history: list[int]) -> bool:
        """Whether a hand can be two against one, in a match that has stood at all of these totals."""
        return self.alliance and (self.alliance_until is None or max(map(max, history)) < self.alliance_until)

    def ally_share(self, points: int) -> int:
        """What each ally keeps. A half is rounded up: 305 gives 153, and -305 gives -152."""
        return points if self.allies_score == "whole" else points - points // 2

    def allies_points(self, share: int) -> int:
        """Points that give each ally this share."""
        return share if self.allies_score == "whole" else 2 * share

    def victory_points(self, totals: list[int]) -> list[int] | None:
        if self.hands not in VICTORY_STEPS or len(totals) != 2:
            return None
        return shared_by(VICTORY_STEPS[self.hands], totals)

    def club_terms(self) -> Json:
        if self.hands not in CLUB_ROUNDS:
            raise Impossible(fault("round_length", "hands", least=min(CLUB_ROUNDS), most=max(CLUB_ROUNDS)))
        minutes, victory_points, match_points = CLUB_ROUNDS[self.hands]
        return {
            "minutes": minutes,
            "victory_steps": list(VICTORY_STEPS[self.hands]),
            "rest_victory_points": victory_points,
            "rest_match_points": match_points,
        }

    @classmethod
    def _table_defaults(cls, table: Table | None) -> Json:
        # Two decks would leave six players a stock of 8 cards.
        return {"decks": 3} if table == SIX_PLAYERS else {}

    def _misfits(self, table: Table) -> Iterator[Fault]:
        if self.alliance and table != THREE_PLAYERS:
            yield fault("alliance_needs_three", "alliance")
