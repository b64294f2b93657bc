"""Whatever the thumb does, each hand is stored once, as it was meant and as the screen showed it.

A match's seed is in its test's name, and a failure shows the steps. COMPANION_THUMB_MATCHES plays more.
"""

import os
from random import Random

import pytest

from tests.browser.clumsy import ClumsyPlayer
from tests.browser.intended import burraco_hand, pinochle_hand
from tests.driver import PAIRS, THREE

TABLES = [
    ("burraco", PAIRS, {}, burraco_hand),
    ("burraco", THREE, {"alliance": True}, burraco_hand),
    ("pinochle", PAIRS, {}, pinochle_hand),
]
WAYS = ["numbers", "scores", "cards"]
MATCHES = int(os.environ.get("COMPANION_THUMB_MATCHES", len(TABLES)))


@pytest.mark.parametrize("seed", range(MATCHES))
def test_a_clumsy_thumb_stores_what_it_meant_and_loses_nothing(phone, club, seed):
    random = Random(seed)
    game, sides, rules, deal = TABLES[seed % len(TABLES)]
    print(f"Seed {seed}: {game} for {sides}")
    hands = [deal(random, len(sides), way) for way in random.sample(WAYS, len(WAYS))]
    match = club.start(game, sides, rules=rules | {"target": 100_000})
    player = ClumsyPlayer(phone, club, match, random)

    for hand in hands:
        player.play(hand)

    player.mend_link()
    player.sees_scorepad()
    assert [hand["scores"] for hand in club.read(match)["hands"]] == list(map(player.scores_of, hands))
    assert player.find("#waiting li").count() == 0
