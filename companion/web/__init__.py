"""The pages and the API: a blueprint for each feature, with its views in `routes.py` or `*_routes.py`."""

import pkgutil
from importlib import import_module

from flask import Blueprint, Flask
from werkzeug.routing import BaseConverter

from companion.matches.starting import ID_PATTERN
from companion.web import assets, errors, guards, language, templating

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


class IdConverter(BaseConverter):
    """`<id:match_id>`: anything else is an unknown page, and never reaches the database."""

    regex = ID_PATTERN.pattern


def init_app(app: Flask) -> None:
    app.url_map.converters["id"] = IdConverter
    language.init_app(app)
    templating.init_app(app)
    assets.init_app(app)
    errors.init_app(app)
    guards.init_app(app)
    for feature in FEATURES:
        app.register_blueprint(_blueprint_of(feature))
    language.defer_filters(app.jinja_env)


def _blueprint_of(feature: str) -> Blueprint:
    package = import_module(f"{__name__}.{feature}")
    for module in pkgutil.iter_modules(package.__path__):
        if module.name.endswith("routes"):
            import_module(f"{package.__name__}.{module.name}")
    blueprint: Blueprint = package.blueprint
    return blueprint
