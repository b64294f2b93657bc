"""The scorepad's keys that open a sheet."""

from functools import cached_property
from urllib.parse import urlencode

from flask import url_for

from companion.matches.ledger import next_number
from companion.matches.retries import fingerprint, mark_of_play, mark_of_seats
from companion.matches.scoring import scorer_of
from companion.rules.race import Race
from companion.store.models import Match
from companion.web.scorepad.sheets import sheet_for, typed_for, way_of
from companion.web.scorepad.sheets.base import Sheet, Typed


class StartKeys:
    def __init__(self, match: Match, race: Race) -> None:
        self.match, self.scorer = match, scorer_of(match)
        self.history = [match.start, *race.running]
        self._last = next((hand for hand in reversed(match.hands) if not hand.is_penalty), None)
        self._url = url_for("scorepad.entry", match_id=match.id)
        self._numbers = {
            "number": next_number(match),
            "nth": race.hands + 1,
            "play": mark_of_play(match),
            "seats": mark_of_seats(match),
        }

    @cached_property
    def open_sheet(self) -> Sheet:
        """The game's sheet, with what is known of the hand in play."""
        return sheet_for(self.scorer, typed_for(self.scorer, self.match.open_hand or {}))

    @property
    def fresh_sheet(self) -> Sheet:
        return sheet_for(self.scorer, {})

    @property
    def usual_way(self) -> str:
        """How the last hand was entered, which is how the next most likely is."""
        return way_of(self._last.facts) if self._last else "count"

    @property
    def place(self) -> dict[str, str]:
        """Where the next hand goes. A half-entered hand is taken up again only while `follows` is the same.

        Who is alone is no part of that: a sheet moves its numbers to suit.
        """
        said = {name: value for name, value in (self.match.open_hand or {}).items() if name != "solo"}
        follows = (self._last.id if self._last else "") + (f" {fingerprint(said)}" if said else "")
        return {name: str(value) for name, value in self._numbers.items()} | {"follows": follows}

    @property
    def next_dealers(self) -> list[int]:
        seats = [self.match.dealer]
        while len(seats) < self.match.table.seats:
            seats.append(self.match.table.next_seat(seats[-1]))
        return seats

    def url(self, known: Typed, chosen: Typed) -> str:
        """Opens the sheet with some fields filled in. Its number keeps Back from doubling the hand."""
        return f"{self._url}?{urlencode({**known, **chosen, **self._numbers})}"
