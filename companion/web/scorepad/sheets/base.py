"""What every way of entering a hand shares."""

from collections.abc import Callable, Iterator, Mapping
from datetime import timedelta
from functools import cached_property
from typing import ClassVar, NamedTuple

from werkzeug.datastructures import MultiDict

from companion.matches.ledger import Label
from companion.matches.submission import Sender, Submission
from companion.rules import Fault, Refused, Scorer
from companion.rules.faults import Malformed, fault
from companion.rules.reading import Json, read
from companion.rules.score import Reason, total
from companion.web.fields import read_numbers
from companion.web.scorepad.forms import PlaceForm
from companion.words.names import side_name

Typed = Mapping[str, str]
"""A form's fields as they were typed, by name."""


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
    corner: str | None = None
    """A template for the sheet's top left corner, for a choice that changes the columns."""

    def __init__(self, scorer: Scorer, typed: Typed) -> None:
        self.scorer = scorer
        self.typed = typed
        self.sides = range(scorer.table.sides)

    def facts(self) -> Json:
        facts = self._own_facts()
        if any(adjust := self._adjust()):
            facts["adjust"] = adjust
        if note := self.typed.get("note"):
            facts["note"] = note
        return facts

    def submission(self) -> Submission:
        facts, place = self.facts(), self.place
        Malformed.if_any([*self.missing(), *(fault("not_whole", name or "") for name in place.errors)])
        is_new_hand = self.way != "penalty" and not place.hand.data
        sender = Sender(
            hand_count=place.nth.data if is_new_hand else None,
            seen_play=(place.play.data or "") if self.way == "count" else None,
            seen_seats=place.seats.data or None,
            last_saved=place.mine.data,
            waited=timedelta(seconds=place.waited.data or 0),
            shown=self.shown_facts(),
            doubts=list(self.doubts()),
            accepted=frozenset(self.accepted_warnings()),
        )
        label = read(Label, {"id": place.id.data or None, "number": place.number.data})
        corrects = place.hand.data or None
        return Submission(facts, label, corrects, place.seen.data, self.is_unfinished(), sender=sender)

    @cached_property
    def place(self) -> PlaceForm:
        form = PlaceForm(MultiDict(self.typed))
        form.validate()
        return form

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
        return [5, 10, 15, 20, 30, 100]

    @property
    def columns(self) -> list[int]:
        return list(self.sides)

    def column_name(self, sides: list[list[str]], column: int) -> str:
        return side_name(sides, column)

    def heads(self, sides: list[list[str]], column: int) -> dict[str, str | None]:
        """For each choice in the corner, the column's name, or None where it is not in use."""
        return {}

    def by_side(self, points: Callable[[int], int]) -> list[int]:
        """Each side's part of the points that stand in the columns."""
        return [points(side) for side in self.sides]

    def number(self, name: str) -> int | None:
        return self._read_numbers.get(name)

    def amount(self, name: str) -> int:
        """A blank number means 0."""
        return self.number(name) or 0

    def choice(self, name: str) -> int | None:
        """A seat or side that was chosen."""
        text = self.typed.get(name, "")
        return int(text) if len(text) == 1 and text.isdecimal() else None

    @cached_property
    def _read_numbers(self) -> dict[str, int | None]:
        names = [*self._numbers(), *self._per_column("penalty", "bonus")]
        return read_numbers({name: self.typed[name] for name in names if self.typed.get(name)})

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
