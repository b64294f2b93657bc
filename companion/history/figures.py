"""The kinds of figure that statistics are made of, and what a game may add to them."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from companion.games import GamePart
from companion.rules import Scorer
from companion.store.hands import Hand
from companion.store.models import Match
from companion.words.names import seat_name, side_name

Outcome = Literal["won", "drawn", "lost"]


@dataclass
class Rate:
    """How often something happened, out of the times that it could have."""

    times: int = 0
    out_of: int = 0

    def add(self, happened: bool) -> None:
        self.times += happened
        self.out_of += 1

    @property
    def share(self) -> float:
        return self.times / self.out_of if self.out_of else 0


@dataclass
class Average:
    total: int = 0
    count: int = 0

    def add(self, points: int) -> None:
        self.total += points
        self.count += 1

    @property
    def value(self) -> float:
        return self.total / self.count if self.count else 0


@dataclass
class Record:
    """Decided matches."""

    won: int = 0
    drawn: int = 0
    lost: int = 0

    def add(self, outcome: Outcome | None) -> None:
        self.won += outcome == "won"
        self.drawn += outcome == "drawn"
        self.lost += outcome == "lost"

    def add_tally(self, won: int, played: int) -> None:
        self.won += won
        self.lost += played - won

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def share(self) -> float:
        return self.won / self.played if self.played else 0


def outcomes(state: str, winner: int | None, totals: list[int]) -> list[Outcome | None]:
    """For each side. A match that is running, or was ended with no winner, has none."""
    if state == "won":
        return ["won" if side == winner else "lost" for side in range(len(totals))]
    if state == "drawn":
        return ["drawn" if total == max(totals) else "lost" for total in totals]
    return [None] * len(totals)


class Scale(NamedTuple):
    """Matches whose scores can be compared: a game's, or those of one of its presets."""

    name: str
    game: str
    preset: str | None = None


class HandFigures:
    """What one player's hands tell beyond their scores. `templates/GAME/_figures.html` shows it."""

    def add(self, hand: Hand, scorer: Scorer, side: int, place: int) -> None:
        """Count a hand of the player who sat at this place in this side."""


class GameFigures(GamePart):
    """A game in the history. A plain one has wins and scores alone."""

    module = "figures"

    other_names: tuple[str, ...] = ()
    """What else a search may call the game."""
    scales: tuple[Scale, ...] = ()
    """For a game whose presets can't be compared with each other."""

    def hand_figures(self, scale: Scale) -> HandFigures:
        return HandFigures()

    def bid_made(self, hand: Hand) -> int | None:
        """For the record book, in a game with bids."""
        return None

    def hand_details(self, match: Match, hand: Hand) -> list[str]:
        """Phrases for a match's report, on what the hand's reasons don't say."""
        return []


def acting_name(match: Match, hand: Hand, side: int) -> str:
    """The player that the hand's `by` names, or else the whole side."""
    if "by" in hand.facts:
        return seat_name(match.sides_in(hand), match.table.seat(side, hand.facts["by"]))
    return side_name(match.sides_in(hand), side)
