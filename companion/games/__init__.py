"""All that a game needs beyond its rules lies in a package of its own, with a module for each feature.

A feature declares a `GamePart` whose defaults suit a plain game, and asks for a game's with `.of(game)`.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, ClassVar, Self, cast

from companion.rules.game import Game
from companion.rules.scorer import GAMES, game_named

_OUTSIDE: dict[str, str] = {}


class GamePart:
    module: ClassVar[str]
    """The module of a game's package whose `PART` is that game's own."""

    @classmethod
    def of(cls, game: str) -> Self:
        return cast(Self, _load(cast(type, cls), game))

    @classmethod
    def of_all(cls) -> list[Self]:
        return [cls.of(game) for game in GAMES]


def register(game: Game[Any, Any], package: str) -> None:
    """Add a game from outside before the app is made. Its templates are the package's `templates/GAME/`."""
    GAMES[game.name], _OUTSIDE[game.name] = game, package


def outside_templates() -> list[Path]:
    return [Path(import_module(package).__path__[0], "templates") for package in _OUTSIDE.values()]


@cache
def _load(part: type[GamePart], game: str) -> GamePart:
    package = _OUTSIDE.get(game) or f"{__name__}.{game_named(game).name}"
    name = f"{package}.{part.module}"
    return import_module(name).PART if find_spec(name) else part()
