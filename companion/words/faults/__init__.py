"""Faults as sentences. Each module here holds the `SENTENCES` of one part of the product."""

import pkgutil
from collections.abc import Callable, Mapping
from importlib import import_module

from companion.rules.faults import Fault
from companion.words.game import with_games
from companion.words.language import _
from companion.words.names import card_signs, rank_name, suit_name

SENTENCES: dict[str, str] = {
    code: sentence
    for module in pkgutil.iter_modules(__path__)
    for code, sentence in import_module(f"{__name__}.{module.name}").SENTENCES.items()
}

_IN_WORDS: dict[str, Callable[[str], str]] = {
    "card": card_signs,
    "cards": card_signs,
    "suit": suit_name,
    "rank": rank_name,
}


def sentences() -> Mapping[str, str]:
    return with_games(SENTENCES, lambda game: game.faults)


def fault_text(fault: Fault) -> str:
    in_words = with_games(_IN_WORDS, lambda game: game.fault_values)
    values = {name: in_words.get(name, _printable)(str(value)) for name, value in fault.values.items()}
    return _(sentences()[fault.code], **values)


def _printable(text: str) -> str:
    """What was typed may hold anything, half a surrogate pair included."""
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in text)
