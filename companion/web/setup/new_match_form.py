"""The new-match form."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from flask import request

from companion.matches.players import Seating
from companion.matches.starting import NewMatch
from companion.rules.faults import Fault, Malformed, Refused, fault
from companion.rules.reading import Json, read
from companion.rules.scorer import GAMES
from companion.store.models import Match
from companion.web.setup.forms import start_scores
from companion.web.setup.game_form import GameForm
from companion.web.setup.resubmission import started_from
from companion.web.setup.result_fields import read_day, read_result, read_tally
from companion.web.setup.suggestions import who_is_meant
from companion.web.setup.twins import Twins, twins_among

NONCE_BYTES = 16
_NONCE = re.compile(f"[0-9a-f]{{{2 * NONCE_BYTES}}}")


class NewMatchForm:
    """Names are numbered as they are read, side after side, so that they stay when the table changes."""

    def __init__(self, group_pk: int | None, typed: Mapping[str, str], kind: str = "match") -> None:
        """`kind` is "match", or else "result" or "tally" for what was played before."""
        self.group_pk, self.typed, self.kind = group_pk, typed, kind
        self.games = {game: GameForm(game, group_pk, typed) for game in GAMES}
        self.chosen = self.games.get(typed.get("game", "")) or self._played_last()
        # It stands for a new group's key, so it stays out of the address.
        nonce = typed.get("nonce", "")
        self.nonce = nonce if _NONCE.fullmatch(nonce) else secrets.token_hex(NONCE_BYTES)

    @cached_property
    def earlier(self) -> Match | None:
        """The match that this form has started before."""
        return started_from(self.group_pk, request.args["id"])[0] if self.group_pk else None

    @cached_property
    def twins(self) -> Twins:
        """Someone who came back to mend a name is not asked about its first spelling."""
        seated = self.earlier.sides if self.earlier else ()
        return twins_among(self.group_pk, self._typed_names, self.typed, seated)

    @property
    def names(self) -> list[str]:
        return [self.twins.meant(name) for name in self._typed_names]

    @property
    def _typed_names(self) -> list[str]:
        return [self.typed.get(f"name.{place}", "") for place in range(self.chosen.table.seats)]

    def opening(self) -> tuple[Json, Seating]:
        """A match that will be accepted, and which of any namesakes are meant."""
        table = self.chosen.table
        names, preferred = who_is_meant(self.group_pk, self.names) if self.group_pk else (self.names, [])
        places = {str(place): divmod(place, table.side_size) for place in range(table.seats)}
        opening = {
            "game": self.chosen.game,
            "sides": [
                names[first : first + table.side_size] for first in range(0, table.seats, table.side_size)
            ],
            "rules": self.chosen.rules(),
            "start": start_scores(self.typed, table.sides),
            "dealer": table.seat(*places.get(self.typed.get("dealer", ""), (0, 0))),
        }
        if self.kind == "result":
            opening |= read_result(self.typed, table.sides) | read_day(self.typed)
        elif self.kind == "tally":
            Malformed.if_any(
                fault("name_missing", f"name.{at}") for at, name in enumerate(names) if not name.strip()
            )
            opening |= read_tally(self.typed, table.sides) | {"dated": False}
        read(NewMatch, opening).scorer()
        return opening, preferred

    def placed(self, refusal: Refused) -> Refused:
        """The same faults, under the names of this form's fields."""
        return type(refusal)(*map(self._placed, refusal.faults))

    def _placed(self, fault: Fault) -> Fault:
        match fault.field.split("."):
            case ["sides", side, player]:
                return replace(fault, field=f"name.{int(side) * self.chosen.table.side_size + int(player)}")
            case ["rules", _, *_] | ["choice" | "preset_name"]:
                return fault.under(self.chosen.game)
            case ["start" | "result" | "wins" | "name", _] | ["day"]:
                return fault
        return replace(fault, field="")

    def _played_last(self) -> GameForm:
        played = {form.last.started_at: form for form in self.games.values() if form.last}
        return played[max(played)] if played else next(iter(self.games.values()))
