"""What stands on a player's badge, and its colour. Both follow from the name, so every phone agrees."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from companion.matches.players import folded

COLOURS = 12
"""As many as `companion.css` has classes `hue-N`."""
NAMES_KEPT = 1024
_JOINER = "\u200d"
_folded = lru_cache(NAMES_KEPT)(folded)


def badge_colour(name: str) -> int:
    return sum(map(ord, _folded(name))) % COLOURS


def initials(name: str, among: Iterable[str] = ()) -> str:
    """One sign; or two where another name `among` those shown begins alike, as Ad and An for Ada and Anna."""
    signs = _signs(name)
    if not signs:
        return name.strip()[:1] or "?"
    others = [_signs(other) for other in among if _folded(other) != _folded(name)]
    alike = [other for other in others if other[:1] == signs[:1]]
    first = signs[0].title()
    # Two pictures or ideographs don't fit on a badge.
    if not alike or len(signs) == 1 or not _is_narrow(first):
        return first
    last_word = _signs(name.split()[-1])
    choices = [(place, sign) for place, sign in enumerate(signs) if place and _is_narrow(sign)]
    if 0 < len(last_word) < len(signs) and _is_narrow(last_word[0]):
        choices.insert(0, (len(signs) - len(last_word), last_word[0].title()))
    for place, sign in choices:
        if all(other[place : place + 1] != [signs[place]] for other in alike):
            return first + sign
    return first


@lru_cache(NAMES_KEPT)
def _signs(name: str) -> list[str]:
    """The letters, digits and pictures that a reader sees, each of which may be several code points."""
    signs: list[str] = []
    for point in unicodedata.normalize("NFC", name).lower():
        if signs and _continues(signs[-1], point):
            signs[-1] += point
        elif point.isalnum() or unicodedata.category(point) in ("So", "Cn"):
            signs.append(point)
    return signs


def _continues(sign: str, point: str) -> bool:
    is_mark = unicodedata.category(point) in ("Mn", "Mc", "Me", "Cf")
    is_skin_tone = "\U0001f3fb" <= point <= "\U0001f3ff"
    ends_a_flag = len(sign) == 1 and all("\U0001f1e6" <= half <= "\U0001f1ff" for half in (sign, point))
    return is_mark or is_skin_tone or ends_a_flag or sign.endswith(_JOINER)


def _is_narrow(sign: str) -> bool:
    return sign[0].isalnum() and unicodedata.east_asian_width(sign[0]) not in ("W", "F")
