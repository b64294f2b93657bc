"""docs/api.md says what the product does."""

import doctest
import json
import re
from pathlib import Path

from companion.rules.scorer import GAMES
from tests.web import routes

MANUAL = Path(__file__).parents[3] / "docs" / "api.md"
TEXT = MANUAL.read_text(encoding="utf-8")


def test_its_python_example_runs_as_printed():
    outcome = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed


def test_it_lists_every_route(app):
    served = {
        (method, re.sub("<.*?>", "ID", rule.rule.replace("<game>", game)))
        for rule, method in routes.calls(app)
        for game in GAMES
    }
    listed = set(re.findall(r"^\| `([A-Z]+) (/\S+)`", TEXT, re.MULTILINE))
    assert listed == {(method, path) for method, path in served if path.startswith(("/api/", "/healthz"))}


def test_its_hands_score_what_it_says(club):
    found = re.findall(r"\*\*(\w+)\.\*\* This scores (\S+) and (\S+):\s+```json(.*?)```", TEXT, re.DOTALL)
    assert len(found) == 2
    for game, *scores, hand in found:
        match = club.start(game.lower(), hands=[json.loads(hand)])
        assert match["totals"] == [int(score.replace("−", "-")) for score in scores]


def test_it_names_every_field_of_a_match_and_a_hand(club):
    match = club.start(hands=[{"written": [5, 0]}])
    assert [field for field in (*match, *match["hands"][0]) if f"`{field}`" not in TEXT] == []
