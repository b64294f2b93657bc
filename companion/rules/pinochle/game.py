"""Pinochle's parts, put together."""

from companion.rules.game import Game
from companion.rules.pinochle import checks
from companion.rules.pinochle.counting import COUNTING
from companion.rules.pinochle.deck import CUTTHROAT, SINGLE
from companion.rules.pinochle.facts import PinochleHand, counted
from companion.rules.pinochle.score import score, score_range
from companion.rules.pinochle.settings import PinochleRules

PINOCHLE = Game(
    name="pinochle",
    settings=PinochleRules,
    facts=PinochleHand,
    tables=(SINGLE.table, CUTTHROAT.table),
    written_with=frozenset({"bidder"}),
    missing=checks.missing,
    unreadable=checks.unreadable,
    switched_off=checks.switched_off,
    impossible=checks.impossible,
    unusual=checks.unusual,
    counted=counted,
    score=score,
    score_range=score_range,
    counting=COUNTING,
)
