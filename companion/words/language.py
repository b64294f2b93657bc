"""Translation. Everything that a player reads goes through these.

A page holds hundreds of texts, so each must cost no more than a lookup: the language is settled once for
a request, and its catalogue is a dictionary. Outside a request the language is English.
"""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from gettext import c2py
from pathlib import Path

from babel.messages.pofile import read_po

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "it": "Italiano", "nb": "Norsk"}

_AFTER_CONTEXT = "\x04"  # as in gettext's own files


class Texts(dict[str, str]):
    def __missing__(self, text: str) -> str:
        return text.rpartition(_AFTER_CONTEXT)[2]


@dataclass(frozen=True)
class Catalogue:
    language: str = ENGLISH
    texts: Texts = field(default_factory=Texts)
    plurals: dict[str, tuple[str, ...]] = field(default_factory=dict)
    plural_form: Callable[[int], int] = lambda count: count != 1


_spoken = ContextVar("spoken", default=Catalogue())  # noqa: B039


def po_file(language: str) -> Path:
    return Path(__file__).parent.parent / "translations" / language / "LC_MESSAGES" / "messages.po"


@cache
def catalogue(language: str) -> Catalogue:
    """Read from the .po file when someone first asks for the language, so nothing needs compiling."""
    if language == ENGLISH:
        return Catalogue()
    with po_file(language).open("rb") as file:
        messages = read_po(file, locale=language)
    found = Catalogue(language, plural_form=c2py(messages.plural_expr))
    for message in messages:
        if message.fuzzy or not (message.id and message.string):
            continue
        if isinstance(message.id, str):
            key = NP_(message.context, message.id) if message.context else message.id
            found.texts[key] = str(message.string)
        elif all(message.string):
            found.plurals[message.id[0]] = tuple(message.string)
    return found


def speak(language: str) -> None:
    """Holds for this thread, until it is called again."""
    _spoken.set(catalogue(language))


def spoken() -> str:
    return _spoken.get().language


def _(text: str, /, **values: object) -> str:
    words = _spoken.get().texts[text]
    return words % values if values else words


def plural(one: str, many: str, count: int) -> str:
    """The form for this count, with its placeholders still open."""
    current = _spoken.get()
    forms = current.plurals.get(one)
    return forms[current.plural_form(count)] if forms else one if count == 1 else many


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    return plural(one, many, count) % {"num": count, **values}


def N_(text: str) -> str:
    """Mark a text for the catalogues; `_` translates it when it is shown."""
    return text


def NP_(context: str, text: str) -> str:
    """As `N_`, for an English word that has another meaning elsewhere."""
    return f"{context}{_AFTER_CONTEXT}{text}"
