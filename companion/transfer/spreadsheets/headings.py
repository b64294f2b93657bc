"""The words that people put over columns and beside totals, in English, Italian and Norwegian."""

import re
from typing import Literal

from companion.transfer.csv_file.columns import GameColumns

Kind = Literal["hand", "match", "date", "note", "total", "unused", "facts"]

_WORDS: dict[Kind, str] = {
    "hand": "# n nr no num number numero nummer hand hands deal round row "
    "mano mani smazzata smazzate giro turno giv hånd runde omgang",
    "match": "match game partita incontro kamp parti spill",
    "date": "date day when data giorno dato dag",
    "note": "note notes comment comments remarks nota commento commenti notat notater merknad kommentar",
    "total": "total totals tot sum subtotal running cumulative final "
    "totale totali somma parziale progressivo finale totalt totalsum sluttsum delsum sammenlagt tilsammen",
    "unused": "dealer mazziere giver winner vincitore vinner diff difference differenza differanse "
    "time ora tid klokke trump atout briscola trumf",
    "facts": "meld base melding meldinger",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split()}
_UNITS = ("score", "scores", "points", "pts", "pt", "punti", "punteggio", "poeng")
_SMALL = {"i", "alt", "grand", "of", "di", "della", "id", *_UNITS}


def kind_of(label: str) -> Kind | None:
    """None for anything else, such as names."""
    words = re.findall(r"#|[^\W\d_º]+", label.casefold().replace("№", "#"))
    if words == ["i", "alt"]:
        return "total"
    kinds = [_kind_of_word(word) for word in words if word not in _SMALL]
    if "total" in kinds and not re.search("[&/+]", label):
        return "total"
    if not kinds or None in kinds:
        return None
    return next((kind for kind in kinds if kind != "hand"), "hand")


def _kind_of_word(word: str) -> Kind | None:
    return "facts" if any(word in game.fact_headings for game in GameColumns.of_all()) else _KINDS.get(word)


def without_units(label: str) -> str:
    """Ada, from "Punti Ada" or "Ada (points)"."""
    return " ".join(word for word in label.split() if word.strip("()[].:").casefold() not in _UNITS)


def is_filler(label: str) -> bool:
    """What stands in a line under the names, or between hands: a unit, a dash, a rule."""
    return not without_units(label).strip("-–—−=_/*. ")
