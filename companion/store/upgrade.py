"""Bringing a store's tables up to date at start."""

import time
from pathlib import Path
from pkgutil import iter_modules

from sqlalchemy import Connection, Engine, inspect
from sqlalchemy.exc import OperationalError

from companion.rules.faults import Refused, fault
from companion.store.backup import back_up
from companion.store.database import BUSY_SECONDS, lock_store, now

MIGRATIONS = Path(__file__).parent.parent / "migrations"
MIGRATION_SECONDS = 600
"""How long a worker waits for another's migration of SQLite."""


def upgrade(engine: Engine) -> None:
    """Of workers that start together, one migrates while the others wait."""
    # A migration's file is named after its revision, so Alembic isn't needed to tell that none is due.
    known = sorted(file.name.partition("_")[0] for file in iter_modules([str(MIGRATIONS / "versions")]))
    sqlite = engine.dialect.name == "sqlite"
    try:
        with engine.connect() as connection:
            is_behind = _revision(connection, known) != known[-1]
            if sqlite:
                _use_wal(connection)
            if is_behind:
                _keep_others_out(connection)
                found = _revision(connection, known)
                if sqlite and found not in (None, known[-1]):
                    back_up(engine, Path(f"{engine.url.database}.{now():%Y%m%d-%H%M%S}.from-{found}"))
                _migrate(connection)
                connection.commit()
    finally:
        engine.dispose()


def _migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")


def _revision(connection: Connection, known: list[str]) -> str | None:
    """The store's last migration, or None if it is empty."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalars().all()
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
