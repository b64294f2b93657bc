"""A consistent copy of a store, taken while it is in use."""

import errno
import os
import shutil
import subprocess
from pathlib import Path

from sqlalchemy import URL, Engine
from sqlalchemy.exc import OperationalError

from companion.rules.faults import Refused, fault
from companion.store.damage import find_damage
from companion.store.whole_file import whole_file


def back_up(engine: Engine, target: Path) -> None:
    """The copy appears whole or not at all, replaces nothing, and is private, since it holds the keys."""
    try:
        if target.exists() and (not target.is_file() or target.stat().st_size):
            raise Refused(fault("backup_exists", file=str(target)))
        with whole_file(target) as part:
            if engine.dialect.name == "sqlite":
                _copy(engine, part)
            else:
                _dump(engine.url, part)
    except OSError as error:
        raise Refused(fault("backup_failed", file=str(target), cause=error.strerror or "")) from None


def _copy(engine: Engine, target: Path) -> None:
    with engine.connect() as connection:
        try:
            connection.exec_driver_sql("VACUUM INTO ?", (str(target),))
        except OperationalError as error:
            raise OSError(errno.EIO, str(error.orig)) from None
    if cause := find_damage(target):
        raise OSError(errno.EIO, f"in the copy, {cause}")


def _dump(url: URL, target: Path) -> None:
    program = shutil.which("pg_dump")
    if program is None:
        raise Refused(fault("backup_needs_pg_dump"))
    # Other users of the computer can read a command line, so the password goes in the environment.
    password = {"PGPASSWORD": url.password} if url.password else {}
    address = URL.create("postgresql", url.username, None, url.host, url.port, url.database, url.query)
    options = ["--format=custom", "--no-owner", "--no-password", f"--file={target}", f"--dbname={address}"]
    done = subprocess.run([program, *options], env=os.environ | password, capture_output=True, text=True)
    if done.returncode:
        raise OSError(done.returncode, " ".join(done.stderr.split()))
