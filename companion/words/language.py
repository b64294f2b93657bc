"""Translation of all that a player reads, into the request's language. With no app it is English."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from flask import g, has_app_context

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "it": "Italiano", "nb": "Norsk"}

_AFTER_CONTEXT = "\x04"  # as in gettext's own files

_parse_locale = cache(Locale.parse)


def current_language() -> str:
    return g.get("language", ENGLISH) if has_app_context() else ENGLISH


def current_locale() -> Locale:
    """For Babel's dates and numbers."""
    return _parse_locale(current_language())


def po_file(language: str) -> Path:
    return Path(__file__).parent.parent / "translations" / language / "LC_MESSAGES" / "messages.po"


@cache
def catalogue(language: str) -> NullTranslations:
    """Compiled in memory when someone first asks for the language. Only the pocket edition has .mo files."""
    if language == ENGLISH:
        return NullTranslations()
    compiled = po_file(language).with_suffix(".mo")
    content = compile_catalogue(language) if po_file(language).exists() else compiled.read_bytes()
    return GNUTranslations(BytesIO(content))


def compile_catalogue(language: str) -> bytes:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    with po_file(language).open("rb") as file:
        write_mo(compiled, read_po(file, locale=language))
    return compiled.getvalue()


def _(text: str, /, **values: object) -> str:
    words = catalogue(current_language()).gettext(text).rpartition(_AFTER_CONTEXT)[2]
    return words % values if values else words


def plural(one: str, many: str, count: int) -> str:
    """The form for this count, with its placeholders still open."""
    return catalogue(current_language()).ngettext(one, many, count)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    return plural(one, many, count) % {"num": count, **values}


def N_(text: str) -> str:
    """Mark a text for the catalogues; `_` translates it when it is shown."""
    return text


def NP_(context: str, text: str) -> str:
    """As `N_`, for an English word that has another meaning elsewhere."""
    return f"{context}{_AFTER_CONTEXT}{text}"
