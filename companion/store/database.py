"""Connections and transactions, the same on SQLite and PostgreSQL."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from datetime import UTC, datetime
from typing import Any

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, Connection, Engine, MetaData, event, exc, func, select
from sqlalchemy.orm import DeclarativeBase

from companion.store.health import Health, health

BUSY_SECONDS = 10
CONNECTIONS = 8
"""What one process keeps open to the database: one for each of its threads."""

# A database that has gone silent gets "not saved" too, not an endless wait.
_POSTGRES_PATIENCE = {"connect_timeout": 5, "tcp_user_timeout": BUSY_SECONDS * 1000}
_ADVISORY_LOCK = int.from_bytes(b"companio")


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )


db = SQLAlchemy(model_class=Base, session_options={"expire_on_commit": False})

# SQLite lets waiting writers poll with growing sleeps; a lock hands over at once.
_sqlite_writer = threading.Lock()


def now() -> datetime:
    return datetime.now(UTC)


def iso(instant: datetime) -> str:
    return instant.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")


def is_sqlite() -> bool:
    return db.engine.dialect.name == "sqlite"


def is_disk_full(error: exc.DBAPIError) -> bool:
    """SQLite tells a quota only as a write that failed."""
    sqlite_name, postgres_code = (getattr(error.orig, name, "") for name in ("sqlite_errorname", "sqlstate"))
    return sqlite_name in ("SQLITE_FULL", "SQLITE_IOERR_WRITE") or postgres_code == "53100"


def engine_options(url: URL, store: Health) -> dict[str, Any]:
    # A statement's parameters hold keys, which must stay out of logs.
    options: dict[str, Any] = {
        "hide_parameters": True,
        "pool_size": CONNECTIONS,
        "pool_timeout": BUSY_SECONDS,
    }
    if url.get_backend_name() == "postgresql":
        patience = {name: value for name, value in _POSTGRES_PATIENCE.items() if name not in url.query}
        options |= {"pool_pre_ping": True, "connect_args": patience}
    else:
        options["json_deserializer"] = store.read_json
    return options


def prepare(engine: Engine) -> None:
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _prepare_sqlite)


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
    connection.execute("PRAGMA foreign_keys = ON")
    # Anything less can lose a confirmed hand in a power cut.
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS a plain sync stops at the drive's cache. Other systems ignore this.
    connection.execute("PRAGMA fullfsync = ON")


@contextmanager
def _turn_to_write() -> Iterator[None]:
    if not _sqlite_writer.acquire(timeout=BUSY_SECONDS):
        raise exc.TimeoutError("Another writer holds the database")
    try:
        yield
    finally:
        _sqlite_writer.release()


@contextmanager
def writing() -> Iterator[None]:
    """One write transaction, committed or rolled back whole. Inside another, it joins that one."""
    session = db.session
    if session.info.get("writing"):
        yield
        return
    # A sick store may well accept a hand, and then lose it.
    health().glance()
    sqlite = is_sqlite()
    connection = session.connection()
    with _turn_to_write() if sqlite else nullcontext():
        session.info["writing"] = True
        try:
            if sqlite:
                # A read that turns into a write ignores the busy timeout, so take the lock first.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield
            session.commit()
        except BaseException:
            session.rollback()
            raise
        finally:
            del session.info["writing"]


def lock_store(connection: Connection) -> None:
    """For what has no row to lock yet, until the transaction ends. SQLite has only one writer anyway."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
