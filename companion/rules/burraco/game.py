"""Burraco's parts, put together."""

from companion.rules.burraco import checks
from companion.rules.burraco.counting import COUNTING
from companion.rules.burraco.facts import BurracoHand, counted
from companion.rules.burraco.score import score, score_range
from companion.rules.burraco.settings import SIX_PLAYERS, THREE_PLAYERS, BurracoRules
from companion.rules.game import Game
from companion.rules.table import Table

BURRACO = Game(
    name="burraco",
    settings=BurracoRules,
    facts=BurracoHand,
    tables=(Table(2, 1), THREE_PLAYERS, Table(2, 2), SIX_PLAYERS),
    written_with=frozenset({"base"}),
    missing=checks.missing,
    unreadable=checks.unreadable,
    switched_off=checks.switched_off,
    impossible=checks.impossible,
    unusual=checks.unusual,
    counted=counted,
    score=score,
    score_range=score_range,
    unusual_after=checks.unusual_after,
    counting=COUNTING,
)
