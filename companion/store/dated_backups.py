"""The backups that a home server takes by itself, in a folder beside the store."""

import filecmp
import shutil
import sqlite3
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from sqlalchemy import Engine

from companion.rules.faults import Refused, fault
from companion.store.backup import back_up
from companion.store.damage import find_damage, log_of, reading, size_of

KEPT_DAYS = 7
KEPT_LATEST = 3
SPARE_BYTES = 50 * 1024 * 1024
"""What a backup leaves free on the disk, for the hands still to be saved."""

_DATED = "????-??-??-??????"


def backup_folder(store: Path) -> Path:
    return store.parent / "backups"


def newest_backup(store: Path) -> Path | None:
    """That is sound, among the dated ones and those taken before an upgrade."""
    copies = [*_dated(store), *store.parent.glob(f"{store.name}.*.from-????")]
    with suppress(OSError):
        for copy in sorted(copies, key=lambda copy: copy.stat().st_mtime, reverse=True):
            with suppress(sqlite3.Error):
                if not find_damage(copy):
                    return copy
    return None


def take_dated_backup(engine: Engine, store: Path, at: datetime) -> None:
    """Old ones go only once a new one is there, is sound and holds something new."""
    folder = backup_folder(store)
    while (target := folder / f"{store.stem}-{at:%Y-%m-%d-%H%M%S}.sqlite3").exists():
        at += timedelta(seconds=1)
    folder.mkdir(mode=0o700, exist_ok=True)
    _clear_parts(store, at - timedelta(days=1))
    if shutil.disk_usage(folder).free < size_of(store) + size_of(log_of(store)) + SPARE_BYTES:
        raise Refused(fault("backup_failed", file=str(target), cause="The disk is nearly full"))
    back_up(engine, target)
    # A store that was started afresh must not push out the backups of the one before it.
    secret = _secret(target)
    older = [copy for copy in _dated(store) if copy != target and _secret(copy) == secret]
    if older and filecmp.cmp(target, older[0], shallow=False):
        target.unlink()
    else:
        for copy in _spare([target, *older]):
            copy.unlink(missing_ok=True)


def _dated(store: Path) -> list[Path]:
    """Newest first."""
    return sorted(backup_folder(store).glob(f"{store.stem}-{_DATED}.sqlite3"), reverse=True)


def _spare(newest_first: list[Path]) -> list[Path]:
    last_of_day: dict[str, Path] = {}
    for copy in newest_first:
        last_of_day.setdefault(copy.stem.rpartition("-")[0], copy)
    kept = list(last_of_day.values())[:KEPT_DAYS]
    return [copy for copy in newest_first[KEPT_LATEST:] if copy not in kept]


def _secret(copy: Path) -> object:
    with suppress(sqlite3.Error), reading(copy) as connection:
        return connection.execute("SELECT value FROM settings WHERE name = 'secret_key'").fetchone()
    return None


def _clear_parts(store: Path, before: datetime) -> None:
    """Those that a server left when it was stopped in mid-copy."""
    for part in backup_folder(store).glob(f"{store.stem}-{_DATED}.sqlite3.*.part*"):
        if part.stat().st_mtime < before.timestamp():
            part.unlink(missing_ok=True)
