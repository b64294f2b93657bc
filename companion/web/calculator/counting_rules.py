"""The rules that a picker counts by: a match's, or those in its address."""

from functools import lru_cache

from flask import request

from companion.rules.scorer import GAMES
from companion.rules.settings import Settings, nested
from companion.web.calculator.game import Calculator


def rule_names(game: str) -> set[str]:
    calculator = Calculator.of(game)
    return {"preset", *calculator.choices, *calculator.numbers}


def rule_choices(game: str) -> dict[str, dict[str, object]]:
    """Each rule's values, by how an address writes them."""
    choices = Calculator.of(game).choices
    return {name: {str(value).lower(): value for value in values} for name, values in choices.items()}


def rules_in_address(game: str) -> tuple[tuple[str, str], ...]:
    names = rule_names(game)
    return tuple(
        (name, text.strip()[:20]) for name, text in request.args.items() if name in names and text.strip()
    )


@lru_cache(maxsize=256)
def rules_from(game: str, given: tuple[tuple[str, str], ...]) -> Settings:
    choices = rule_choices(game)
    rules = nested(
        (name, choices.get(name, {}).get(text, int(text) if text.isdecimal() else text))
        for name, text in given
    )
    settings: Settings = GAMES[game].settings.of(rules)
    return settings
