from typing import ClassVar

from companion.rules import Table
from companion.rules.facts import Facts, PerSide
from companion.rules.faults import fault
from companion.rules.game import Game
from companion.rules.reading import Points, Positive
from companion.rules.score import Reason, Score
from companion.rules.settings import Settings

MOST_PIPS = 30


class DiceRules(Settings):
    PRESETS: ClassVar = {"rulebook": {}, "rich": {"per_pip": 10}}
    FIXED: ClassVar = ()

    target: Positive = 100
    per_pip: Positive = 2


class Throws(Facts):
    pips: PerSide[Points] | None = None


def too_many(hand, rules, table, totals):
    return [fault("too_many_pips", f"pips.{n}") for n, pips in enumerate(hand.pips or ()) if pips > MOST_PIPS]


DICE = Game(
    name="dice",
    settings=DiceRules,
    facts=Throws,
    tables=(Table(2, 1), Table(3, 1)),
    written_with=frozenset(),
    missing=lambda hand: [] if hand.pips else [fault("missing", "pips", name="pips")],
    unreadable=lambda *_: [],
    switched_off=lambda *_: [],
    impossible=too_many,
    unusual=lambda *_: [],
    counted=lambda hand, rules: hand,
    score=lambda hand, rules: Score([[Reason("pips", pips * rules.per_pip)] for pips in hand.pips]),
    score_range=lambda rules, table: range(MOST_PIPS * rules.per_pip + 1),
)
