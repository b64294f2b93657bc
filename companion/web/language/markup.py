"""Translation in templates: the text is trusted as markup, and the values put into it are escaped.

Jinja's own functions do the same through three calls and the template's context, for every text.
"""

from functools import cache

from markupsafe import Markup, escape

from companion.words import language


def gettext(text: str, /, **values: object) -> Markup:
    words = language._(text)
    return _filled(words, values) if values else _plain(words)


def ngettext(one: str, many: str, count: int, /, **values: object) -> Markup:
    return _filled(language.plural(one, many, count), {"num": count, **values})


def pgettext(context: str, text: str, /, **values: object) -> Markup:
    return gettext(language.NP_(context, text), **values)


@cache
def _plain(words: str) -> Markup:
    return Markup(words % {})


def _filled(words: str, values: dict[str, object]) -> Markup:
    return Markup(
        words % {name: each if type(each) is int else escape(each) for name, each in values.items()}
    )


FUNCTIONS = {"_": gettext, "gettext": gettext, "ngettext": ngettext, "pgettext": pgettext}
