"""The application factory, and the WSGI entry."""

from flask import Flask

from companion import web
from companion.options import Options
from companion.store.database import db, prepare
from companion.store.upgrade import secret_key, upgrade
from companion.web import assets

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
        MAX_CONTENT_LENGTH=LARGEST_BODY,
    )
    if not options.database:
        options.data_folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    db.init_app(app)
    with app.app_context():
        prepare(db.engine)
        upgrade(db.engine)
        app.secret_key = secret_key()
    web.init_app(app)
    return app
