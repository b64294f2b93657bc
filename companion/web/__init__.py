"""The app alone, which starts no thread and opens no socket. `companion.server` puts it on a network.

Each feature has a blueprint, with its views in `routes.py` or `*_routes.py`.
"""

import math
import pkgutil
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module

from flask import Blueprint, Flask
from werkzeug.routing import BaseConverter, IntegerConverter, Rule

from companion.matches.starting import ID_PATTERN
from companion.options import Options
from companion.store import opening
from companion.web import assets, cookies, errors, headers, hosting, language, templating

LARGEST_BODY = 64 * 1024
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
    "tournaments",
    "transfer",
)


class IdConverter(BaseConverter):
    """`<id:match_id>`: anything else is an unknown page, and never reaches the database."""

    regex = ID_PATTERN.pattern


class NumberConverter(IntegerConverter):
    """`<number:table>`: a round's, a table's or an entrant's."""

    regex = "[0-9]{1,4}"


class LazyRule(Rule):
    """Werkzeug compiles two functions for each route's address. Here that waits until one is needed."""

    def _compile_builder(self, append_unknown: bool = True) -> Callable[..., tuple[str, str]]:
        compiled = cache(partial(super()._compile_builder, append_unknown))
        return lambda rule, /, **values: compiled()(rule, **values)


def create_app(
    options: Options,
    *,
    with_api: bool = True,
    with_links: bool = True,
    check_up_to: float = math.inf,
    only_to_read: bool = False,
) -> Flask:
    """It has none of the guards that a network calls for: serve `companion.app.create_app` instead.

    A sick store raises Sick. One of more than `check_up_to` bytes is not read through for damage.
    `only_to_read` opens a read-only or damaged store too, for what can still be got out of it.
    """
    app = Flask("companion", template_folder=assets.TEMPLATES, static_folder=None)
    app.url_rule_class = LazyRule
    app.jinja_environment = templating.SharedGlobals
    app.config.update(OPTIONS=options, MAX_CONTENT_LENGTH=LARGEST_BODY)
    app.extensions["hosting"] = hosting.Hosting()
    opening.init_app(app, options, check_up_to=check_up_to, only_to_read=only_to_read)
    app.url_map.converters.update(id=IdConverter, number=NumberConverter)
    language.init_app(app)
    templating.init_app(app)
    assets.init_app(app)
    errors.init_app(app)
    app.after_request(headers.add_headers)
    app.after_request(cookies.renew)
    is_wanted = {"api": with_api, "sharing": with_links}
    for feature in FEATURES:
        if is_wanted.get(feature, True):
            app.register_blueprint(_blueprint_of(feature))
    language.defer_filters(app.jinja_env)
    return app


def _blueprint_of(feature: str) -> Blueprint:
    package = import_module(f"{__name__}.{feature}")
    for module in pkgutil.iter_modules(package.__path__):
        if module.name.endswith("routes"):
            import_module(f"{package.__name__}.{module.name}")
    blueprint: Blueprint = package.blueprint
    return blueprint
