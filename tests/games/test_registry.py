import re
from pathlib import Path

from companion.rules.scorer import GAMES
from tests.processes import ROOT


def test_no_feature_names_a_game():
    """The registry does, and so do sentences that say what Companion is for."""
    named = re.compile("|".join(rf"""["'./]{game}\b|\b{game}[./_]|{game.title()}[A-Z]""" for game in GAMES))
    files = [
        *(ROOT / "companion").rglob("*.py"),
        *(ROOT / "templates").rglob("*.*"),
        *(ROOT / "static").rglob("*.*s"),
    ]
    shared = [file for file in files if file.is_file() and GAMES.keys().isdisjoint(file.parts)]
    found = {file.relative_to(ROOT) for file in shared if named.search(file.read_text("utf-8"))}
    assert found == {Path("companion/rules/scorer.py")}
