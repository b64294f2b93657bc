"""Pinochle's house rules and presets."""

from collections.abc import Iterator, Mapping
from math import gcd
from typing import ClassVar, Literal

from pydantic import Field

from companion.rules.cards import SUITS
from companion.rules.faults import Fault, fault
from companion.rules.pinochle.deck import DECKS, SINGLE, Deck
from companion.rules.reading import Json, Points, Positive
from companion.rules.settings import Settings
from companion.rules.table import Table

MULTIPLES = ("", "double_", "triple_", "quadruple_")
PLAIN_MULTIPLES = ("trump_marriage", "marriage", "dix")
"""Melds whose multiples are just so many times one, unless a house gives them a row."""


def _rows(**values: tuple[int, ...]) -> dict[str, int]:
    return {
        prefix + name: points
        for name, row in values.items()
        for prefix, points in zip(MULTIPLES, row, strict=False)
    }


SINGLE_MELDS = _rows(
    run=(150, 1500),
    run_king=(190,),
    run_queen=(190,),
    run_marriage=(230,),
    trump_marriage=(40,),
    marriage=(20,),
    dix=(10,),
    pinochle=(40, 300),
    aces=(100, 1000),
    kings=(80, 800),
    queens=(60, 600),
    jacks=(40, 400),
)
DOUBLE_MELDS = _rows(
    run=(15, 150, 225, 300),
    run_king=(15,),
    run_queen=(15,),
    run_marriage=(19,),
    trump_marriage=(4,),
    marriage=(2,),
    pinochle=(4, 30, 60, 90),
    aces=(10, 100, 150, 200),
    kings=(8, 80, 120, 160),
    queens=(6, 60, 90, 120),
    jacks=(4, 40, 60, 80),
)

_COUNTERS = {
    "fives": {"A": 10, "10": 10, "K": 5, "Q": 5},
    "classic": {"A": 11, "10": 10, "K": 4, "Q": 3, "J": 2},
}


class PinochleRules(Settings):
    PRESETS: ClassVar[Mapping[str, Json]] = {
        "rulebook": {"meld_values": SINGLE_MELDS},
        "small": {
            "target": 150,
            "min_bid": 25,
            "bid_step": 1,
            "meld_values": {name: points // 10 for name, points in SINGLE_MELDS.items()},
        },
        "cutthroat": {"meld_values": SINGLE_MELDS, "save_meld": "trick"},
        "double_deck": {
            "target": 500,
            "min_bid": 50,
            "bid_step": 1,
            "meld_values": DOUBLE_MELDS,
            "min_meld": 20,
            "min_tricks": 20,
        },
    }
    FIXED: ClassVar[tuple[str, ...]] = ("preset",)

    target: Positive = 1500
    min_bid: Positive = 250
    bid_step: Positive = 10
    meld_values: dict[str, Points] = Field(default_factory=SINGLE_MELDS.copy, max_length=60)
    counters: Literal["tens", "fives", "classic"] = "tens"
    save_meld: Literal["points", "trick", "always"] = "points"
    min_meld: Points = 0
    min_tricks: Points = 0
    throw_in: Literal["meld", "meld_and_tricks", "nothing"] = "meld"
    bid_to_win: bool = False
    moon: Positive | None = None

    @property
    def deck(self) -> Deck:
        return DECKS[self.preset]

    @property
    def counter_points(self) -> dict[str, int]:
        """What each rank is worth in a trick; the ranks left out are worth nothing."""
        return _COUNTERS.get(self.counters) or dict.fromkeys(("A", "10", "K"), self.deck.counter)

    @property
    def trick_points(self) -> int:
        """All there is to take in a hand's tricks."""
        return sum(self.counter_points.values()) * len(SUITS) * self.deck.copies + self.deck.last_trick

    @property
    def trick_step(self) -> int:
        return gcd(*self.counter_points.values(), self.deck.last_trick)

    @property
    def meld_step(self) -> int:
        return gcd(*self.meld_values.values()) or 1

    @property
    def meld_names(self) -> list[str]:
        """Every row that this deck's meld table can have."""
        rows = list(self.PRESETS[self.preset]["meld_values"])
        multiples = MULTIPLES[1 : self.deck.copies]
        return rows + [prefix + name for name in PLAIN_MULTIPLES if name in rows for prefix in multiples]

    def bid_ladder(self, bid: int) -> tuple[int, int]:
        """The bid that steps are counted from at this height, and the step."""
        if self.deck.high_bids:
            start, step = self.deck.high_bids
            # A house whose step is that large already keeps counting from its minimum.
            if bid > start and step > self.bid_step:
                return max(start, self.min_bid), step
        return self.min_bid, self.bid_step

    def winners(self, at_target: list[int], bidder: int | None, made: bool) -> list[int]:
        if bidder is None:
            return at_target
        if bidder in at_target and (made or not self.bid_to_win):
            return [bidder]
        return [] if self.bid_to_win else at_target

    def _contradictions(self) -> Iterator[Fault]:
        known = self.meld_names
        for name in self.meld_values:
            if name not in known:
                yield fault("no_such_meld", f"meld_values.{name[:40]}", token=name[:40])
        if self.counters != "tens" and self.deck.counter != SINGLE.counter:
            yield fault("counters_need_full_scale", "counters")
        if self.throw_in == "meld_and_tricks" and self.deck.table.sides != 2:
            yield fault("throw_in_needs_two_sides", "throw_in")
        if self.min_tricks > self.trick_points:
            yield fault("min_tricks_out_of_reach", "min_tricks", most=self.trick_points)

    def _misfits(self, table: Table) -> Iterator[Fault]:
        if table != self.deck.table:
            yield fault("cutthroat_needs_three" if self.deck.widow else "pinochle_needs_pairs", "preset")
