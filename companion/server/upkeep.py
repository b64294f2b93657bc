"""While the server runs: looking for damage in a SQLite store, and at home backing it up."""

import logging
import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import Flask
from sqlalchemy import select
from sqlalchemy.exc import SQLAlchemyError

from companion.rules.faults import Refused
from companion.store.damage import log_of, size_of
from companion.store.database import db, now
from companion.store.dated_backups import take_dated_backup
from companion.store.health import Sick, health, sqlite_file
from companion.store.models import Match
from companion.web.errors import log_sickness
from companion.web.hosting import options
from companion.words.faults import fault_text

LOOK_SECONDS = 2.0
REST_FACTOR = 50
"""It rests this many times as long as it has read, so that a large store isn't read all the time."""
ROUND_SECONDS = 3600.0
STOP_SECONDS = 5.0
SETTLE_SECONDS = 30.0
"""A write dates the file before a copy can see it, so a date this recent doesn't tell what was copied."""


@contextmanager
def upkeep(app: Flask, round_seconds: float = ROUND_SECONDS) -> Iterator[None]:
    file = sqlite_file(app.config["OPTIONS"].database_url)
    if not file:
        yield
        return
    stop = threading.Event()
    keeper = threading.Thread(target=Keeper(app, file).run, args=(stop, round_seconds), daemon=True)
    keeper.start()
    try:
        yield
    finally:
        stop.set()
        keeper.join(STOP_SECONDS)


class Keeper:
    def __init__(self, app: Flask, file: Path) -> None:
        self._app, self._file = app, file
        self._backed_up_at: list[int] | None = None

    def run(self, stop: threading.Event, round_seconds: float) -> None:
        """A round comes at the start, at intervals and at the stop. Between them it only follows changes."""
        next_round = time.monotonic()
        while not stop.is_set():
            began = time.monotonic()
            is_round = began >= next_round
            if is_round:
                next_round = began + round_seconds
            self._look(is_round=is_round)
            rest = max(LOOK_SECONDS, REST_FACTOR * (time.monotonic() - began))
            stop.wait(min(rest, next_round - time.monotonic()))
        if not self._app.config["OPTIONS"].hosted:
            self._look(is_round=True)

    def _look(self, *, is_round: bool) -> None:
        with self._app.app_context():
            try:
                # A failing disk changes a file's bytes and not its date, so a round reads it anyway.
                health().examine(up_to=math.inf, again=is_round)
                if is_round and not options().hosted:
                    self._back_up()
            except Sick as sickness:
                log_sickness(sickness)
            except Refused as refusal:
                logging.getLogger(__name__).warning("%s", fault_text(refusal.faults[0]))
            except (OSError, SQLAlchemyError) as error:
                cause = getattr(error, "orig", error)
                logging.getLogger(__name__).warning("The store was not checked or backed up: %s", cause)

    def _back_up(self) -> None:
        stamp = [path.stat().st_mtime_ns for path in (self._file, log_of(self._file)) if size_of(path)]
        if stamp != self._backed_up_at and has_matches():
            is_settled = all(time.time() - written / 1e9 > SETTLE_SECONDS for written in stamp)
            take_dated_backup(db.engine, self._file, now().astimezone())
            self._backed_up_at = stamp if is_settled else None


def has_matches() -> bool:
    return db.session.scalar(select(Match.pk).limit(1)) is not None
