"""Pinochle in the history and the statistics."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.history.figures import Average, GameFigures, HandFigures, Rate, Scale
from companion.rules import Scorer
from companion.rules.pinochle.facts import PinochleHand, meld_points, player_points
from companion.rules.pinochle.settings import PinochleRules
from companion.store.hands import Hand
from companion.store.models import Match
from companion.words.language import _
from companion.words.names import suit_name

BID_BANDS = {"pinochle": 50, "small": 5, "cutthroat": 50, "double_deck": 10}
"""For each scale, how wide a range of bids is counted together."""
TOP_BAND = 10


class Band(NamedTuple):
    lowest: int
    highest: int | None
    """None in the top band, which has no end."""
    made: Rate


@dataclass
class PinochleHandFigures(HandFigures):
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


class PinochleFigures(GameFigures):
    # Cutthroat scores in tens too, but one hand of 15 cards melds and bids unlike a pair.
    scales = (
        Scale("pinochle", "pinochle", "rulebook"),
        Scale("small", "pinochle", "small"),
        Scale("cutthroat", "pinochle", "cutthroat"),
        Scale("double_deck", "pinochle", "double_deck"),
    )

    def hand_figures(self, scale: Scale) -> HandFigures:
        return PinochleHandFigures(BID_BANDS[scale.name])

    def bid_made(self, hand: Hand) -> int | None:
        return hand.facts.get("bid") if hand.made else None

    def hand_details(self, match: Match, hand: Hand) -> list[str]:
        phrases = []
        if "bid" in hand.facts:
            phrases.append(_("Bid: %(bid)s", bid=hand.facts["bid"]))
        if "trump" in hand.facts:
            phrases.append(_("Trump: %(suit)s", suit=suit_name(hand.facts["trump"])))
        return phrases


PART = PinochleFigures()
