"""The tables. `pk` is a row's number, never shown; `id` is what the outside knows it by.

Edits inside a JSON column go unnoticed: assign a new value.
"""

import secrets
from datetime import datetime
from typing import Annotated, Literal, TypeVar

from sqlalchemy import JSON, ForeignKey, Index, LargeBinary, String, Text, UniqueConstraint, select, true
from sqlalchemy.orm import Mapped, column_property, mapped_column

from companion.rules.race import State
from companion.rules.reading import Json
from companion.rules.scorer import is_penalty
from companion.rules.table import Table
from companion.rules.tournament.seating import System
from companion.store.columns import ComparableJson, Instant, Ledger, PlaceColumn, RowNumber
from companion.store.database import Base, now
from companion.store.hands import Hand
from companion.store.places import Place

T = TypeVar("T")

Role = Literal["owner", "scorer", "viewer"]
ROLES: tuple[Role, ...] = ("viewer", "scorer", "owner")
"""From weak to strong."""

Pk = Annotated[int, mapped_column(RowNumber, primary_key=True)]
GroupPk = Annotated[int, mapped_column(RowNumber, ForeignKey("groups.pk", ondelete="CASCADE"))]
MatchPk = Annotated[int, mapped_column(RowNumber, ForeignKey("matches.pk", ondelete="CASCADE"))]

_NEVER_REUSE_PKS = {"sqlite_autoincrement": True}


def is_at_least(held: Role, needed: Role) -> bool:
    return ROLES.index(held) >= ROLES.index(needed)


def new_id() -> str:
    return secrets.token_hex(8)


class Setting(Base):
    """What belongs to the store as a whole, such as its secret key."""

    __tablename__ = "settings"

    name: Mapped[str] = mapped_column(Text, primary_key=True)
    value: Mapped[str] = mapped_column(Text)


class Group(Base):
    """A household or a club."""

    __tablename__ = "groups"
    __table_args__ = (_NEVER_REUSE_PKS,)

    pk: Mapped[Pk]
    id: Mapped[str] = mapped_column(Text, unique=True, default=new_id)
    created_at: Mapped[datetime] = mapped_column(Instant, default=now)


class AccessKey(Base):
    __tablename__ = "keys"
    __table_args__ = (Index(None, "group_pk", "series"),)

    secret: Mapped[str] = mapped_column(Text, primary_key=True)
    group_pk: Mapped[GroupPk] = mapped_column()
    group_id: Mapped[str] = column_property(
        select(Group.id).where(Group.pk == group_pk).correlate_except(Group).scalar_subquery()
    )
    role: Mapped[Role] = mapped_column(String(16))
    series: Mapped[str | None] = mapped_column(Text)
    """Set on a table's key, which reaches that series' matches from `first_leg` on."""
    first_leg: Mapped[int] = mapped_column(default=0)
    tournament_pk: Mapped[int | None] = mapped_column(RowNumber)
    """Set on a club evening's codes, whose `series` says whose code each is: see `tournaments/codes.py`."""

    def may(self, role: Role) -> bool:
        return is_at_least(self.role, role)


class TvCode(Base):
    """A few digits that stand for a table's key to watch, for a short while. They go when the key goes."""

    __tablename__ = "tv_codes"

    digits: Mapped[str] = mapped_column(Text, primary_key=True)
    secret: Mapped[str] = mapped_column(Text, ForeignKey("keys.secret", ondelete="CASCADE"), index=True)
    expires_at: Mapped[datetime] = mapped_column(Instant)


class Player(Base):
    __tablename__ = "players"
    __table_args__ = (UniqueConstraint("group_pk", "id"), Index(None, "group_pk", "folded"), _NEVER_REUSE_PKS)

    pk: Mapped[Pk]
    group_pk: Mapped[GroupPk]
    id: Mapped[str] = mapped_column(Text, default=new_id)
    name: Mapped[str] = mapped_column(Text)
    folded: Mapped[str] = mapped_column(Text)
    """The name without its letter case; SQLite's own `lower` misses Ø and Ò."""


class Preset(Base):
    """House rules that a group saved by name."""

    __tablename__ = "presets"
    __table_args__ = (UniqueConstraint("group_pk", "game", "name"), _NEVER_REUSE_PKS)

    pk: Mapped[Pk]
    group_pk: Mapped[GroupPk]
    game: Mapped[str] = mapped_column(Text)
    name: Mapped[str] = mapped_column(Text)
    rules: Mapped[Json] = mapped_column(JSON)


