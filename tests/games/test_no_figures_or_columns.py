"""A game that supplies no figures and no columns, in the history and in CSV files."""

import pytest

from companion import games
from companion.rules import Table
from companion.rules.facts import Facts, PerSide
from companion.rules.game import Game
from companion.rules.score import Reason, Score
from companion.rules.scorer import GAMES
from companion.rules.settings import Settings
from companion.transfer.csv_file.columns import all_columns
from tests.driver import BURRACO_HAND, Club
from tests.transfer.files import exported, imported, matches, refusal, rows_of, sheet_of

WORDS = """
from companion.words.game import GameWords
PART = GameWords()
PART.name, PART.reasons = "Sweeps", {"sweeps": "Sweeps"}
"""


class SweepsRules(Settings):
    PRESETS, FIXED = {"rulebook": {}}, ()
    target: int = 11


class SweepsHand(Facts):
    sweeps: PerSide[int] = [0, 0]  # noqa: RUF012


SWEEPS = Game(
    name="sweeps",
    settings=SweepsRules,
    facts=SweepsHand,
    tables=(Table(2, 2),),
    written_with=frozenset(),
    counted=lambda hand, rules: hand,
    score=lambda hand, rules: Score([[Reason("sweeps", count)] for count in hand.sweeps]),
    score_range=lambda rules, table: range(20),
    **dict.fromkeys(("missing", "unreadable", "switched_off", "impossible", "unusual"), lambda *_: ()),
)
HANDS = [{"sweeps": [3, 1], "note": "Å"}, {}, {"written": [1, 2]}, {"adjust": [0, -1]}, {"sweeps": [8, 0]}]


@pytest.fixture
def match(club, tmp_path, monkeypatch):
    (tmp_path / "sweeps_game").mkdir()
    (tmp_path / "sweeps_game/words.py").write_text(WORDS)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(GAMES, "sweeps", SWEEPS)
    monkeypatch.setitem(games._OUTSIDE, "sweeps", "sweeps_game")
    return club.start("sweeps", hands=HANDS)


def test_it_has_a_history_and_statistics(club, match):
    other = club.start()
    for query in ("game=sweeps", "q=sweeps"):
        page = club.client.get(f"/history?{query}").text
        assert 'value="sweeps"' in page
        assert match["id"] in page
        assert other["id"] not in page
    assert "1 match decided" in club.client.get("/statistics?game=sweeps").text
    page = club.client.get(f"/players/{match['players'][0][0]}?game=sweeps").text
    assert "<b>1 of 1</b>" in page
    assert "<b>3.0</b> Best: 8" in page


def test_its_facts_go_in_a_last_column_and_come_back(club, match):
    club.start(hands=[BURRACO_HAND])
    content, other = exported(club, "csv"), Club(club.app)
    assert list(rows_of(content)[0].items())[-1] == ("facts", '{"sweeps": [3, 1]}')
    assert imported(other, content).warnings == []
    assert matches(other) == matches(club)


def test_that_column_is_there_only_with_such_a_game():
    assert all_columns(format=1)[-1] == "version"


@pytest.mark.parametrize("cell", ["{", "[1]", '{"sweeps": [1, 2, "x"]}', '{"cards": 1}'])
def test_bad_facts_are_placed_at_their_cell(club, match, cell):
    rows = rows_of(exported(club, "csv"))
    rows[0]["facts"] = cell
    assert "Row 2, column “facts”" in refusal(Club(club.app), sheet_of(rows))


def test_a_sheet_of_ones_own_can_be_of_that_game(club, match):
    assert imported(club, "Ada & Bo;Cy & Di\n3;4\n", game="sweeps").added == 1
