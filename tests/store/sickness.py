"""Real stores, and real ways of harming them."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from companion.app import create_app
from companion.options import DATABASE_FILE, Options
from companion.store.database import db
from tests.driver import BURRACO_HAND, Club
from tests.processes import COMPANION

PAGE = 4096

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")


def played_store(folder):
    """Its file, closed. The match is too long for one page."""
    app = create_app(Options(data=str(folder)))
    Club(app).start(rules={"target": 100_000}, hands=[BURRACO_HAND] * 40)
    with app.app_context():
        db.engine.dispose()
    return folder / DATABASE_FILE


def query(file, sql):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute(sql).fetchone()


def zero_page(file, number):
    with file.open("r+b") as opened:
        opened.seek((number - 1) * PAGE)
        opened.write(bytes(PAGE))


def zero_table(file, name="matches"):
    zero_page(file, query(file, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")[0])


def zero_end_of_match(file):
    """The last page of a long row points to no other, so zeros there pass SQLite's own check."""
    content = file.read_bytes()
    for number in range(2, len(content) // PAGE + 1):
        page = content[(number - 1) * PAGE : number * PAGE]
        if page.startswith(bytes(4)) and b'"facts"' in page:
            zero_page(file, number)


def unprivileged(*arguments):
    """Root writes to a read-only file all the same, unless it gives up that power."""
    if os.name != "posix" or os.geteuid() != 0:
        return (*COMPANION, *arguments)
    if not shutil.which("setpriv"):
        pytest.skip("as root, needs setpriv")
    return ("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override", *COMPANION, *arguments)


def limit_files(server, size):
    """No file of the server's can grow beyond this, as on a full disk. None lifts it."""
    import resource

    hard = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size or hard, hard))
