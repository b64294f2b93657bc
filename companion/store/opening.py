"""Opening the store at start, and making it at the first."""

import os
import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Flask
from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from companion.options import BadOption, Options
from companion.store.database import db, engine_options, prepare, writing
from companion.store.health import Health
from companion.store.models import Setting
from companion.store.upgrade import upgrade


def init_app(app: Flask, options: Options, *, check_up_to: float, only_to_read: bool) -> None:
    health = app.extensions["health"] = Health(options)
    health.refuse_loss()
    if health.file and not health.file.exists():
        if not options.database:
            _make_writable_folder(options.data_folder)
        _make_file(health.file)
        health.is_checked = True
    elif not only_to_read:
        health.examine(up_to=check_up_to)
    app.config.update(
        SQLALCHEMY_DATABASE_URI=options.database_url,
        SQLALCHEMY_ENGINE_OPTIONS=engine_options(options.database_url, health),
    )
    db.init_app(app)
    with app.app_context():
        prepare(db.engine)
        health.listen_to(db.engine)
        upgrade(db.engine)
        app.secret_key = _secret_key()
        if not only_to_read:
            health.ask_database(db.session.connection())
        # Workers that are forked from here must not share a connection.
        db.session.remove()
        db.engine.dispose()


def _make_writable_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        cause = None if os.access(folder, os.W_OK | os.X_OK) else "Permission denied"
    except OSError as error:
        cause = "It is a file" if isinstance(error, FileExistsError) else error.strerror
    if cause:
        raise BadOption(f"Can't write to the folder {folder}: {cause}. Choose another with --data.")


def _make_file(file: Path) -> None:
    """A new store appears with its first page written, so that an empty file is always a damaged one."""
    # If another worker gets there first, its file is the one. With no hard links, SQLite makes the file.
    # Pyodide has not even the function.
    with suppress(OSError, AttributeError), TemporaryDirectory(dir=file.parent) as folder:
        new = Path(folder, file.name)
        with closing(sqlite3.connect(new)) as connection:
            connection.execute("PRAGMA user_version = 0")
        os.link(new, file)


def _secret_key() -> str:
    """The store's own secret, made at its first start."""
    stored = select(Setting.value).where(Setting.name == "secret_key")
    if db.session.scalar(stored) is None:
        # If another worker gets there first, its secret is the one.
        with suppress(IntegrityError), writing():
            db.session.add(Setting(name="secret_key", value=secrets.token_hex(32)))
    return db.session.scalars(stored).one()
