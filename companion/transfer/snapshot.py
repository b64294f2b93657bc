"""What an export holds, read a little at a time and all as of one moment."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Engine, or_, select
from sqlalchemy.orm import Session

from companion.store.models import Match, Player, Preset, Revision, Seat, Tournament

BATCH = 100

_BEYOND_FORMAT_1 = or_(Match.result.is_not(None), Match.replaced.is_not(None), ~Match.dated)


@dataclass(frozen=True)
class Snapshot:
    """A whole group, or with `match_pk` one match and its players."""

    session: Session
    group_pk: int
    match_pk: int | None

    def format(self) -> int:
        """1, which the first release reads, unless there is something that it can't hold."""
        if self.has_tournaments():
            return 2
        changed = (
            Revision.after[name].as_string().is_not(None) for name in ("started_at", "dated", "replaced")
        )
        beyond_format_1 = [
            select(Match.pk).where(*self._own(), _BEYOND_FORMAT_1),
            select(Match.pk).join(Revision).where(*self._own(), Revision.action == "changed", or_(*changed)),
        ]
        return 2 if any(self.session.scalar(query.limit(1)) for query in beyond_format_1) else 1

    def csv_format(self) -> int:
        """A CSV file has neither the bin nor the record."""
        query = select(Match.pk).where(*self._own(), Match.binned_at.is_(None), _BEYOND_FORMAT_1)
        return 2 if self.session.scalar(query.limit(1)) else 1

    def players(self) -> Iterator[Player]:
        players = select(Player).where(Player.group_pk == self.group_pk).order_by(Player.pk)
        if self.match_pk:
            seated = select(Seat.player_pk).where(Seat.match_pk == self.match_pk)
            players = players.where(Player.pk.in_(seated))
        yield from self.session.scalars(players.execution_options(yield_per=BATCH))

    def presets(self) -> Iterator[Preset]:
        if not self.match_pk:
            presets = select(Preset).where(Preset.group_pk == self.group_pk)
            yield from self.session.scalars(presets.order_by(Preset.pk))

    def has_tournaments(self) -> bool:
        own = select(Tournament.pk).where(Tournament.group_pk == self.group_pk)
        return not self.match_pk and self.session.scalar(own.limit(1)) is not None

    def tournaments(self) -> Iterator[Tournament]:
        own = select(Tournament).where(Tournament.group_pk == self.group_pk)
        in_order = own.order_by(Tournament.started_at, Tournament.pk)
        yield from self.session.scalars(in_order.execution_options(yield_per=BATCH))

    def matches(self) -> Iterator[Match]:
        for batch in self._batches():
            yield from batch

    def matches_with_revisions(self) -> Iterator[tuple[Match, list[Revision]]]:
        for batch in self._batches():
            theirs = select(Revision).where(Revision.match_pk.in_([match.pk for match in batch]))
            revisions = defaultdict(list)
            for revision in self.session.scalars(theirs.order_by(Revision.match_pk, Revision.version)):
                revisions[revision.match_pk].append(revision)
            yield from ((match, revisions[match.pk]) for match in batch)

    def _own(self) -> list[ColumnElement[bool]]:
        return [Match.group_pk == self.group_pk, *([Match.pk == self.match_pk] if self.match_pk else [])]

    def _batches(self) -> Iterator[Sequence[Match]]:
        matches = select(Match).where(*self._own()).order_by(Match.started_at, Match.pk)
        return self.session.scalars(matches.execution_options(yield_per=BATCH)).partitions()


@contextmanager
def snapshot(engine: Engine, group_pk: int, match_pk: int | None = None) -> Iterator[Snapshot]:
    """It has a connection of its own, since a download outlasts its request. Writers don't wait for it."""
    with engine.connect() as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        with Session(connection) as session:
            yield Snapshot(session, group_pk, match_pk)
