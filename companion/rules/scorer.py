"""Reading, checking and scoring the hands of one match."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from companion.rules.burraco.game import BURRACO
from companion.rules.facts import Facts, Penalty, Written
from companion.rules.faults import Fault, Impossible, Malformed, fault, under
from companion.rules.game import Game
from companion.rules.pinochle.game import PINOCHLE
from companion.rules.reading import Json, read
from companion.rules.score import Reason, Score
from companion.rules.settings import Settings
from companion.rules.table import Table

GAMES: dict[str, Game[Any, Any]] = {game.name: game for game in (BURRACO, PINOCHLE)}


def game_named(name: str) -> Game[Any, Any]:
    if name not in GAMES:
        raise Malformed(fault("not_a_choice", "game", choices=", ".join(GAMES)))
    return GAMES[name]


def is_penalty(data: Json) -> bool:
    return "adjust" in data and data.keys() <= {"adjust", "note"}


@dataclass(frozen=True)
class Scorer:
    """A game as one table plays it."""

    game: Game[Any, Any]
    rules: Settings
    table: Table

    @classmethod
    def of(cls, game: str, rules: object = None, table: Table | None = None) -> "Scorer":
        """With no table given, two pairs play."""
        played = game_named(game)
        table = table or Table(sides=2, side_size=2)
        if table not in played.tables:
            raise Impossible(fault(f"{game}_table", "sides"))
        with under("rules"):
            return cls(played, played.settings.of(rules, table), table)

    def read(self, data: object) -> Facts:
        """The facts of a finished hand, or of a penalty between hands."""
        facts: Facts
        if isinstance(data, dict) and "written" in data:
            facts = read(Written, data)
        elif isinstance(data, dict) and is_penalty(data):
            facts = read(Penalty, data)
        else:
            facts = read(self.game.facts, data)
            Malformed.if_any(self.game.missing(facts))
        Malformed.if_any(self._unreadable(facts))
        return facts

    def read_open(self, data: object) -> Facts:
        """The facts known so far of the hand in play."""
        facts: Facts = read(self.game.facts, data)
        Malformed.if_any(self._unreadable(facts))
        return facts

    def check(self, facts: Facts, totals: list[int] | None = None) -> None:
        """Refuse what can't have happened. `totals` are those that the hand started from."""
        if isinstance(facts, self.game.facts):
            off = self.game.switched_off(facts, self.rules)
            Impossible.if_any([*off, *self.game.impossible(facts, self.rules, self.table, totals)])

    def warnings(self, facts: Facts) -> list[Fault]:
        """What is unusual about a finished hand."""
        if isinstance(facts, self.game.facts):
            return list(self.game.unusual(facts, self.rules, self.table))
        return []

    def warnings_after(self, facts: Json, history: list[list[int]]) -> list[Fault]:
        """What is unusual about a hand in a match that has stood at all of these totals."""
        return list(self.game.unusual_after(facts, self.rules, history))

    @property
    def score_range(self) -> range:
        return self.game.score_range(self.rules, self.table)

    def score(self, facts: Facts) -> Score:
        if isinstance(facts, Penalty):
            score = Score([[] for _ in range(self.table.sides)])
        elif isinstance(facts, Written):
            score = _written_score(facts)
        else:
            Impossible.if_any(self.game.switched_off(facts, self.rules))
            score = self.game.score(facts, self.rules)
        for reasons, points in zip(score.reasons, facts.adjust or (), strict=False):
            if points:
                reasons.append(Reason("adjust", points))
        return score

    def counted(self, facts: Facts) -> Facts:
        return self.game.counted(facts, self.rules) if isinstance(facts, self.game.facts) else facts

    def same(self, one: Facts, other: Facts) -> bool:
        """Whether two people recorded the same hand, however each entered it."""
        return self._essence(one) == self._essence(other)

    def _essence(self, facts: Facts) -> Json:
        essence = self.counted(facts).model_dump(exclude={"note", "base"})
        essence["adjust"] = facts.adjust or [0] * self.table.sides
        essence["by"] = facts.by if facts.players_for_by(self.table) > 1 else None
        return essence

    def _unreadable(self, facts: Facts) -> Iterator[Fault]:
        for name in ("adjust", "written", "base"):
            per_side = getattr(facts, name, None)
            if per_side is not None and len(per_side) != self.table.sides:
                yield fault("one_per_side", name, sides=self.table.sides)
        if facts.by is not None and facts.by >= facts.players_for_by(self.table):
            yield fault("no_such_player", "by")
        if isinstance(facts, Penalty):
            if not any(facts.adjust or ()):
                yield fault("empty_penalty", "adjust")
        elif isinstance(facts, Written):
            for name in ("base", "bidder"):
                if getattr(facts, name) is not None and name not in self.game.written_with:
                    yield fault("unknown_field", name, name=name)
            if facts.bidder is not None and facts.bidder >= self.table.sides:
                yield fault("no_such_side", "bidder")
        else:
            yield from self.game.unreadable(facts, self.rules, self.table)


def _written_score(facts: Written) -> Score:
    if facts.base is None:
        reasons = [[Reason("written", points)] for points in facts.written]
    else:
        lines = zip(facts.base, facts.written, strict=True)
        reasons = [[Reason("base", base), Reason("points", points - base)] for base, points in lines]
    return Score(reasons, facts.bidder, made=facts.bidder is not None and facts.written[facts.bidder] > 0)
