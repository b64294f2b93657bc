"""What is sent to be saved, and what can come of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Self

from companion.matches.ledger import Label, take_label
from companion.matches.scoring import scorer_of
from companion.rules.faults import Fault, Refused
from companion.rules.reading import Json
from companion.store.models import Match


@dataclass(frozen=True)
class Sender:
    """What a player's phone adds. A program keeps track of all this itself, and is asked nothing."""

    hand_count: int | None = None
    """The hand as players count. It holds whatever penalties have taken a number since."""
    seen_play: str | None = None
    """The mark of the hand in play that the sheet was opened from, if the sheet shows that hand."""
    seen_seats: str | None = None
    """The mark of who sat where when the sheet was opened."""
    last_saved: str | None = None
    """The id of the last hand that this phone saved, if it keeps track."""
    waited: timedelta = timedelta()
    """How long the hand lay on the phone."""
    shown: Json = field(default_factory=dict)
    """Facts that the sheet showed, though this way of entry doesn't store them."""
    doubts: Sequence[Fault] = ()
    """What may be a slip of the thumb."""
    accepted: frozenset[str] = frozenset()
    """The codes of the questions that the player has said yes to."""


@dataclass(frozen=True)
class Submission:
    facts: object
    label: Label = field(default_factory=Label)
    corrects: str | None = None
    """The id of the saved hand that these facts replace."""
    seen_version: int | None = None
    """That hand's own version as the sender saw it, so that other hands may move meanwhile."""
    in_play: bool = False
    """The facts are those known so far of the hand in play."""
    if_version: int | None = None
    sender: Sender | None = None

    @classmethod
    def read(
        cls, match: Match, data: object, corrects: str | None = None, if_version: int | None = None
    ) -> Self:
        """A hand as programs send it, with its label among its facts."""
        label, facts = take_label(Label, scorer_of(match), data)
        return cls(facts, label, corrects, if_version=if_version)


@dataclass(frozen=True)
class Saved:
    pass


@dataclass(frozen=True)
class AlreadyThere:
    pass


@dataclass(frozen=True)
class Clash:
    """It disagrees with what is stored, and the sender must choose."""

    refusal: Refused
    number: int | None = None
    """That of the saved hand that it ran into."""


@dataclass(frozen=True)
class Question:
    """It is unusual, and is saved once the player has said yes to these."""

    faults: Sequence[Fault]


Outcome = Saved | AlreadyThere | Clash | Question
