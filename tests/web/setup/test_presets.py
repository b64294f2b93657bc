from companion.matches.presets import MOST_PRESETS
from tests.driver import Club
from tests.web.form import Form

NAME, ROYAL, CHOICE = "burraco.preset_name", "burraco.rules.royal", "burraco.choice"


def own(form, game="burraco"):
    return [choice for choice in form.choices[f"{game}.choice"] if choice.startswith("own:")]


def test_a_saved_preset_serves_any_table_of_its_own_group_and_game(app, blank, started):
    saved = blank().send({NAME: " Nonna's  <b> ", ROYAL: "300", "burraco.players": "3"}, action="save")
    assert saved.values[CHOICE] == "own:Nonna's <b>"
    assert "<b> " not in saved.answer.text
    rules = started(blank().send({CHOICE: "own:Nonna's <b>", "burraco.players": "6"}))["rules"]
    assert (rules["royal"], rules["decks"], rules["alliance"]) == (300, 3, False)
    assert blank().values[CHOICE] == "own:Nonna's <b>"
    assert own(blank(), "pinochle") == own(Form.at(Club(app).client, "/new")) == []


def test_a_match_keeps_its_rules_when_its_preset_is_replaced_and_deleted(club, blank, started):
    match = started(blank().send({NAME: "Ours", ROYAL: "300"}))
    saved = blank().send({NAME: "OURS", ROYAL: "500"}, action="save")
    assert own(saved) == ["own:Ours"]
    assert blank().send({CHOICE: "own:Ours"}, action="show").values[ROYAL] == "500"
    deleted = saved.send(action="delete")
    assert (own(deleted), deleted.values[ROYAL]) == ([], "500")
    assert club.read(match)["rules"]["royal"] == 300


def test_a_preset_that_another_phone_deleted_starts_no_match_unseen(blank):
    saved = blank().send({NAME: "Ours", ROYAL: "300"}, action="save")
    other_phone = blank()
    saved.send(action="delete")
    refused = other_phone.send({CHOICE: "own:Ours"})
    assert (refused.status, refused.focused) == (422, CHOICE)


def test_a_preset_needs_a_name_sound_rules_and_room(blank):
    form = blank()
    assert form.send(action="save").focused == NAME
    assert form.send({NAME: "x" * 41}, action="save").focused == NAME
    assert form.send({NAME: "Ours", ROYAL: "-1"}, action="save").focused == ROYAL
    for number in range(MOST_PRESETS):
        assert form.send({NAME: str(number)}, action="save").status == 200
    assert f"at most {MOST_PRESETS} presets" in form.send({NAME: "More"}, action="save").text
    assert form.send({NAME: "0"}, action="save").status == 200


def test_a_visitors_first_match_saves_its_rules_by_name(app):
    client = app.test_client()
    client.environ_base["HTTP_ORIGIN"] = "http://localhost"
    assert Form.at(client, "/new").send({NAME: "Ours", ROYAL: "300"}).match_id
    assert Form.at(client, "/new").values[CHOICE] == "own:Ours"
