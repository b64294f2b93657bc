"""Bringing a store's tables up to date at start."""

import os
import secrets
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, select
from sqlalchemy.exc import IntegrityError, OperationalError

from companion.rules.faults import Refused, fault
from companion.store.backup import back_up
from companion.store.database import BUSY_SECONDS, db, lock_store, now, writing
from companion.store.models import Setting

MIGRATIONS = Path(__file__).parent.parent / "migrations"
MIGRATION_SECONDS = 600
"""How long a worker waits for another's migration of SQLite."""


def make_file(file: Path) -> None:
    """A new store appears with its first page written, so that an empty file is always a damaged one."""
    # If another worker gets there first, its file is the one. With no hard links, SQLite makes the file.
    with suppress(OSError), TemporaryDirectory(dir=file.parent) as folder:
        new = Path(folder, file.name)
        with closing(sqlite3.connect(new)) as connection:
            connection.execute("PRAGMA user_version = 0")
        os.link(new, file)


def upgrade(engine: Engine) -> None:
    """Of workers that start together, one migrates while the others wait."""
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    sqlite = engine.dialect.name == "sqlite"
    try:
        with engine.connect() as connection:
            is_behind = _revision(connection, known) != known[0]
            if sqlite:
                _use_wal(connection)
            if is_behind:
                _keep_others_out(connection)
                found = _revision(connection, known)
                if sqlite and found not in (None, known[0]):
                    back_up(engine, Path(f"{engine.url.database}.{now():%Y%m%d-%H%M%S}.from-{found}"))
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
                connection.commit()
    finally:
        engine.dispose()


def secret_key() -> str:
    """The store's own secret, made at its first start."""
    stored = select(Setting.value).where(Setting.name == "secret_key")
    if db.session.scalar(stored) is None:
        # If another worker gets there first, its secret is the one.
        with suppress(IntegrityError), writing():
            db.session.add(Setting(name="secret_key", value=secrets.token_hex(32)))
    return db.session.scalars(stored).one()


def _revision(connection: Connection, known: list[str]) -> str | None:
    """The store's last migration, or None if it is empty."""
    found = MigrationContext.configure(connection).get_current_heads()
    if not set(found) <= set(known):
        raise Refused(fault("store_is_newer"))
    return found[0] if found else None


def _use_wal(connection: Connection) -> None:
    # This pragma ignores the busy timeout when two workers try it at once.
    give_up = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except OperationalError as error:
            if "locked" not in str(error.orig) or time.monotonic() > give_up:
                raise
            time.sleep(0.02)


def _keep_others_out(connection: Connection) -> None:
    """Until the transaction ends."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {MIGRATION_SECONDS * 1000}")
        # A migration that rebuilds a table would otherwise empty its children. Only works before BEGIN.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        # A transaction that began before the wait may not see the tables made during it.
        connection.rollback()
        lock_store(connection)
