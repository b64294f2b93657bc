"""Servers in processes of their own, on loopback, with stores that are thrown away."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.histories import fill
from companion.app import create_app
from companion.options import Options
from companion.store.database import db
from tests.driver import Club
from tests.processes import COMPANION, Server, environment, private_postgres

STORED = 1_000
SERVE = (*COMPANION, "serve", "--host=127.0.0.1", "--port=0")
GUNICORN = (sys.executable, "-m", "gunicorn", "--workers=2", "--threads=4", "--bind=127.0.0.1:0")


class Site(NamedTuple):
    port: int
    pid: int
    club: Club
    """The same store from this process: for setting tables up and checking them, never for timing."""


@contextmanager
def stocked(options: Options, matches: int) -> Iterator[Club]:
    club = Club(create_app(options))
    with club.app.app_context():
        fill(club.pk, matches)
        engine = db.engine
    try:
        yield club
    finally:
        engine.dispose()


@contextmanager
def on_sqlite(matches: int = STORED) -> Iterator[Site]:
    """`companion serve`, as at home."""
    with TemporaryDirectory() as folder, _site(SERVE, Options(data=folder), matches) as site:
        yield site


@contextmanager
def on_postgres(matches: int = STORED) -> Iterator[Site]:
    with private_postgres(durable=True) as postgres:
        options = Options(database=postgres.url, hosted=True)
        with _site((*GUNICORN, "companion.app:create_app()"), options, matches) as site:
            yield site


@contextmanager
def baseline() -> Iterator[int]:
    """Its port."""
    with _running((sys.executable, "-m", "benchmarks.baseline")) as server:
        yield server.port


@contextmanager
def _site(command: tuple[str, ...], options: Options, matches: int) -> Iterator[Site]:
    with stocked(options, matches) as club, _running(command, options) as server:
        yield Site(server.port, server.process.pid, club)


@contextmanager
def _running(command: tuple[str, ...], options: Options | None = None) -> Iterator[Server]:
    with TemporaryDirectory() as folder:
        server = Server(command, Path(folder), environment(options))
        try:
            yield server
        finally:
            server.end()
