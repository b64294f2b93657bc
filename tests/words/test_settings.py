from typing import Literal, get_args, get_origin

import pytest

from companion.rules import Scorer, Table
from companion.rules.scorer import GAMES
from companion.words.settings import differences, preset_wording, setting_wording


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_preset_setting_and_choice_has_words(game):
    assert all(preset_wording(name).label for name in game.settings.PRESETS)
    for key, field in game.settings.model_fields.items():
        choices = get_args(field.annotation) if get_origin(field.annotation) is Literal else ()
        choices = {bool: (False, True)}.get(field.annotation, choices)
        assert setting_wording(key).values.keys() == ({None} if field.default is None else set(choices)), key


@pytest.mark.parametrize(
    ("game", "table", "rules", "phrases"),
    [
        ("burraco", (2, 2), {}, []),
        ("burraco", (3, 2), {}, []),
        ("burraco", (3, 2), {"decks": 2}, ["Decks: 2"]),
        ("burraco", (3, 1), {"alliance": True}, []),
        ("burraco", (3, 1), {"alliance": True, "allies_score": "whole"}, ["Each ally scores: All of it"]),
        ("burraco", (2, 2), {"allies_score": "whole", "semi": 120}, []),
        ("burraco", (2, 2), {"preset": "short", "royal": 300}, ["Target: 1005", "Royal burraco: 300"]),
        ("burraco", (2, 2), {"preset": "short", "hands": 3}, ["Number of hands: 3"]),
        ("pinochle", (2, 2), {"preset": "small"}, ["Small scores"]),
        ("pinochle", (3, 1), {"preset": "cutthroat", "bid_to_win": True}, ["Cutthroat", "Bid to win: Yes"]),
        ("pinochle", (2, 2), {"meld_values": {"double_run": 300, "double_dix": 20}}, ["Double run: 300"]),
    ],
)
def test_differences_name_only_what_bears_on_the_match(app, game, table, rules, phrases):
    scorer = Scorer.of(game, rules, Table(*table))
    with app.test_request_context():
        assert differences(scorer) == phrases
