"""The rules that a picker follows: a match's, or those in its address."""

from dataclasses import dataclass
from functools import lru_cache

from flask import request

from companion.matches.scoring import scorer_of
from companion.rules.faults import Fault, Refused
from companion.rules.pinochle.rows import ROWS, row_points
from companion.rules.pinochle.settings import PinochleRules
from companion.rules.scorer import GAMES, game_named
from companion.rules.settings import Settings, nested
from companion.store.models import Match
from companion.web.access import open_match
from companion.web.calculator.taps import Fields
from companion.words.settings import setting_wording


def _worded(key: str) -> dict[str, object]:
    return {str(value).lower(): value for value in setting_wording(key).values}


# The rules that bear on counting melds, which are the only ones that a picker offers.
CHOICES: dict[str, dict[str, dict[str, object]]] = {
    "burraco": {
        "semi_clean": _worded("semi_clean"),
        "sets_of_twos": _worded("sets_of_twos"),
        "decks": {"2": 2, "3": 3},
    },
    "pinochle": {"counters": _worded("counters")},
}
NUMBERS = {
    "burraco": ("clean", "semi", "dirty", "royal", "super"),
    "pinochle": ("min_bid", "min_meld", *(f"meld_values.{row}" for row in ROWS)),
}
KEYS = {game: {"preset", *CHOICES[game], *NUMBERS[game]} for game in CHOICES}


@dataclass(frozen=True)
class House:
    game: str
    rules: Settings
    fields: Fields
    """What says so in an address."""
    match: Match | None = None


def house_of_request(only: str = "") -> House:
    """A page that is for one game `only` ignores the rules of a match of the other."""
    match = open_match(request.args["match"], "viewer") if request.args.get("match") else None
    if match and only in ("", match.game):
        return House(match.game, scorer_of(match).rules, [("match", match.id)], match)
    game = only or asked_game()
    given = given_rules(game)
    where = [("match", match.id)] if match else [] if only else [("game", game)]
    return House(game, rules_from(game, given), [*where, *given], match)


def asked_game() -> str:
    return game_named(request.args.get("game") or "burraco").name


def given_rules(game: str) -> tuple[tuple[str, str], ...]:
    return tuple(
        (key, text.strip()[:20]) for key, text in request.args.items() if key in KEYS[game] and text.strip()
    )


@lru_cache(maxsize=256)
def rules_from(game: str, given: tuple[tuple[str, str], ...]) -> Settings:
    rules = nested(
        (key, CHOICES[game].get(key, {}).get(text, int(text) if text.isdecimal() else text))
        for key, text in given
    )
    settings: Settings = GAMES[game].settings.of(rules)
    return settings


def rule_faults(game: str) -> tuple[Fault, ...]:
    try:
        rules_from(game, given_rules(game))
    except Refused as refusal:
        return refusal.faults
    return ()


def preset_numbers(game: str, preset: Settings) -> dict[str, int | None]:
    """The numbers that a house can change, each with what the preset makes it."""
    numbers = {key: getattr(preset, key) for key in NUMBERS[game] if "." not in key}
    if isinstance(preset, PinochleRules):
        numbers |= {
            f"meld_values.{row}": row_points(row, preset) for row in ROWS if row in preset.meld_values
        }
    return numbers
