"""What a club announces for its evening, beside the rules of its matches."""

from typing import Annotated, Literal, Self

from pydantic import Field

from companion.rules.faults import Impossible, fault
from companion.rules.reading import Json, Points, Shape, read
from companion.rules.settings import Settings
from companion.rules.victory import VICTORY_DRAW, shared_by

LONGEST_ROUND = 600

VictoryPoints = Annotated[int, Field(ge=0, le=2 * VICTORY_DRAW)]


class Terms(Shape, defer_build=True):
    minutes: Annotated[int, Field(ge=1, le=LONGEST_ROUND)] = 45
    hide_standings: bool = False
    """From the players and the room, until the evening is finished."""
    victory_steps: Annotated[list[Points], Field(max_length=VICTORY_DRAW)] | None = None
    """None in a game with no victory points."""
    rest_victory_points: VictoryPoints = 0
    rest_match_points: Points = 0
    absent_victory_points: VictoryPoints = 0
    rank_by: Literal["total", "wins"] = "total"
    """Where there are no victory points."""

    @classmethod
    def of(cls, rules: Settings, given: Json) -> Self:
        """The game's own, with what is `given` on top."""
        usual = rules.club_terms()
        terms = read(cls, usual | given)
        steps = terms.victory_steps
        if "victory_steps" not in usual and steps is not None:
            raise Impossible(fault("no_victory_points", "victory_steps"))
        if "victory_steps" in usual and not (steps and len(steps) == VICTORY_DRAW and _rises(steps)):
            raise Impossible(fault("victory_steps", "victory_steps", count=VICTORY_DRAW))
        return terms

    @property
    def ranked_by(self) -> tuple[str, ...]:
        """The fields of an `Award`, the weightiest first."""
        if self.victory_steps:
            return "victory_points", "match_points"
        return ("wins", "total") if self.rank_by == "wins" else ("total",)

    def victory_points(self, totals: list[int]) -> list[int] | None:
        return shared_by(self.victory_steps, totals) if self.victory_steps else None


def _rises(steps: list[int]) -> bool:
    return steps == sorted(set(steps))
