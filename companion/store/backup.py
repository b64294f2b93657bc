"""A consistent copy of a store, taken while it is in use."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from sqlalchemy import URL, Engine

from companion.rules.faults import Refused, fault


def back_up(engine: Engine, target: Path) -> None:
    """The copy appears whole or not at all, replaces nothing, and is private, since it holds the keys."""
    try:
        if target.exists() and (not target.is_file() or target.stat().st_size):
            raise Refused(fault("backup_exists", file=str(target)))
        descriptor, name = tempfile.mkstemp(dir=target.parent, prefix=f"{target.name}.", suffix=".part")
        part = Path(name)
        try:
            with os.fdopen(descriptor, "wb") as file:
                if engine.dialect.name == "sqlite":
                    with engine.connect() as connection:
                        connection.exec_driver_sql("VACUUM INTO ?", (name,))
                else:
                    _dump(engine.url, part)
                os.fsync(file)
            part.replace(target)
        finally:
            part.unlink(missing_ok=True)
    except OSError as error:
        raise Refused(fault("backup_failed", file=str(target), cause=error.strerror or "")) from None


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
