"""A sheet that runs into what another phone stored, and the ways out that it is offered."""

from functools import cached_property
from urllib.parse import urlencode

from companion.matches.ledger import hand_count, next_number
from companion.matches.rematches import current_match
from companion.matches.retries import mark_of_play
from companion.matches.scoring import race_of, scored_hand
from companion.matches.submission import Clash
from companion.rules import Refused
from companion.store.hands import Hand
from companion.store.models import Match, new_id
from companion.web.scorepad.polling import position_of
from companion.web.scorepad.sheets.base import Sheet
from companion.words.game import GameWords


class WaysOut:
    """Each way is the fields that its key changes on the sheet."""

    def __init__(self, match: Match, sheet: Sheet, clash: Clash) -> None:
        self.match, self.sheet, self.number = match, sheet, clash.number
        self.saved = match.hands[clash.number - 1] if clash.number else None
        codes = {fault.code for fault in clash.refusal.faults}
        self.is_in_play, self.went_back = "hand_in_play_changed" in codes, "table_went_back" in codes
        self._is_new = not (self.saved and sheet.typed.get("hand")) and "id_taken" not in codes
        takes_hands = match.state == "running" and not match.binned_at
        can_follow = takes_hands and not self.is_in_play and not (self.saved and sheet.typed.get("hand"))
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
        return [
            GameWords.of(self.match.game).in_play(self.sheet.scorer, facts, self.match.sides)
            for facts in both
        ]

    @property
    def is_with_last_hand(self) -> bool:
        """It ran into the hand that ended the match."""
        return self.match.state != "running" and self.number == len(race_of(self.match).running)

    @cached_property
    def other_match(self) -> Match | None:
        """The one that the table is playing now, if this phone may score it."""
        current = current_match(self.match) if self._is_new else None
        is_open = current and current is not self.match and current.state == "running"
        return current if current and is_open and position_of(self.match).current == current.id else None

    @property
    def as_replacement(self) -> str | None:
        if self.is_in_play:
            return urlencode({"play": mark_of_play(self.match)})
        is_like = self.saved and self.mine and self.saved.is_penalty == self.mine.is_penalty
        if self.saved and is_like and not self.match.binned_at:
            return urlencode({"hand": self.saved.id, "seen": self.saved.version, "number": self.number})
        return None

    @property
    def as_next(self) -> str:
        accepted = self.sheet.accepted_warnings() | ({"table_went_back"} if self.went_back else set())
        return urlencode(
            _place(self.match, next_number(self.match)) | {"accepted": " ".join(sorted(accepted))}
        )

    def in_match(self, other: Match) -> str:
        """A hand that comes after this match is the rematch's first, which another phone may have too."""
        number = 1 if other.leg > self.match.leg and not self.match.binned_at else next_number(other)
        return urlencode(_place(other, number) | {"play": "", "seats": "", "accepted": ""})


def _place(match: Match, number: int) -> dict[str, object]:
    return {"hand": "", "id": new_id(), "number": number, "nth": hand_count(match, number)}