class Tournament(Base):
    """A club evening. Its tables are matches, which hold who sat where and how it went."""

    __tablename__ = "tournaments"
    __table_args__ = (UniqueConstraint("group_pk", "id"), _NEVER_REUSE_PKS)

    pk: Mapped[Pk]
    group_pk: Mapped[GroupPk]
    id: Mapped[str] = mapped_column(Text)
    version: Mapped[int] = mapped_column(default=1)
    name: Mapped[str] = mapped_column(Text)
    game: Mapped[str] = mapped_column(Text)
    season: Mapped[str] = mapped_column(Text)
    season_best: Mapped[int | None]
    """How many of a player's evenings count. The season's latest evening decides."""
    started_at: Mapped[datetime] = mapped_column(Instant, default=now)
    changed_at: Mapped[datetime] = mapped_column(Instant, default=now)
    binned_at: Mapped[datetime | None] = mapped_column(Instant)
    ends_at: Mapped[datetime | None] = mapped_column(Instant)
    """When the clock of the last round seated runs out."""
    time_called: Mapped[bool] = mapped_column(default=False)
    rules: Mapped[Json] = mapped_column(JSON)
    terms: Mapped[Json] = mapped_column(JSON)
    """Only those that the club has set."""
    plan: Mapped[list[System]] = mapped_column(JSON)
    entrants: Mapped[list[Json]] = mapped_column(JSON)
    """In the order of their numbers: today's `names`, and whether they have `left`."""
    rounds: Mapped[list[Json]] = mapped_column(JSON)
    """Those seated so far: who is `resting`, and `seated_at`."""
    penalties: Mapped[list[Json]] = mapped_column(JSON)
    opening: Mapped[str | None] = mapped_column(Text)
    """A digest of the request that started it, by which a retry is known."""
    receipts: Mapped[list[str]] = mapped_column(JSON, default=list)
    """Digests of the last forms that were acted on."""


class Match(Base):
    __tablename__ = "matches"
    __allow_unmapped__ = True
    __table_args__ = (
        UniqueConstraint("group_pk", "id"),
        Index(None, "group_pk", "started_at", "pk"),
        Index("ix_matches_history", "group_pk", "dated", "started_at", "pk"),
        Index(None, "group_pk", "state", "changed_at"),
        Index(None, "group_pk", "series", "leg"),
        # It has all that tells whether an evening has news.
        Index("ix_matches_tournament", "tournament_pk", "state", "version", "changed_at"),
        # It has all that a tally counts, so that no match's row is read.
        Index(
            "ix_matches_rivalry",
            *("group_pk", "game", "players", "binned_at", "state", "winner", "dated", "started_at"),
        ),
        _NEVER_REUSE_PKS,
    )

    pk: Mapped[Pk]
    group_pk: Mapped[GroupPk]
    id: Mapped[str] = mapped_column(Text)
    version: Mapped[int] = mapped_column(default=1)
    """Raised by every write."""
    game: Mapped[str] = mapped_column(Text)
    rules: Mapped[Json] = mapped_column(JSON)
    start: Mapped[list[int]] = mapped_column(JSON)
    dealer: Mapped[int]
    """The seat that deals next."""
    hands: Mapped[list[Hand]] = mapped_column(Ledger)
    open_hand: Mapped[Json | None] = mapped_column(JSON(none_as_null=True))
    ended_early: Mapped[bool] = mapped_column(default=False)
    series: Mapped[str] = mapped_column(Text, default=new_id)
    """Shared by a match and its rematches, which `leg` counts from 0."""
    leg: Mapped[int] = mapped_column(default=0)
    started_at: Mapped[datetime] = mapped_column(Instant, default=now)
    changed_at: Mapped[datetime] = mapped_column(Instant, default=now)
    binned_at: Mapped[datetime | None] = mapped_column(Instant)
    receipts: Mapped[list[str] | None] = mapped_column(JSON(none_as_null=True))
    """Digests of submissions that were taken, but left no revision under their own id."""
    result: Mapped[list[int] | None] = mapped_column(JSON(none_as_null=True))
    """The totals of a match that is only a result, all 0 if they aren't known. `winner` is then no copy."""
    wins: Mapped[list[int] | None] = mapped_column(JSON(none_as_null=True))
    """Set on a result that stands for many matches: a starting tally, such as 260–251."""
    dated: Mapped[bool] = mapped_column(default=True, server_default=true())
    """If not, `started_at` only gives the match a place in the lists."""
    replaced: Mapped[list[Json] | None] = mapped_column(JSON(none_as_null=True))
    """Those who left in mid-match: each one's `seat`, `name`, `player`, and the ids of their `hands`."""
    tournament_pk: Mapped[int | None] = mapped_column(RowNumber)
    place: Mapped[Place | None] = mapped_column(PlaceColumn)
    guest_sides: list[int] | None = None
    """Not stored. Set on an evening's table that was opened by no organiser: the sides whose code is held."""

    # Copies, written in the same transaction as their sources, so that a page needs this row alone.
    sides: Mapped[list[list[str]]] = mapped_column(JSON)
    """The seats' names; an unnamed seat's is empty."""
    players: Mapped[list[list[str | None]]] = mapped_column(ComparableJson)
    state: Mapped[State] = mapped_column(String(16))
    winner: Mapped[int | None]
    totals: Mapped[list[int]] = mapped_column(JSON)
    last_change: Mapped[Json | None] = mapped_column(JSON(none_as_null=True))
    """The steps that Undo and Redo can take, which `matches/steps.py` reads and writes."""

    @property
    def is_cut_short(self) -> bool:
        """For a file, which may hold a club's table without the evening that knows who was absent."""
        return self.ended_early or bool(self.place and self.place.absent)

    @property
    def table(self) -> Table:
        return Table.of(self.sides)

    @property
    def has_totals(self) -> bool:
        return self.result is None or any(self.result)

    @property
    def is_all_named(self) -> bool:
        return all(all(side) for side in self.players)

    def sides_in(self, hand: Hand) -> list[list[str]]:
        """The names of those who played this hand."""
        return self.sides_at(hand.id)

    def sides_at(self, hand_id: str | None) -> list[list[str]]:
        """Today's, for a hand that isn't saved yet."""
        return seated_before(self._left_after(hand_id), self.sides, "name")

    def players_in(self, hand: Hand) -> list[list[str | None]]:
        return seated_before(self._left_after(hand.id), self.players, "player")

    def _left_after(self, hand_id: str | None) -> list[Json]:
        return [former for former in self.replaced or () if hand_id in former["hands"]]


