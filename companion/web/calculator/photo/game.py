"""What the review of a photo asks of a game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from companion.games import GamePart
from companion.rules.cards import Cards, Pack
from companion.rules.faults import Fault
from companion.rules.photo.found import Group
from companion.rules.photo.piles import Pile
from companion.store.models import Match
from companion.web.calculator.entry import Tab


class Verdict(NamedTuple):
    name: str
    points: int | None = None
    fault: Fault | None = None


class Taken(NamedTuple):
    """The cards of a review, as they now stand."""

    melds: list[Cards]
    held: Cards


class PhotoCount(ABC):
    """Joins a review to the card keys that it was opened from."""

    has_melds = False
    """Each pile must be a meld, or else be left in hand. Otherwise all the cards count together."""
    template: str | None = None
    """Shown below the cards."""
    choices: tuple[str, ...] = ("whose",)
    """The keys' fields that a tap in the review may set."""

    def __init__(self, rules: Any, match: Match | None, fields: dict[str, str]) -> None:
        """`match` is given in hand entry. `fields` are the keys' own, and are changed in place."""
        self.rules, self.match, self.fields = rules, match, fields

    @property
    @abstractmethod
    def pack(self) -> Pack: ...

    @abstractmethod
    def open(self) -> None:
        """Settles what was half picked, and chooses whose cards the photo is likeliest to show."""

    @abstractmethod
    def read(self, piles: Sequence[Pile]) -> list[Group]: ...

    @abstractmethod
    def tabs(self) -> list[Tab]: ...

    @abstractmethod
    def filled(self) -> dict[str, str]:
        """The sheet's fields that the keys fill."""

    @abstractmethod
    def has_counted(self, taken: Taken) -> bool:
        """Whether something was entered already where these cards would go."""

    @abstractmethod
    def clear(self, taken: Taken) -> None:
        """Takes that away."""

    @abstractmethod
    def known_cards(self) -> Cards:
        """All that were entered with their suits, for any player."""

    @abstractmethod
    def total(self, taken: Taken) -> int | None: ...

    @abstractmethod
    def add(self, taken: Taken) -> None: ...

    def verdict(self, cards: Cards, in_hand: bool) -> Verdict:
        return Verdict("")

    def faults(self, taken: Taken) -> list[Fault]:
        """What keeps the cards from being used, beyond the pack and each pile's verdict."""
        return []

    def details(self, taken: Taken) -> dict[str, Any]:
        """For `template`."""
        return {}


class GamePhoto(GamePart):
    module = "photo"

    def __init__(self, count: type[PhotoCount] | None = None) -> None:
        self.count = count
