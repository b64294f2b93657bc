import pytest

from companion.rules import Scorer, Table
from companion.rules.scorer import GAMES
from tests.driver import PAIRS, THREE
from tests.web.form import Form

NAMES = {f"name.{place}": name for place, name in enumerate(["Ada", "Bo", "Cy", "Di", "Ed", "Flo"])}
PRESETS = [(name, preset) for name, game in GAMES.items() for preset in game.settings.PRESETS]


def test_start_alone_gives_four_unnamed_players_the_rulebook(blank, started):
    match = started(blank().send())
    assert match["sides"] == [["", ""], ["", ""]]
    assert match["rules"] == Scorer.of("burraco").rules.model_dump()


@pytest.mark.parametrize(
    ("players", "sides", "alliance", "decks"),
    [
        ("2", [["Ada"], ["Bo"]], False, 2),
        ("3", THREE, True, 2),
        ("4", PAIRS, False, 2),
        ("6", [*PAIRS, ["Ed", "Flo"]], False, 3),
    ],
)
def test_the_players_decide_seats_alliance_and_decks(blank, started, players, sides, alliance, decks):
    match = started(blank().send(NAMES | {"burraco.players": players}))
    assert (match["sides"], match["rules"]["alliance"], match["rules"]["decks"]) == (sides, alliance, decks)


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_a_preset_drags_no_value_along_from_any_other(blank, started, game, preset):
    table = Table(3, 1) if preset == "cutthroat" else None
    for before in GAMES[game].settings.PRESETS:
        form = blank(game).send({f"{game}.choice": before}, action="show")
        match = started(form.send({f"{game}.choice": preset}))
        assert match["rules"] == Scorer.of(game, {"preset": preset}, table).rules.model_dump()


def test_what_is_typed_along_with_a_new_preset_goes_on_top_of_it(blank):
    form = blank().send(NAMES | {"burraco.choice": "short", "burraco.rules.royal": "300"}, action="show")
    assert (form.values["burraco.rules.target"], form.values["burraco.rules.royal"]) == ("1005", "300")
    assert NAMES.items() <= form.values.items()
    form = form.send({"burraco.rules.target": "900"}, action="show")
    assert form.send({"burraco.choice": "club"}, action="show").values["burraco.rules.target"] == "2005"


def test_the_last_match_of_each_game_is_remembered(club, blank, started):
    rules = {"preset": "club", "royal": 300, "alliance": False, "decks": 3}
    burraco = club.start(sides=THREE, rules=rules)
    pinochle = club.start("pinochle", rules={"preset": "double_deck"})
    assert Form.at(club.client, "/new").values["game"] == "pinochle"
    assert blank("pinochle").values["pinochle.choice"] == "double_deck"
    assert "last" not in blank("pinochle").choices["pinochle.choice"]
    assert started(blank().send())["rules"] == burraco["rules"]
    assert started(blank("pinochle").send())["rules"] == pinochle["rules"]
    assert started(blank().send({"burraco.choice": "rulebook"}))["rules"]["royal"] is None


def test_the_third_deck_of_six_players_is_not_remembered_for_four(club, blank, started):
    club.start(sides=[*PAIRS, ["Ed", "Flo"]])
    assert blank().values["burraco.players"] == "6"
    assert started(blank().send({"burraco.players": "4"}))["rules"]["decks"] == 2


def test_a_match_begun_on_paper_starts_with_its_scores_and_dealer(blank, started):
    typed = {"start.0": "300+45", "start.1": "80", "minus.start.1": "on", "start.2": "7", "dealer": "1"}
    match = started(blank().send(typed))
    assert (match["totals"], match["dealer"]) == ([345, -80], 2)


@pytest.mark.parametrize(
    ("typed", "field", "text", "words"),
    [
        ({}, "burraco.rules.target", "", "at least 1"),
        ({}, "burraco.rules.clean", "1,5", "whole number"),
        ({}, "burraco.rules.royal", "-5", "below zero"),
        ({}, "start.1", "9999999", "at most"),
        ({}, "name.3", "D" * 41, "40 characters"),
        ({}, "name.2", "C\0y", "can't be shown"),
        ({"pinochle.choice": "small"}, "pinochle.rules.counters", "fives", "only with one deck"),
        ({"pinochle.choice": "cutthroat"}, "pinochle.rules.throw_in", "meld_and_tricks", "three players"),
        ({"game": "pinochle"}, "pinochle.rules.min_tricks", "260", "only 250"),
        ({"game": "pinochle"}, "pinochle.rules.meld_values.run", "lots", "whole number"),
    ],
)
def test_a_fault_is_shown_at_its_field_with_all_that_was_typed(club, blank, typed, field, text, words):
    typed = NAMES | typed | {field: text}
    form = blank("pinochle" if field.startswith("pinochle") else "burraco").send(typed)
    assert (form.status, form.focused) == (422, field)
    assert words in form.text.partition(f'id="{field}-fault"')[2].partition("</p>")[0]
    assert typed.items() <= form.values.items()
    assert club.call("GET", "matches").json["matches"] == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("junk", ["\0<b>²=&preset=x", "9" * 5000])
def test_junk_in_any_field_is_no_server_error(blank, game, junk):
    form = blank(game)
    for name in [name for name in form.values if "meld_values" not in name]:
        if name.partition(".")[0] not in GAMES.keys() - {game}:
            answer = form.send({name: junk})
            assert answer.status < 500
            assert "<b>²" not in answer.answer.text


def test_names_are_suggested_and_a_namesake_can_be_picked(club, blank, started):
    first = club.start(sides=[["Ada", "Bo"], ["Ada", "Di"]])
    assert blank().suggested == ["Ada", "Bo", "Ada (2)", "Di"]
    assert "last with Ada, Bo, Di" in blank().text
    match = started(blank().send({"name.0": "Ada (2)", "name.1": "Bo (2)", "name.2": "ada"}))
    assert match["sides"] == [["Ada", "Bo (2)"], ["Ada", ""]]
    assert [side[0] for side in match["players"]] == [first["players"][1][0], first["players"][0][0]]


def test_a_viewer_can_not_start_a_match(club, blank):
    viewer = club.client_with(club.keys["viewer"])
    form = blank()
    assert viewer.get("/new").status_code == 403
    assert viewer.post(form.action, data=form.values).status_code == 403


def test_a_tables_key_sees_nothing_of_the_group_on_the_form(club, blank, in_series):
    blank().send({"burraco.preset_name": "Thursdays"}, action="save")
    form = Form.at(in_series(club.start(rules={"target": 777})), "/new")
    assert form.status == 200
    assert form.suggested == []
    assert "Thursdays" not in form.text
    assert form.values["burraco.rules.target"] == "2005"
