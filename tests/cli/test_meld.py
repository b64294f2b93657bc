import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from companion.cli import main


def meld(line):
    return CliRunner().invoke(main, ["meld", *line.split()])


def test_a_burraco_is_printed_with_its_bonus():
    assert meld("burraco 9s 3s 4s 5s 6s 7s 8s --rule clean=250").stdout.splitlines() == [
        "Run: 3S 4S 5S 6S 7S 8S 9S",
        "Cards: 45",
        "Burraco, clean: 250",
        "Total: 295",
    ]


def test_cards_that_form_no_meld_are_an_answer_and_no_error():
    result = meld("burraco 3H 5H 6H")
    assert result.exit_code == 0
    assert result.stdout.startswith("No meld. The run is missing 4♥")


def test_a_pinochle_hand_is_itemised_and_rows_of_the_meld_table_can_be_set():
    result = meld("pinochle KH QH 9H --trump hearts --rule meld_values.dix=30 --rule meld_values.marriage=10")
    assert result.stdout.splitlines() == [
        "   40  Trump marriage: KH QH",
        "   30  Dix: 9H",
        "   70  with hearts trump",
        "By trump: clubs 10, diamonds 10, hearts 70, spades 10",
    ]


@pytest.mark.parametrize(
    ("game", "cards"), [("burraco", "5H 6H JK"), ("burraco", "5H"), ("pinochle", "QS JD")]
)
def test_json_is_what_the_api_answers(app, game, cards):
    answer = app.test_client().post(f"/api/v1/melds/{game}", json={"cards": cards})
    assert json.loads(meld(f"{game} {cards} --json").stdout) == answer.json


@pytest.mark.parametrize(
    ("line", "named"),
    [("burraco 5H ZZ YY", "ZZ"), ("pinochle AH AH AH", "3 times"), ("burraco 5H --rule decks=9", "decks")],
)
def test_refused_input_is_one_line_that_names_it(line, named):
    result = meld(line)
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert named in result.stderr


@pytest.mark.parametrize("line", ["burraco", "poker 5H", "burraco 5H --rule club", "burraco 5H --trump H"])
def test_wrong_usage_exits_with_2(line):
    assert meld(line).exit_code == 2


def test_counting_loads_neither_flask_nor_the_store():
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "companion",
        "meld",
        "pinochle",
        "QS",
        "JD",
        "--json",
    ]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert json.loads(result.stdout)["points"] == 40
    loaded = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "click" in loaded
    assert not loaded & {"flask", "sqlalchemy"}


def test_pinochle_is_counted_with_no_trump():
    assert "   20  with no trump" in meld("pinochle KH QH 9H --trump none").output
