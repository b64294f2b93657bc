"""An entry form as it is shown: what was typed, what it comes to, and what is wrong with it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from urllib.parse import urlencode

from companion.matches.ledger import hand_count, next_number
from companion.rules import Fault
from companion.rules.score import total
from companion.store.models import Match
from companion.web.scorepad.clash import WaysOut
from companion.web.scorepad.sheets.base import Preview, Sheet
from companion.words.faults import fault_text
from companion.words.game import GameWords
from companion.words.language import _
from companion.words.names import number

BY_LEDGER_NUMBER = ("number_taken", "number_too_far", "just_saved")
"""Faults that name a hand as programs number it."""


@dataclass
class SheetView:
    match: Match
    sheet: Sheet
    faults: Sequence[Fault] = ()
    asking: bool = False
    """The faults are only unusual, and can be saved."""
    clash: WaysOut | None = None
    blank: bool = False
    for_hands: Sequence[str] = ()
    """The ids of those that a blank form is kept for, since others played them."""
    _shown: set[str] = field(default_factory=set)

    @property
    def sides(self) -> list[list[str]]:
        return self.match.sides_at(self.for_hands[0] if self.for_hands else self.sheet.typed.get("hand"))

    @cached_property
    def preview(self) -> Preview:
        return Preview() if self.blank else self.sheet.preview(self.sides)

    @property
    def number(self) -> str:
        return self.sheet.typed.get("number") or str(next_number(self.match))

    @property
    def count(self) -> int:
        """What players call this hand."""
        place = self.sheet.place
        return place.nth.data or hand_count(self.match, place.number.data or next_number(self.match))

    def score(self, side: int) -> tuple[str, str]:
        """A side's score so far, and its sum."""
        reasons = self.preview.reasons
        if not reasons:
            return "", ""
        is_shared = len(self.sheet.columns) < len(reasons) and side == self.sheet.columns[-1]
        sum_text = _("each") if is_shared else GameWords.of(self.match.game).arithmetic(reasons[side])
        return number(total(reasons[side])), sum_text

    def has_any(self, names: Sequence[str]) -> bool:
        return any(self.sheet.typed.get(name) for name in names)

    def fields_of_row(self, pattern: str) -> list[str]:
        """ "meld.#" gives the row's own name, "meld", and each side's field."""
        return [pattern.removesuffix(".#"), *(pattern.replace("#", str(side)) for side in self.sheet.sides)]

    def is_at_fault(self, name: str) -> bool:
        """A fault of a whole row, such as the tricks' sum, is a fault of what was typed in it."""
        names = {name, name.rpartition(".")[0] or name} if self.sheet.typed.get(name) else {name}
        return any(self.sheet.field_of(fault) in names for fault in self.faults)

    def messages(self, *names: str) -> list[str]:
        """The faults of these fields. With no name, those that no row has shown."""
        placed = [(self.sheet.field_of(fault), fault) for fault in self.faults]
        own = [fault for name, fault in placed if (name in names if names else name not in self._shown)]
        self._shown.update(names)
        return list(dict.fromkeys(map(self.text_of, own)))

    def text_of(self, fault: Fault) -> str:
        if fault.code in BY_LEDGER_NUMBER:
            count = hand_count(self.match, int(fault.values["number"]))
            fault = replace(fault, values=fault.values | {"number": count})
        elif fault.code == "side_left_blank":
            name = self.sheet.column_name(self.sides, int(fault.values["side"]))
            fault = replace(fault, values={"side": name})
        return fault_text(fault)

    @property
    def may_be_twice(self) -> bool:
        return any(fault.code == "just_saved" for fault in self.faults)

    @property
    def accepting(self) -> str:
        """What "Save anyway" adds to the form."""
        codes = self.sheet.accepted_warnings() | {fault.code for fault in self.faults}
        return urlencode({"accepted": " ".join(sorted(codes))})
