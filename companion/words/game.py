"""The words that differ from game to game."""

from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from companion.games import GamePart
from companion.rules import Scorer, Table
from companion.rules.reading import Json
from companion.rules.score import Reason
from companion.store.hands import Hand
from companion.words.language import N_, _
from companion.words.names import number, signed

T = TypeVar("T")
Sides = list[list[str]]

YES_OR_NO: Mapping[object, str] = {False: N_("No"), True: N_("Yes")}
NOT_PLAYED: Mapping[object, str] = {None: N_("Not played")}


class Wording(NamedTuple):
    label: str
    about: str
    values: Mapping[object, str] = {}
    """Words for each choice, or for None where a number may be left out."""


class GameWords(GamePart):
    """Its tables are by code, and no two games give one code different meanings."""

    module = "words"

    name: str
    faults: Mapping[str, str] = {}
    fault_values: Mapping[str, Callable[[str], str]] = {}
    """What puts a fault's value of this name into words."""
    reasons: Mapping[str, str] = {}
    tags: Mapping[str, str] = {}
    """The reasons worth a word in the ledger."""
    presets: Mapping[str, Wording] = {}
    settings: Mapping[str, Wording] = {}
    rows: Mapping[str, Callable[[str], str]] = {}
    """For a setting that is a table of values: what names its rows."""
    filters: Iterable[Callable[..., str]] = ()
    """For its templates."""

    def deal(self, rules: Any, table: Table) -> str:
        return ""

    def idle_settings(self, rules: Any) -> set[str]:
        """Those that make no difference to a match with these rules."""
        return set()

    def changed_rows(self, rules: Any, usual: Any) -> Json:
        """By dotted name, the rows of its tables of values that are not the usual ones."""
        return {}

    def role(self, hand: Hand, side: int, sides: Sides) -> str:
        """The part that a side had in a hand, such as "Ada 300 ♥" or "alone"."""
        return ""

    def headline(self, facts: Json, sides: Sides) -> str:
        """What a saved hand was played for."""
        return ""

    def outcome(self, scorer: Scorer, hand: Hand, sides: Sides) -> str:
        """How that went."""
        return ""

    def in_play(self, scorer: Scorer, facts: Json, sides: Sides) -> list[str]:
        """The hand in play in one line, and then all else that two phones can disagree on."""
        return [_("A hand is in play.")]

    def arithmetic(self, reasons: list[Reason]) -> str:
        """The sum as one would write it on paper: "200+100−45". One term alone needs none."""
        terms = [reason.points for reason in reasons if reason.points]
        # A zero-width space lets a long sum break between its terms.
        return "\u200b".join([number(terms[0]), *map(signed, terms[1:])]) if len(terms) > 1 else ""


def with_games(shared: Mapping[str, T], own: Callable[[GameWords], Mapping[str, T]]) -> Mapping[str, T]:
    """A table of words, with every game's added."""
    return ChainMap(shared, *map(own, GameWords.of_all()))  # type: ignore[arg-type]


def game_name(game: str) -> str:
    return _(GameWords.of(game).name)
