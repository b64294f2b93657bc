"""Whether the store can be trusted with a hand. A full disk or a busy database passes; a sickness doesn't."""

import json
import os
import sqlite3
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Literal

from flask import current_app
from sqlalchemy import URL, Connection, Engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import SQLAlchemyError

from companion.options import Options
from companion.store.damage import find_damage, find_loss, is_damage, log_of, size_of
from companion.store.dated_backups import newest_backup

_POSTGRES_READ_ONLY = "25006"


class Sick(SQLAlchemyError):
    """Its text is for whoever runs the server. Visitors are told only the fault, which names no file."""

    def __init__(self, fault_code: Literal["store_damaged", "store_read_only"], text: str) -> None:
        super().__init__(text)
        self.fault_code = fault_code


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def health() -> "Health":
    found: Health = current_app.extensions["health"]
    return found


class Health:
    """What one process knows of its store. Damage is remembered until it restarts."""

    def __init__(self, options: Options) -> None:
        self.file = sqlite_file(options.database_url)
        self.is_checked = self.file is None
        """Whether the whole store has been read since the start. PostgreSQL is left to its own checks."""
        self._name = options.store_name
        self._damage: str | None = None
        self._read_at: tuple[int, int] | None = None
        self._inode: int | None = None

    def listen_to(self, engine: Engine) -> None:
        event.listen(engine, "handle_error", self._explain)
        event.listen(engine, "connect", self._note_file)

    def glance(self) -> None:
        """Raises Sick for what is known, or shows without reading the file. Quick enough for every write."""
        self.refuse_loss()
        if self.file:
            # The folder too, since SQLite makes its log there.
            for path in (self.file, log_of(self.file), Path(f"{self.file}-shm"), self.file.parent):
                if _is_read_only(path):
                    raise self._read_only(f"this user may not write to {path}")

    def refuse_loss(self) -> None:
        if self.file and not self._damage and (cause := find_loss(self.file) or self._swap(self.file)):
            self._remember(cause)
        if self._damage:
            raise Sick("store_damaged", self._damage)

    def examine(self, *, up_to: float, again: bool = False) -> None:
        """Also reads the whole file, if it has at most `up_to` bytes and has changed since it was last read.

        Saves go to the log, so the file itself seldom changes.
        """
        self.glance()
        if not self.file:
            return
        state = self.file.stat()
        stamp = (state.st_size, state.st_mtime_ns)
        if state.st_size + size_of(log_of(self.file)) <= up_to and (again or stamp != self._read_at):
            self.read_through()
            self._read_at = stamp if self.is_checked else None

    def read_through(self) -> None:
        # Whatever else keeps SQLite from looking is told by the next use of the store.
        with suppress(sqlite3.OperationalError):
            if self.file and (cause := find_damage(self.file)):
                self._remember(cause)
            self.is_checked = True
        self.refuse_loss()

    def ask_database(self, connection: Connection) -> None:
        """Raises if it doesn't answer, or takes no writes."""
        if self.file:
            connection.exec_driver_sql("SELECT name FROM settings LIMIT 1").all()
        elif connection.exec_driver_sql("SHOW transaction_read_only").scalar() == "on":
            raise self._read_only("PostgreSQL takes no writes")

    def read_json(self, text: str) -> object:
        """For SQLite's JSON columns, which it hands over unchecked."""
        try:
            return json.loads(text)
        except ValueError:
            raise Sick("store_damaged", self._remember("one of its rows can't be read")) from None

    def _explain(self, context: ExceptionContext) -> None:
        """In place of a driver's error, the sickness behind it."""
        error = context.original_exception
        if is_damage(error):
            raise Sick("store_damaged", self._remember(str(error).partition("\n")[0]))
        if getattr(error, "sqlstate", None) == _POSTGRES_READ_ONLY:
            raise self._read_only("PostgreSQL takes no writes")
        if isinstance(error, sqlite3.OperationalError):
            self.glance()
            # What was opened while the file was read-only stays so, until it is opened anew.
            if getattr(error, "sqlite_errorname", "").startswith("SQLITE_READONLY"):
                context.is_disconnect = True

    def _note_file(self, *_: object) -> None:
        if self.file and self._inode is None:
            self._inode = self.file.stat().st_ino

    def _swap(self, file: Path) -> str | None:
        """Open connections would go on saving to a file that nobody will find again."""
        if self._inode is None or (file.exists() and file.stat().st_ino == self._inode):
            return None
        return "the file was removed or replaced while in use"

    def _remember(self, cause: str) -> str:
        if not self._damage:
            self._damage = f"The store at {self._name} is damaged: {cause}. {self._way_back()}"
        return self._damage

    def _way_back(self) -> str:
        if not self.file:
            return "Restore a backup of it, and start Companion again."
        clear = f"With Companion stopped, move {self.file.name} and any -wal and -shm files out of the folder"
        if backup := newest_backup(self.file):
            return f"The newest backup is {backup}. {clear}, and copy the backup there as {self.file.name}."
        return (
            f"No backup was found beside it. {clear}. "
            f"Then copy a backup of your own there as {self.file.name}, or start again with no matches."
        )

    @cached_property
    def _backup_at_first_refusal(self) -> Path | None:
        return newest_backup(self.file) if self.file else None

    def _read_only(self, cause: str) -> Sick:
        cure = "Allow it, or copy the folder to a disk that does." if self.file else "Allow them."
        if self._backup_at_first_refusal:
            cure += f" The newest backup is {self._backup_at_first_refusal}."
        return Sick("store_read_only", f"The store at {self._name} is read-only: {cause}. {cure}")


def _is_read_only(path: Path) -> bool:
    # The log may come or go between two looks, as another process opens or closes the store.
    return all(path.exists() and not os.access(path, os.W_OK) for _ in range(3))
