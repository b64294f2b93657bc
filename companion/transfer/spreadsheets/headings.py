"""The words that people put over columns and beside rows, in English, Italian and Norwegian."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

Kind = Literal[
    "total", "unused", "winner", "loser", "date", "time", "note", "match", "side", "hand", "count", "score"
]

# Where a label has words of several kinds, the first of these kinds is its own.
_WORDS: dict[Kind, str] = {
    "total": "total totals tot sum subtotal running cumulative final totale totali somma parziale "
    "progressivo finale totalt totalsum sluttsum delsum sammenlagt tilsammen",
    "unused": "vp mp victory diff difference differenza differanse scarto margin average avg mean media "
    "snitt gjennomsnitt dealer mazziere giver trump atout briscola trumf table tavolo bord place location "
    "where luogo dove sted year anno år week settimana uke target obiettivo mål duration durata rank",
    "winner": "winner winners winning won wins vincitore vincitori vincente vincenti vince vinto "
    "vinner vinnere vant",
    "loser": "loser losers losing lost perdente perdenti sconfitti taper tapere tapte",
    "date": "date day when data giorno dato dag",
    "time": "time ora orario tid klokke klokka",
    "note": "note notes comment comments remarks nota commento commenti notat notater merknad kommentar",
    "match": "match game rematch partita incontro rivincita bella kamp omkamp parti spill",
    "side": "team side pair player players partner opponent opponents name names squadra coppia giocatore "
    "giocatori compagno avversario avversari nome lag par spiller spillere makker motstander navn",
    "hand": "hand hands deal round mano mani smazzata smazzate giro turno giv hånd runde omgang",
    "count": "# n nr no num number numero nummer row id",
    "score": "score scores points pts pt result punti punteggio risultato poeng poengsum resultat",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split()}
_SMALL = {"i", "a", "b", "c", "grand", "of", "di", "del", "della", "st", "nd", "rd", "th"}


def words_in(label: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", re.sub("[ºª]", " ", label)).casefold()
    return re.findall(r"#|[^\W\d_]+", re.sub(r"\bi alt\b", "totalt", plain))


def has_word(label: str, *kinds: Kind) -> bool:
    return any(_KINDS.get(word) in kinds for word in words_in(label))


@lru_cache(maxsize=4096)
def kind_of(label: str) -> Kind | None:
    """None for anything else, such as names. "Total Ada" is a total, but "Dag & Sum" are a pair."""
    kinds = {_KINDS.get(word) for word in words_in(label) if word not in _SMALL}
    if re.search("[&+]", label) or (None in kinds and "total" not in kinds):
        return None
    return next((kind for kind in _WORDS if kind in kinds), None)


def without(label: str, *kinds: Kind, words: tuple[str, ...] = ()) -> str:
    """Ada, from "Punti Ada" or "Ada (points)"."""
    bare = ((word, word.strip("()[].:").casefold()) for word in label.replace("_", " ").split())
    return " ".join(word for word, plain in bare if _KINDS.get(plain) not in kinds and plain not in words)


def is_filler(label: str) -> bool:
    """What stands in a line under the names, or between hands: a unit, a dash, a rule."""
    return not without(label, "score").strip("-–—−=_/*.: ")
