"""What the calculator asks of a game."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from flask import render_template
from werkzeug import Response

from companion.games import GamePart
from companion.rules.cards import Cards
from companion.store.models import Match
from companion.web.calculator.entry import back_to_entry


class SavedMeld(NamedTuple):
    label: str
    points: int
    cards: Cards = ()
    any_suits: bool = False
    """The suits don't count here, so the calculator may have picked them."""


class Calculator(GamePart):
    """The defaults are for a game whose cards can't be entered."""

    module = "calculator"

    counts_cards = False
    choices: Mapping[str, Iterable[object]] = {}
    """The rules that bear on counting and are chosen from a list, each with its values."""
    numbers: tuple[str, ...] = ()
    """Those that are typed as a number."""
    referee_page: Callable[..., str] | None = None
    """Takes the same arguments as `page`."""

    def page(self, rules: Any, **context: Any) -> str:
        """The Melds tab. `context` is for the template."""
        return render_template("calculator/no_cards.html", **context)

    def entry_page(self, match: Match, rules: Any) -> Response | str:
        """By cards, in hand entry."""
        return back_to_entry(match, [])

    def saved_melds(self, sides: list[list[str]], facts: Any, side: int, rules: Any) -> Iterable[SavedMeld]:
        """`side` counts the match's sides, so two allies have the same cards."""
        return ()

    def preset_numbers(self, preset: Any) -> dict[str, int | None]:
        """Those of `numbers` that this preset has, each with its value."""
        return {name: getattr(preset, name) for name in self.numbers}
