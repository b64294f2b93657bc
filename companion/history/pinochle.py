"""A player's Pinochle hands."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.history.figures import Average, Rate
from companion.rules import Scorer
from companion.rules.pinochle.facts import PinochleHand, meld_points, player_points
from companion.rules.pinochle.settings import PinochleRules
from companion.store.hands import Hand

TOP_BAND = 10


class Band(NamedTuple):
    lowest: int
    highest: int | None
    """None in the top band, which has no end."""
    made: Rate


@dataclass
class PinochleFigures:
    bid_band: int
    side_contracts: Rate = field(default_factory=Rate)
    """Made, out of bid."""
    contracts: Rate = field(default_factory=Rate)
    """The player's own. Where a pair didn't say who bid, it is both players'."""
    by_band: dict[int, Rate] = field(default_factory=lambda: defaultdict(Rate))
    side_meld: Average = field(default_factory=Average)
    """As shown on the table, whether or not it was saved."""
    own_meld: Average = field(default_factory=Average)
    """From hands that gave a pair's meld player by player."""

    def add(self, hand: Hand, scorer: Scorer, side: int, place: int) -> None:
        if hand.bidder == side:
            self._add_contract(hand, place)
        if "written" not in hand.facts:
            self._add_meld(hand, scorer, side, place)

    @property
    def bands(self) -> list[Band]:
        return [
            Band(band * self.bid_band, None if band == TOP_BAND else (band + 1) * self.bid_band - 1, made)
            for band, made in sorted(self.by_band.items())
        ]

    def _add_contract(self, hand: Hand, place: int) -> None:
        self.side_contracts.add(hand.made)
        if hand.facts.get("by") in (None, place):
            self.contracts.add(hand.made)
            # A hand written as scores may say who bid, but never how much.
            if "bid" in hand.facts:
                self.by_band[min(hand.facts["bid"] // self.bid_band, TOP_BAND)].add(hand.made)

    def _add_meld(self, hand: Hand, scorer: Scorer, side: int, place: int) -> None:
        if isinstance(points := hand.facts["meld"][side], int):
            self.side_meld.add(points)
            return
        facts, rules = scorer.read(hand.facts), scorer.rules
        assert isinstance(facts, PinochleHand)
        assert isinstance(rules, PinochleRules)
        self.side_meld.add(meld_points(facts, rules)[side])
        if len(points) == 2:
            self.own_meld.add(player_points(facts.players_melds[f"meld.{side}.{place}"], facts.trump, rules))
