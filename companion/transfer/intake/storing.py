"""Storing an import. Its rows wait on disk, ready to insert, so that the write lock is held briefly."""

import json
import pickle
from collections.abc import Iterator, Sequence
from typing import IO

from sqlalchemy import JSON, column, insert, select, table

from companion.matches.editing import editing, lock_group
from companion.matches.players import folded, replaced_as, seat_rows
from companion.matches.presets import MOST_PRESETS
from companion.rules.faults import fault
from companion.rules.reading import Json
from companion.store.database import Base, db, now, writing
from companion.store.models import Match, Preset, Revision, Seat, Tournament
from companion.transfer.intake.arrivals import Arrival
from companion.transfer.intake.evenings import ListedEvening
from companion.transfer.intake.growing import can_grow, grow, leavers
from companion.transfer.intake.roster import Roster, everyone
from companion.transfer.intake.taking_back import Changes, before_growing, put_away
from companion.transfer.json_file.reading import ListedPreset
from companion.transfer.report import Report, Unimportable


class _Bulk:
    """Inserts rows whose JSON was turned into text beforehand."""

    def __init__(self, model: type[Base]) -> None:
        columns = model.__table__.columns
        stored_as = {each.name: getattr(each.type, "impl", each.type) for each in columns}
        self._json = {name for name, kind in stored_as.items() if isinstance(kind, JSON)}
        untyped = (column(each.name, None if each.name in self._json else each.type) for each in columns)
        self._insert = insert(table(model.__tablename__, *untyped))

    def ready(self, row: Json) -> Json:
        return row | {name: json.dumps(row[name]) for name in self._json if row.get(name) is not None}

    def insert(self, rows: list[Json]) -> None:
        if rows:
            db.session.connection().execute(self._insert, rows)


_MATCHES, _SEATS, _REVISIONS = _Bulk(Match), _Bulk(Seat), _Bulk(Revision)