def seated_before(leavers: list[Json], today: list[list[T]], field: str) -> list[list[T]]:
    """The seats' names or ids before these entries of a match's `replaced` left them."""
    then = [list(side) for side in today] if leavers else today
    for former in reversed(leavers):
        side, place = Table.of(today).place(former["seat"])
        then[side][place] = former[field]
    return then


class Seat(Base):
    """A named seat, by which a player's matches are found. Past the table's seats come those replaced."""

    __tablename__ = "seats"

    match_pk: Mapped[MatchPk] = mapped_column(primary_key=True)
    seat: Mapped[int] = mapped_column(primary_key=True)
    player_pk: Mapped[int] = mapped_column(
        RowNumber, ForeignKey("players.pk", ondelete="CASCADE"), index=True
    )


class Import(Base):
    """Kept for a few days: a sheet that waits to be confirmed, and then what it takes to take it back."""

    __tablename__ = "imports"
    __table_args__ = (UniqueConstraint("group_pk", "id"), _NEVER_REUSE_PKS)

    pk: Mapped[Pk]
    group_pk: Mapped[GroupPk]
    id: Mapped[str] = mapped_column(Text, default=new_id)
    name: Mapped[str] = mapped_column(Text)
    created_at: Mapped[datetime] = mapped_column(Instant, default=now)
    query: Mapped[str] = mapped_column(Text, default="")
    """The answers that the sheet was imported with."""
    outcome: Mapped[Json | None] = mapped_column(JSON(none_as_null=True))
    changes: Mapped[Json | None] = mapped_column(JSON(none_as_null=True), deferred=True)
    sheet: Mapped[bytes | None] = mapped_column(LargeBinary, deferred=True)


Action = Literal["started", "saved", "corrected", "removed", "changed"]


class Revision(Base):
    """Append-only. It gives Undo, the record of corrections and the memory of ids already seen.

    For a hand, `before` and `after` hold it whole, or null where it did not exist.
    For `started` and `changed`, they hold the match's own fields.
    """

    __tablename__ = "revisions"
    __table_args__ = (Index(None, "match_pk", "hand_id"),)

    match_pk: Mapped[MatchPk] = mapped_column(primary_key=True)
    version: Mapped[int] = mapped_column(primary_key=True)
    """The version that it gave the match."""
    at: Mapped[datetime] = mapped_column(Instant, default=now)
    action: Mapped[Action] = mapped_column(String(16))
    hand_id: Mapped[str | None] = mapped_column(Text)
    number: Mapped[int | None]
    before: Mapped[Json | None] = mapped_column(JSON(none_as_null=True))
    after: Mapped[Json | None] = mapped_column(JSON(none_as_null=True))
    open_hand: Mapped[Json | None] = mapped_column(JSON(none_as_null=True))
    """The hand in play that a save replaced, which Undo brings back."""
    undoes: Mapped[Action | None] = mapped_column(String(16))
    """Set where this takes back a change to a hand: the action that it took back."""

    @property
    def is_of_penalty(self) -> bool:
        return bool(self.hand_id) and all(
            is_penalty(hand["facts"]) for hand in (self.before, self.after) if hand
        )
