from dataclasses import replace

import pytest

from companion.rules.scorer import GAMES


@pytest.fixture
def ask(app):
    return lambda game, **body: app.test_client().post(f"/api/v1/melds/{game}", json=body)


def test_a_burraco_meld_is_laid_out_and_counted_with_no_key(ask):
    answer = ask("burraco", cards="joker 8h, 3♥ 4H 5H 6H 7H", rules={"semi_clean": "end"})
    assert answer.json == {
        "valid": True,
        "kind": "run",
        "burraco": "semi",
        "points": 65,
        "bonus": 150,
        "cards": "3H 4H 5H 6H 7H 8H JK",
    }


def test_real_cards_that_form_no_meld_get_the_reason(ask):
    answer = ask("burraco", cards="5H 6H JK 2S")
    assert (answer.status_code, answer.json["valid"]) == (200, False)
    assert "can't be natural in hearts" in answer.json["reason"]


def test_a_pinochle_hand_is_counted_under_every_trump_and_the_best_is_taken(ask):
    assert ask("pinochle", cards="KH QH 9H").json == {
        "trump": "H",
        "points": 50,
        "melds": [
            {"name": "trump_marriage", "points": 40, "cards": "KH QH"},
            {"name": "dix", "points": 10, "cards": "9H"},
        ],
        "by_trump": {"C": 20, "D": 20, "H": 50, "S": 20},
    }
    assert ask("pinochle", cards="KH QH 9H", trump="♠", rules={"preset": "small"}).json["points"] == 2


@pytest.mark.parametrize(
    ("game", "body", "code", "field"),
    [
        ("burraco", {}, "missing", "cards"),
        ("burraco", {"cards": "5H 1X"}, "no_such_card", "cards"),
        ("burraco", {"cards": "7H 7H 7H"}, "too_many_copies", "cards"),
        ("burraco", {"cards": "7H " * 5000}, "too_long", "cards"),
        ("burraco", {"cards": "7H", "trump": "H"}, "unknown_field", "trump"),
        ("burraco", {"cards": "7H", "rules": {"moon": 1}}, "unknown_field", "rules.moon"),
        ("pinochle", {"cards": "7H"}, "card_not_in_game", "cards"),
        ("pinochle", {"cards": "9H", "trump": "X"}, "no_such_suit", "trump"),
        ("pinochle", {"cards": "AH KH QH JH AS KS QS JS " * 2 + "9H"}, "too_many_cards", "cards"),
    ],
)
def test_what_cannot_be_counted_is_refused_with_its_field(ask, game, body, code, field):
    answer = ask(game, **body)
    assert (answer.status_code, answer.json["error"]["code"], answer.json["error"]["field"]) == (
        422,
        code,
        field,
    )


def test_with_no_trump_there_is_no_run_or_dix_and_every_marriage_is_plain(ask):
    assert ask("pinochle", cards="AH 10H KH QH JH 9H", trump="none").json == {
        "trump": "none",
        "points": 20,
        "melds": [{"name": "marriage", "points": 20, "cards": "KH QH"}],
        "by_trump": {"C": 20, "D": 20, "H": 160, "S": 20},
    }


def test_an_unknown_game_or_one_that_counts_no_melds_has_no_such_page(app, monkeypatch):
    monkeypatch.setitem(GAMES, "pinochle", replace(GAMES["pinochle"], counting=None))
    for game in ("chess", "pinochle"):
        assert app.test_client().post(f"/api/v1/melds/{game}", json={"cards": "AS"}).status_code == 404
