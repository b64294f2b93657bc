"""Counting melds for programs: what a game offers to the meld route and `companion meld`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from companion.rules.faults import Fault, under
from companion.rules.reading import CardList, Json, Shape
from companion.rules.settings import Settings

S = TypeVar("S", bound=Settings)


class Question(Shape):
    cards: CardList
    rules: dict[str, Any] | None = None

    def rules_as(self, settings: type[S]) -> S:
        with under("rules"):
            return settings.of(self.rules)


@dataclass(frozen=True)
class Counting:
    count: Callable[[object, Callable[[Fault], str]], Json]
    """Takes a question, and what puts a fault into words."""
    summary: str
    question: type[Question]
    examples: dict[str, Json]
    answer_name: str
    answer: object
    """The type of what `count` returns, for the API's description."""
