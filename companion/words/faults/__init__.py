"""Faults as sentences. Each module here holds the `SENTENCES` of one part of the product."""

import pkgutil
from collections.abc import Callable
from importlib import import_module

from companion.rules.faults import Fault
from companion.words.language import _
from companion.words.names import card_signs, meld_name, rank_name, suit_name

SENTENCES: dict[str, str] = {
    code: sentence
    for module in pkgutil.iter_modules(__path__)
    for code, sentence in import_module(f"{__name__}.{module.name}").SENTENCES.items()
}

_SPOKEN: dict[str, Callable[[str], str]] = {
    "card": card_signs,
    "cards": card_signs,
    "suit": suit_name,
    "rank": rank_name,
    "meld": meld_name,
}


def fault_text(fault: Fault) -> str:
    values = {name: _SPOKEN.get(name, _printable)(str(value)) for name, value in fault.values.items()}
    return _(SENTENCES[fault.code], **values)


def _printable(text: str) -> str:
    """What was typed may hold anything, half a surrogate pair included."""
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in text)
