"""How a match stands, laid out for the scorepad and the table view."""

from functools import cached_property
from typing import NamedTuple

from flask import url_for

from companion.matches.ledger import hand_count, next_number
from companion.matches.rematches import next_in_series
from companion.matches.scoring import race_of, scorer_of
from companion.matches.steps import Steps
from companion.rules.race import points_to_go
from companion.store.hands import Hand
from companion.store.models import Match
from companion.web.scorepad.ending import Ending
from companion.web.scorepad.polling import Position, position_of
from companion.words.game import GameWords
from companion.words.hands import hand_tags, step_text
from companion.words.names import number, seat_names, side_names


class Cell(NamedTuple):
    score: str
    running: str
    tags: str


class Line(NamedTuple):
    hand_count: int | None
    """A penalty has none."""
    hand: Hand
    counted: bool
    cells: list[Cell]


class ScorepadView:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.scorer = scorer_of(match)
        self.words = GameWords.of(match.game)
        self.rules = self.scorer.rules
        self.race = race_of(match)
        self.url = url_for("scorepad.show", match_id=match.id)
        self.names = side_names(match.sides)
        self.seats = seat_names(match.sides)
        self.next_number = next_number(match)
        self.to_go = [points_to_go(self.rules, total) for total in self.race.totals]

    def line(self, index: int) -> Line:
        hand, counted = self.match.hands[index], index < len(self.race.running)
        cells = [
            Cell(
                number(score) if score or not hand.is_penalty else "",
                number(self.race.running[index][side]) if counted else "",
                hand_tags(self.match, hand, side),
            )
            for side, score in enumerate(hand.scores)
        ]
        return Line(None if hand.is_penalty else hand_count(self.match, index + 1), hand, counted, cells)

    @property
    def lines(self) -> list[Line]:
        return [self.line(index) for index in range(len(self.match.hands))]

    @cached_property
    def in_play(self) -> str:
        facts = self.match.open_hand
        running = self.race.state == "running"
        return self.words.in_play(self.scorer, facts, self.match.sides)[0] if facts and running else ""

    @cached_property
    def ending(self) -> Ending:
        return Ending(self.match, self.rules, self.race)

    @cached_property
    def steps(self) -> Steps:
        return Steps(self.match)

    @property
    def last_change(self) -> str:
        step = self.steps.latest
        return step_text(self.match, step, step is self.steps.to_redo) if step else ""

    @cached_property
    def position(self) -> Position:
        return position_of(self.match)

    @property
    def current_url(self) -> str:
        return url_for("scorepad.show", match_id=self.position.current or self.match.id)

    @property
    def paused_rematch(self) -> Match | None:
        """One with hands, which the table left when this match's win was taken back."""
        latest = self.steps.latest
        # An ordinary save is the common case, and can't have reopened the match.
        if self.position.current != self.match.id or (
            latest and latest.what == "saved" and not self.steps.to_redo
        ):
            return None
        later = next_in_series(self.match)
        return later if later and later.hands else None
