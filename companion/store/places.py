"""A match's place in a club evening."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Place:
    round: int
    table: int
    sides: list[list[int]]
    """The entrants' numbers, North–South first."""
    victory_steps: list[int] | None = None
    """A copy of the evening's, which may be the club's own."""
    absent: list[int] = field(default_factory=list)
    """The entrants who didn't turn up, or left before the end."""
    confirmed: bool = False
    written_by: list[int] = field(default_factory=list)
    """The sides whose code the phone held that last changed the score. They can't confirm it."""
    hands: int = 0
    """How many are played: a copy, so that the desk need not read them."""
