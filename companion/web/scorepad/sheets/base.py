"""What every way of entering a hand shares."""

from collections.abc import Callable, Iterator, Mapping
from datetime import timedelta
from functools import cached_property
from typing import ClassVar, NamedTuple

from werkzeug.datastructures import MultiDict
from wtforms.fields.core import UnboundField
from wtforms.form import BaseForm

from companion.matches.ledger import Label
from companion.matches.submission import Sender, Submission
from companion.rules import Fault, Refused, Scorer
from companion.rules.burraco.deck import CARD_POINTS
from companion.rules.faults import Malformed, fault
from companion.rules.reading import Json, read
from companion.rules.score import Reason, total
from companion.web.fields import SumField, unreadable_numbers
from companion.words.names import side_name

Typed = Mapping[str, str]
"""A form's fields as they were typed, by name."""

PILE = 100
QUICK_AMOUNTS = [*sorted(set(CARD_POINTS.values())), PILE]

_SUM = UnboundField(SumField)


class Preview(NamedTuple):
    """What the sheet shows while it is being filled in."""

    reasons: list[list[Reason]] | None = None
    note: str = ""
    follows: Mapping[str, int] = {}
    """What the fields left blank come to."""

    @property
    def scores(self) -> list[int]:
        return [total(side) for side in self.reasons or ()]


class Sheet:
    """Turns typed text into a hand's facts, and back. It judges nothing."""

    way: ClassVar[str]
    template: ClassVar[str]

    def __init__(self, scorer: Scorer, typed: Typed) -> None:
        self.scorer = scorer
        self.typed = typed
        self.sides = range(scorer.table.sides)

    def facts(self) -> Json:
        Malformed.if_any(unreadable_numbers(self._form))
        facts = self._own_facts()
        if any(adjust := self._adjust()):
            facts["adjust"] = adjust
        if note := self.typed.get("note"):
            facts["note"] = note
        return facts

    def submission(self) -> Submission:
        facts, typed = self.facts(), self.typed
        Malformed.if_any(self.missing())
        is_new_hand = self.way != "penalty" and not typed.get("hand")
        sender = Sender(
            hand_count=self.whole("nth") if is_new_hand else None,
            seen_play=typed.get("play", "") if self.way == "count" else None,
            seen_seats=typed.get("seats") or None,
            last_saved=typed.get("mine"),
            waited=timedelta(seconds=self.whole("waited") or 0),
            shown=self.shown_facts(),
            doubts=list(self.doubts()),
            accepted=frozenset(self.accepted_warnings()),
        )
        label = read(Label, {"id": typed.get("id") or None, "number": self.whole("number")})
        corrects = typed.get("hand") or None
        return Submission(facts, label, corrects, self.whole("seen"), self.is_unfinished(), sender=sender)

    def shown_facts(self) -> Json:
        """What the sheet shows of the hand, even where it doesn't store it."""
        return {}

    def fill(self, facts: Json) -> dict[str, str]:
        """What would have been typed for these facts."""
        typed = {"way": self.way, "note": facts.get("note"), **self._own_fields(facts)}
        typed |= self._adjust_fields(facts)
        return {name: str(value) for name, value in typed.items() if value is not None}

    def preview(self, sides: list[list[str]]) -> Preview:
        """Nothing is shown while what is typed can't be read."""
        try:
            return self._preview(sides)
        except Refused:
            return Preview()

    def is_unfinished(self) -> bool:
        """Whether this is only the hand in play, as far as it is known."""
        return False

    def accepted_warnings(self) -> set[str]:
        return set(self.typed.get("accepted", "").split())

    def missing(self) -> Iterator[Fault]:
        """What the page must know before saving, though a program need not say it."""
        if self.way == "count" and self.typed.get("picking"):
            yield fault("cards_not_done")

    def doubts(self) -> Iterator[Fault]:
        """What may be a slip of the thumb."""
        most = self.scorer.score_range[-1]
        for name in self._per_column("penalty", "bonus"):
            if abs(self.amount(name)) > most:
                yield fault("beyond_the_cards", name, points=abs(self.amount(name)), most=most)

    def field_of(self, fault: Fault) -> str:
        """The form's field, or whole row, that a fault in the facts points at."""
        return fault.field.replace("adjust", "penalty")

    @property
    def quick_amounts(self) -> list[int]:
        """What the keypad adds with one touch."""
        return QUICK_AMOUNTS

    @property
    def columns(self) -> list[int]:
        return list(self.sides)

    def column_name(self, sides: list[list[str]], column: int) -> str:
        return side_name(sides, column)

    def by_side(self, points: Callable[[int], int]) -> list[int]:
        """Each side's part of the points that stand in the columns."""
        return [points(side) for side in self.sides]

    def number(self, name: str) -> int | None:
        value: int | None = self._form[name].data if name in self._form else None
        return value

    def amount(self, name: str) -> int:
        """A blank number means 0."""
        return self.number(name) or 0

    def whole(self, name: str) -> int | None:
        """A number that the page itself put in the form."""
        text = self.typed.get(name, "")
        return int(text) if text.isdecimal() and len(text) < 10 else None

    def choice(self, name: str) -> int | None:
        """A seat or side that was chosen."""
        return self.whole(name) if len(self.typed.get(name, "")) == 1 else None

    @cached_property
    def _form(self) -> BaseForm:
        names = [*self._numbers(), *self._per_column("penalty", "bonus")]
        form = BaseForm({name: _SUM for name in names if self.typed.get(name)})
        form.process(MultiDict(self.typed))
        return form

    def _per_column(self, *rows: str) -> list[str]:
        return [f"{row}.{column}" for row in rows for column in self.columns]

    def _adjust(self) -> list[int]:
        return self.by_side(lambda at: self.amount(f"bonus.{at}") - abs(self.amount(f"penalty.{at}")))

    def _adjust_fields(self, facts: Json) -> Json:
        adjust = enumerate(facts.get("adjust", ()))
        return {f"{'bonus' if points > 0 else 'penalty'}.{at}": abs(points) or None for at, points in adjust}

    def _preview(self, sides: list[list[str]]) -> Preview:
        return Preview(self.scorer.score(self.scorer.read(self.facts())).reasons)

    def _numbers(self) -> list[str]:
        """The names of this sheet's own number fields."""
        raise NotImplementedError

    def _own_facts(self) -> Json:
        raise NotImplementedError

    def _own_fields(self, facts: Json) -> Json:
        raise NotImplementedError
