"""A saved hand, as a match's ledger keeps it."""

from dataclasses import dataclass

from companion.rules.faults import Fault
from companion.rules.reading import Json
from companion.rules.scorer import is_penalty


@dataclass
class Hand:
    id: str
    dealer: int
    played_at: str
    """An ISO 8601 instant in UTC."""
    version: int
    """The match's version when these facts were written; it tells two corrections apart."""
    facts: Json
    # The rest follows from the facts and the rules, and is written with them.
    scores: list[int]
    reasons: list[list[Json]]
    """For each side: `code` and `points`, with `count` where there are several."""
    warnings: list[Json]
    bidder: int | None
    made: bool

    @property
    def is_penalty(self) -> bool:
        return is_penalty(self.facts)

    @property
    def faults(self) -> list[Fault]:
        return [Fault(**warning) for warning in self.warnings]

    def dump(self) -> Json:
        return dict(vars(self))
