"""What the description says of one game, beyond the shapes of its rules and facts."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.games import GamePart
from companion.rules.reading import Json


@dataclass(frozen=True)
class GameApi(GamePart):
    module = "api"

    required_facts: tuple[str, ...] = ()
    """Those that a hand in play may lack, and every finished one has."""
    examples: Mapping[str, Json] = field(default_factory=dict)
    """Of NewMatch, NewHand and OpenHand."""
