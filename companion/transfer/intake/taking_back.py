"""What an import changed, and taking all of that back."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeVar

from sqlalchemy import delete, exists, select

from companion.matches.bin import bin_match, restore_match
from companion.matches.editing import editing, raise_version
from companion.matches.players import seat, seated_players
from companion.rules.reading import Json
from companion.store.database import db
from companion.store.models import Match, Player, Preset, Revision, Seat, new_id, seated_before
from companion.transfer.intake.evenings import remove_evening

AT_A_TIME = 500

_GROWS = ("dealer", "open_hand", "ended_early", "last_change")

T = TypeVar("T")


@dataclass
class Changes:
    """Rows are named by their pks. A match's `changed_at` tells whether anybody has touched it since."""

    added: list[tuple[int, str]] = field(default_factory=list)
    grown: list[Json] = field(default_factory=list)
    replaced: list[tuple[int, str]] = field(default_factory=list)
    """With the ids that they had."""
    players: list[int] = field(default_factory=list)
    presets: list[int] = field(default_factory=list)
    evenings: list[tuple[int, str]] = field(default_factory=list)
    """With when they were stored."""


def put_away(match: Match) -> tuple[int, str]:
    """A replaced match goes to the bin under another id, so that no sheet finds it again."""
    bin_match(match)
    id, match.id = match.id, new_id()
    return match.pk, id


def before_growing(match: Match) -> Json:
    marks = {"pk": match.pk, "version": match.version, "changed_at": match.changed_at.isoformat()}
    lengths = {"hands": len(match.hands), "replaced": len(match.replaced or ())}
    return marks | lengths | {name: getattr(match, name) for name in _GROWS}


def take_back(changes: Changes) -> int:
    """With the group locked. What was touched since is not destroyed, and the number of those is returned."""
    for pk, imported_at in changes.evenings:
        remove_evening(pk, datetime.fromisoformat(imported_at))
    touched = sum(_remove(dict(some)) for some in _in_parts(changes.added))
    touched += sum(not _shrink(before) for before in changes.grown)
    for pk, id in changes.replaced:
        if match := db.session.get(Match, pk):
            restore_match(match)
            is_taken = exists().where(Match.group_pk == match.group_pk, Match.id == id)
            match.id = match.id if db.session.scalar(select(is_taken)) else id
    unseated = ~exists().where(Seat.player_pk == Player.pk)
    for pks in _in_parts(changes.players):
        db.session.execute(delete(Player).where(Player.pk.in_(pks), unseated))
    db.session.execute(delete(Preset).where(Preset.pk.in_(changes.presets)))
    return touched


def _remove(added: dict[int, str]) -> int:
    own = select(Match.pk, Match.changed_at, Match.tournament_pk).where(Match.pk.in_(added))
    rows = db.session.execute(own.with_for_update()).all()
    # An evening that is kept keeps its tables.
    tables = {row.pk for row in rows if row.tournament_pk}
    touched = {row.pk for row in rows if row.changed_at != datetime.fromisoformat(added[row.pk])} - tables
    for pk in touched:
        bin_match(db.session.get_one(Match, pk))
    db.session.execute(delete(Match).where(Match.pk.in_(added.keys() - touched - tables)))
    return len(touched | tables)


def _shrink(before: Json) -> bool:
    match = db.session.get(Match, before["pk"])
    if match is None:
        return True
    with editing(match):
        if match.changed_at != datetime.fromisoformat(before["grown_at"]):
            return False
        # The hands are forgotten, not removed, so that the same file can bring them again.
        later = (Revision.match_pk == match.pk, Revision.version > before["version"])
        db.session.execute(delete(Revision).where(*later))
        match.hands = match.hands[: before["hands"]]
        replaced, kept = match.replaced or [], before["replaced"]
        if left := replaced[kept:]:
            match.replaced = replaced[:kept] or None
            seat(match, seated_players(match, seated_before(left, match.players, "player")))
        for name in _GROWS:
            setattr(match, name, before[name])
        raise_version(match)
        match.changed_at = datetime.fromisoformat(before["changed_at"])
        return True


def _in_parts(items: list[T]) -> Iterator[list[T]]:
    return (items[at : at + AT_A_TIME] for at in range(0, len(items), AT_A_TIME))
