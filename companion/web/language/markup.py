"""Translation in templates: the text is trusted as markup, and the values put into it are escaped.

Jinja's own functions do the same through three calls and the template's context, for every text.
"""

from collections.abc import Callable
from functools import cache

from jinja2 import Environment, pass_context
from markupsafe import Markup, escape

from companion.words import language


def gettext(text: str, /, **values: object) -> Markup:
    words = language._(text)
    return _filled(words, values) if values else _plain(words)


def ngettext(one: str, many: str, count: int, /, **values: object) -> Markup:
    return _filled(language.plural(one, many, count), {"num": count, **values})


def pgettext(context: str, text: str, /, **values: object) -> Markup:
    return gettext(language.NP_(context, text), **values)


def defer_filters(environment: Environment) -> None:
    """Jinja would work out `"H"|suit_name` as it compiles, in the language of the page's first reader."""
    for name, function in environment.filters.items():
        if function.__module__.startswith("companion.") and not hasattr(function, "jinja_pass_arg"):
            environment.filters[name] = _deferred(function)


def _deferred(function: Callable[..., object]) -> Callable[..., object]:
    return pass_context(lambda _context, /, *values, **options: function(*values, **options))


@cache
def _plain(words: str) -> Markup:
    return Markup(words % {})


def _filled(words: str, values: dict[str, object]) -> Markup:
    return Markup(
        words % {name: each if type(each) is int else escape(each) for name, each in values.items()}
    )


FUNCTIONS = {"_": gettext, "gettext": gettext, "ngettext": ngettext, "pgettext": pgettext}