class Intake:
    def __init__(self, group_pk: int, spool: IO[bytes], report: Report) -> None:
        self.roster = Roster(report)
        self.presets: list[ListedPreset] = []
        self.evenings: list[ListedEvening] = []
        self._group_pk, self._spool, self._report = group_pk, spool, report
        self._batches = 0
        self.changes = Changes()
        self._new = 0
        self._differing: set[str] = set()
        self._replaced: dict[str, Match] = {}
        self._growing: list[tuple[Arrival, Match]] = []

    def replace(self, match: Match) -> None:
        """Before its successor is set aside, which may have its id."""
        self._replaced[match.id] = match
        self._report.replaced += 1

    def set_aside(self, arrivals: Sequence[Arrival]) -> None:
        ids = [arrival.match["id"] for arrival in arrivals]
        known = select(Match).where(Match.group_pk == self._group_pk, Match.id.in_(ids))
        here = {match.id: match for match in db.session.scalars(known) if match.id not in self._replaced}
        waiting = []
        for arrival in arrivals:
            row = arrival.match
            match = here.get(row["id"])
            grows = match and can_grow(match, row)
            self.roster.note(*everyone(row), is_new=not match or bool(grows and leavers(match, row)))
            if match:
                if grows:
                    self._growing.append((arrival, match))
                else:
                    self._pass_over(arrival, match)
                continue
            for mismatch in arrival.mismatches:
                self._report.warn(*mismatch)
            seats = {name: row[name] for name in ("sides", "players", "replaced")}
            waiting.append((_MATCHES.ready(row) | seats, [_REVISIONS.ready(r) for r in arrival.revisions]))
        pickle.dump(waiting, self._spool)
        self._batches += 1
        self._new += len(waiting)

    def foresee(self) -> None:
        """In place of `store`."""
        self._report.added, self._report.grown = self._new, len(self._growing)

    def store(self) -> None:
        """All of it, or nothing."""
        with writing():
            lock_group(self._group_pk)
            self.roster.join(self._group_pk)
            self._store_presets()
            self.changes.replaced = [put_away(match) for match in self._replaced.values()]
            db.session.flush()
            evenings, left_out = self._new_evenings()
            for batch in self._waiting():
                self._store_matches([each for each in batch if each[0]["id"] not in left_out])
            for arrival, match in self._growing:
                with editing(match):
                    before = before_growing(match)
                    if grow(match, arrival.match, self.roster):
                        self._report.grown += 1
                        self.changes.grown.append(before | {"grown_at": match.changed_at.isoformat()})
                    else:
                        self._pass_over(arrival, match)
            for evening in (each for each in evenings if self._differing.intersection(each.match_ids)):
                raise Unimportable(evening.place, fault("evening_table_differs"))
            self.changes.evenings = [(each.store(self._group_pk), now().isoformat()) for each in evenings]
            self._report.evenings = len(evenings)
            self.changes.players = [player.pk for player in self.roster.added]

    def _new_evenings(self) -> tuple[list[ListedEvening], set[str]]:
        """With the ids of the others' tables: an evening that is here already is left as it is."""
        new, left_out = [], set()
        for evening in self.evenings:
            own = select(Tournament).filter_by(group_pk=self._group_pk, id=evening.given.id)
            if stored := db.session.scalar(own):
                left_out.update(evening.match_ids)
                if evening.differs_from(stored):
                    self._report.warn(evening.place, fault("evening_differs", name=stored.name))
            else:
                new.append(evening)
        return new, left_out

    def _pass_over(self, arrival: Arrival, match: Match) -> None:
        self._report.already_there += 1
        row = arrival.match
        theirs = (row["game"], row["totals"], [hand["facts"] for hand in row["hands"]])
        ours = (match.game, match.totals, [hand.facts for hand in match.hands])
        is_same_result = (row["result"], row["wins"]) == (match.result, match.wins) and (
            match.result is None or row["winner"] == match.winner
        )
        if theirs != ours or not is_same_result:
            self._differing.add(match.id)
            self._report.warn(arrival.place, fault("match_differs"))
        elif match.binned_at and not row["binned_at"]:
            self._report.warn(arrival.place, fault("match_is_binned"))

    def _waiting(self) -> Iterator[list[tuple[Json, list[Json]]]]:
        self._spool.seek(0)
        for _ in range(self._batches):
            yield pickle.load(self._spool)

    def _store_presets(self) -> None:
        stored = db.session.scalars(select(Preset).where(Preset.group_pk == self._group_pk))
        here = {(preset.game, folded(preset.name)): preset.rules for preset in stored}
        for preset in self.presets:
            key = (preset.game, folded(preset.name))
            if key not in here and sum(game == preset.game for game, _ in here) >= MOST_PRESETS:
                self._report.warn(fault("no_room_for_preset", name=preset.name, most=MOST_PRESETS))
            elif key not in here:
                here[key] = preset.rules
                db.session.add(added := Preset(group_pk=self._group_pk, **preset.model_dump()))
                db.session.flush()
                self.changes.presets.append(added.pk)
                self._report.presets += 1
            elif here[key] != preset.rules:
                self._report.warn(fault("preset_differs", name=preset.name))

    def _store_matches(self, batch: list[tuple[Json, list[Json]]]) -> None:
        # Another import of the same file may have got in since these were set aside.
        here = self._pks([row["id"] for row, _ in batch])
        self._report.already_there += len(here)
        batch = [(row, revisions) for row, revisions in batch if row["id"] not in here]
        seatings = {row["id"]: self.roster.seating(*everyone(row)) for row, _ in batch}
        db.session.flush()
        for row, _ in batch:
            *seating, former = seatings[row["id"]]
            row["replaced"] = row["replaced"] and json.dumps(replaced_as(row["replaced"], former))
            row["group_pk"] = self._group_pk
            row["sides"] = json.dumps([[each.name if each else "" for each in side] for side in seating])
            row["players"] = json.dumps([[each.id if each else None for each in side] for side in seating])
            self._report.added += 1
            self._report.last_added = None if row["binned_at"] else row["id"]
        _MATCHES.insert([row for row, _ in batch])
        pks = self._pks(list(seatings))
        self.changes.added += [(pks[row["id"]], row["changed_at"].isoformat()) for row, _ in batch]
        _SEATS.insert(
            [
                {"match_pk": pks[id], **each}
                for id, (*seating, former) in seatings.items()
                for each in seat_rows(seating, former)
            ]
        )
        _REVISIONS.insert([each | {"match_pk": pks[row["id"]]} for row, record in batch for each in record])

    def _pks(self, ids: list[str]) -> dict[str, int]:
        found = select(Match.id, Match.pk).where(Match.group_pk == self._group_pk, Match.id.in_(ids))
        return {row.id: row.pk for row in db.session.execute(found)}
