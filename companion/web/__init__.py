"""The pages and the API: a blueprint for each feature."""

from importlib import import_module

from flask import Flask

from companion.web import assets, errors, guards, language, templating
from companion.web.converters import IdConverter

FEATURES = (
    "api",
    "calculator",
    "history",
    "home",
    "language",
    "rulebook",
    "scorepad",
    "setup",
    "sharing",
    "transfer",
)


def init_app(app: Flask) -> None:
    app.url_map.converters["id"] = IdConverter
    language.init_app(app)
    templating.init_app(app)
    assets.init_app(app)
    errors.init_app(app)
    guards.init_app(app)
    for feature in FEATURES:
        app.register_blueprint(import_module(f"companion.web.{feature}").blueprint)
    language.markup.defer_filters(app.jinja_env)
