"""Finding players and games by what someone types, whatever its case and accents."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import select

from companion.history.figures import GameFigures
from companion.matches.players import plain
from companion.rules.scorer import GAMES
from companion.store.database import db
from companion.store.models import Player

LONGEST_SEARCH = 100
MOST_WORDS = 8

# Shorter than this, "Pino" and "Pina" are people.
SHORTEST_GAME_WORD = 5

_BETWEEN_WORDS = re.compile(r"[\s,;&+/.'’-]+")


class Meaning(NamedTuple):
    """What one word of a search may stand for."""

    player_pks: list[int]
    games: list[str]


def meanings(group_pk: int, search: str) -> list[Meaning]:
    typed = _words(search[:LONGEST_SEARCH])[:MOST_WORDS]
    if not typed:
        return []
    players = db.session.execute(select(Player.pk, Player.name).where(Player.group_pk == group_pk))
    names = {pk: _words(name) for pk, name in players}
    return [Meaning(_players(word, names), _games(word)) for word in typed]


def _words(text: str) -> list[str]:
    return [word for word in _BETWEEN_WORDS.split(plain(text)) if word]


def _players(word: str, names: Mapping[int, list[str]]) -> list[int]:
    """The middle of a name counts only if no name starts that way: "Bo" is not after Deborah."""
    starting = [pk for pk, name in names.items() if _starts(word, name)]
    return starting or [pk for pk, name in names.items() if word in "".join(name)]


def _games(word: str) -> list[str]:
    if len(word) < SHORTEST_GAME_WORD:
        return []
    return [game for game in GAMES if _starts(word, (game, *GameFigures.of(game).other_names))]


def _starts(word: str, candidates: Iterable[str]) -> bool:
    return any(candidate.startswith(word) for candidate in candidates)
