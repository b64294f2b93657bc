"""What a game must supply, so that nothing outside the rules asks which game it is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from companion.rules.counting import Counting
from companion.rules.facts import Facts
from companion.rules.faults import Fault
from companion.rules.reading import Json
from companion.rules.score import Score
from companion.rules.settings import Settings
from companion.rules.table import Table

S = TypeVar("S", bound=Settings)
F = TypeVar("F", bound=Facts)


@dataclass(frozen=True)
class Game(Generic[S, F]):
    name: str
    settings: type[S]
    facts: type[F]
    tables: tuple[Table, ...]
    written_with: frozenset[str]
    """Which of `base` and `bidder` a hand written as scores may carry."""

    missing: Callable[[F], Iterable[Fault]]
    """What a hand in play may still lack, and a finished one may not."""
    unreadable: Callable[[F, S, Table], Iterable[Fault]]
    """What keeps the facts from being counted at all."""
    switched_off: Callable[[F, S], Iterable[Fault]]
    """Facts that only a rule which is off could score."""
    impossible: Callable[[F, S, Table, list[int] | None], Iterable[Fault]]
    unusual: Callable[[F, S, Table], Iterable[Fault]]
    counted: Callable[[F, S], F]
    """The same hand with cards and names turned into numbers, and defaults filled in."""
    score: Callable[[F, S], Score]
    score_range: Callable[[S, Table], range]
    """Holds every score that the cards can give a side in one hand."""
    unusual_after: Callable[[Json, S, list[list[int]]], Iterable[Fault]] = lambda *_: ()
    """What is unusual only for how the match has gone: its start, and the totals after each entry so far."""
    counting: Counting | None = None
    """How it counts melds from their cards, if it has any."""
