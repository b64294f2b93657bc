"""One player's figures on one scale, recounted from the matches each time so that they follow corrections."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from sqlalchemy import select

from companion.history.figures import Average, GameFigures, HandFigures, Outcome, Record, Scale, outcomes
from companion.history.scales import Period, in_order, kept_by, on_scale
from companion.matches.scoring import race_of, scorer_of
from companion.store.models import Match, Player

# With more, their hands live long enough to set off full garbage collections.
MATCHES_AT_ONCE = 10
ENOUGH_TOGETHER = 3


@dataclass
class Career:
    hands: HandFigures
    record: Record = field(default_factory=Record)
    streak: int = 0
    """Wins in a row, up to the last decided match."""
    longest_streak: int = 0
    per_hand: Average = field(default_factory=Average)
    """The side's score."""
    best_hand: int | None = None
    partners: dict[str, Record] = field(default_factory=lambda: defaultdict(Record))
    opponents: dict[str, Record] = field(default_factory=lambda: defaultdict(Record))

    @property
    def best_partner(self) -> str | None:
        """By share of wins. One lucky match doesn't beat a partnership that has won over several."""

        def merit(id: str) -> tuple[bool, float, int]:
            record = self.partners[id]
            return record.played >= ENOUGH_TOGETHER, record.share, record.won

        return max((id for id, record in self.partners.items() if record.won), key=merit, default=None)

    def add_result(self, match: Match, side: int, place: int) -> None:
        results = outcomes(match.state, match.winner, match.totals)
        if (own := results[side]) is None:
            return
        self.record.add(own)
        self.streak = self.streak + 1 if own == "won" else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        for other_side, other_place, id in _named_seats(match.players):
            if other_side != side:
                if between := _head_to_head(own, results[other_side]):
                    self.opponents[id].add(between)
            elif other_place != place:
                self.partners[id].add(own)

    def add_tally(self, match: Match, wins: list[int], side: int, place: int) -> None:
        """It doesn't say in what order the wins came, so it makes no streak."""
        self.record.add_tally(wins[side], sum(wins))
        for other_side, other_place, id in _named_seats(match.players):
            if other_side != side:
                self.opponents[id].add_tally(wins[side], wins[side] + wins[other_side])
            elif other_place != place:
                self.partners[id].add_tally(wins[side], sum(wins))

    def add_hands(self, match: Match, player_id: str) -> None:
        scorer, seats = scorer_of(match), _seats_of(player_id, match.players)
        for hand in match.hands[: len(race_of(match).running)]:
            if hand.is_penalty:
                continue
            for side, place in _seats_of(player_id, match.players_in(hand)) if match.replaced else seats:
                score = hand.scores[side]
                self.per_hand.add(score)
                self.best_hand = score if self.best_hand is None else max(self.best_hand, score)
                self.hands.add(hand, scorer, side, place)


def career_of(player: Player, scale: Scale, period: Period | None = None) -> Career:
    """A match's result goes to those who finished it, and each hand to those who played it."""
    career = Career(GameFigures.of(scale.game).hand_figures(scale))
    query = select(Match).where(*kept_by(player.group_pk, player, period), on_scale(scale))
    for (match,) in in_order(query, MATCHES_AT_ONCE):
        career.add_hands(match, player.id)
        for side, place in _seats_of(player.id, match.players):
            if match.wins:
                career.add_tally(match, match.wins, side, place)
            else:
                career.add_result(match, side, place)
    return career


def _named_seats(players: list[list[str | None]]) -> Iterator[tuple[int, int, str]]:
    return ((side, place, id) for side, ids in enumerate(players) for place, id in enumerate(ids) if id)


def _seats_of(player_id: str, players: list[list[str | None]]) -> list[tuple[int, int]]:
    return [(side, place) for side, place, id in _named_seats(players) if id == player_id]


def _head_to_head(own: Outcome, other: Outcome | None) -> Outcome | None:
    """At a table of three sides, a match says nothing of two players unless one won it or both drew."""
    return own if "won" in (own, other) or own == other == "drawn" else None
