"""A sheet that runs into what another phone stored, and the ways out that it is offered."""

from collections.abc import Sequence
from functools import cached_property
from urllib.parse import urlencode

from companion.matches.ledger import next_number
from companion.matches.numbering import hand_count
from companion.matches.scoring import scored_hand
from companion.rules import Fault, Refused
from companion.store.hands import Hand
from companion.store.models import Match, new_id
from companion.web.scorepad.crosschecks import mark_of_play, number_meant
from companion.web.scorepad.sheets.base import Sheet
from companion.words.hands import in_play_lines


class Clash:
    def __init__(self, match: Match, sheet: Sheet, faults: Sequence[Fault]) -> None:
        self.match, self.sheet = match, sheet
        self.number = _number_run_into(match, sheet)
        self.saved = match.hands[self.number - 1] if 0 < self.number <= len(match.hands) else None
        self.is_in_play = any(fault.code == "hand_in_play_changed" for fault in faults)
        corrects_saved = self.saved and sheet.typed.get("hand")
        can_follow = match.state == "running" and not self.is_in_play and not corrects_saved
        self.next_count = hand_count(match, next_number(match)) if can_follow else None

    @cached_property
    def mine(self) -> Hand | None:
        scorer = self.sheet.scorer
        try:
            return scored_hand(
                scorer, scorer.read(self.sheet.facts()), id="", dealer=0, played_at="", version=0
            )
        except Refused:
            return None

    @property
    def in_play(self) -> list[list[str]]:
        """The stored hand in play and this sheet's, in words."""
        both = (self.match.open_hand or {}, self.sheet.facts())
        return [in_play_lines(self.sheet.scorer, facts, self.match.sides) for facts in both]

    @property
    def as_replacement(self) -> str | None:
        """The fields that make this sheet take the other's place."""
        if self.is_in_play:
            return urlencode({"play": mark_of_play(self.match)})
        if self.saved and self.mine and self.saved.is_penalty == self.mine.is_penalty:
            return urlencode({"hand": self.saved.id, "seen": self.saved.version, "number": self.number})
        return None

    @property
    def as_next(self) -> str:
        return urlencode(
            {"hand": "", "id": new_id(), "number": next_number(self.match), "nth": self.next_count}
        )


def _number_run_into(match: Match, sheet: Sheet) -> int:
    """That of the hand with the sheet's id, or else the one that a new hand was meant for; 0 for none."""
    corrects = sheet.typed.get("hand")
    for number, hand in enumerate(match.hands, 1):
        if hand.id == (corrects or sheet.typed.get("id")):
            return number
    return 0 if corrects else number_meant(match, sheet) or 0
