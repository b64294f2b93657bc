"""The application factory, and the WSGI entry."""

import os
from pathlib import Path

from flask import Flask

from companion import web
from companion.options import BadOption, Options
from companion.store.database import db, engine_options, prepare
from companion.store.upgrade import secret_key, upgrade
from companion.web import assets
from companion.web.proxy import behind_proxy

LARGEST_BODY = 64 * 1024


def create_app(options: Options | None = None) -> Flask:
    """With no options given, they are read from the environment's COMPANION_* variables."""
    options = options or Options.from_environment()
    app = Flask(
        "companion",
        template_folder=assets.TEMPLATES,
        static_folder=assets.STATIC,
        static_url_path=assets.static_path(),
    )
    app.config.update(
        OPTIONS=options,
        SQLALCHEMY_DATABASE_URI=options.database_url,
        SQLALCHEMY_ENGINE_OPTIONS=engine_options(options.database_url),
        MAX_CONTENT_LENGTH=LARGEST_BODY,
    )
    if not options.database:
        _make_writable_folder(options.data_folder)
    db.init_app(app)
    with app.app_context():
        prepare(db.engine)
        upgrade(db.engine)
        app.secret_key = secret_key()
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
