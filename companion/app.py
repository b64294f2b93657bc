"""The application factory, and the WSGI entry."""

import math
import os
from pathlib import Path

from flask import Flask

from companion import web
from companion.options import BadOption, Options
from companion.store.database import db, engine_options, prepare
from companion.store.health import Health
from companion.store.upgrade import make_file, secret_key, upgrade
from companion.web import assets
from companion.web.proxy import behind_proxy

LARGEST_BODY = 64 * 1024


def create_app(
    options: Options | None = None, *, check_up_to: float = math.inf, only_to_read: bool = False
) -> Flask:
    """With no options given, they are read from the environment's COMPANION_* variables.

    A sick store raises Sick. One of more than `check_up_to` bytes is not read through for damage.
    `only_to_read` opens a read-only or damaged store too, for what can still be got out of it.
    """
    options = options or Options.from_environment()
    health = Health(options)
    health.refuse_loss()
    if health.file and not health.file.exists():
        if not options.database:
            _make_writable_folder(options.data_folder)
        make_file(health.file)
        health.is_checked = True
    elif not only_to_read:
        health.examine(up_to=check_up_to)
    app = Flask(
        "companion",
        template_folder=assets.TEMPLATES,
        static_folder=assets.STATIC,
        static_url_path=assets.static_path(),
    )
    app.config.update(
        OPTIONS=options,
        SQLALCHEMY_DATABASE_URI=options.database_url,
        SQLALCHEMY_ENGINE_OPTIONS=engine_options(options.database_url, health),
        MAX_CONTENT_LENGTH=LARGEST_BODY,
    )
    app.extensions["health"] = health
    db.init_app(app)
    with app.app_context():
        prepare(db.engine)
        health.listen_to(db.engine)
        upgrade(db.engine)
        app.secret_key = secret_key()
        if not only_to_read:
            health.ask_database(db.session.connection())
        # Workers that are forked from here must not share a connection.
        db.session.remove()
        db.engine.dispose()
    web.init_app(app)
    app.wsgi_app = behind_proxy(app.wsgi_app, options)  # type: ignore[assignment]
    return app


def _make_writable_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        cause = None if os.access(folder, os.W_OK | os.X_OK) else "Permission denied"
    except OSError as error:
        cause = "It is a file" if isinstance(error, FileExistsError) else error.strerror
    if cause:
        raise BadOption(f"Can't write to the folder {folder}: {cause}. Choose another with --data.")
