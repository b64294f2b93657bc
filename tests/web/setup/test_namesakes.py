from tests.web.form import Form

QUESTION = "is in more than one seat"
TWO_ADAS = {"name.0": "Ada", "name.1": "Bo", "name.2": " ADA "}
WIN = {"written": [2100, 0]}


def test_a_new_match_waits_for_the_answer_about_just_those_names(club, blank, started):
    asked = blank().send(TWO_ADAS)
    assert QUESTION in asked.text
    assert QUESTION in asked.send().text
    assert "“Bo”" in asked.send({"name.3": "Bo"}, namesakes="ada").text
    assert club.call("GET", "matches").json["matches"] == []
    (first, _bo), (second, _unnamed) = started(asked.send(namesakes="ada"))["players"]
    assert first != second


def test_the_answer_holds_through_a_later_question(blank, started):
    form = blank()
    form.send()
    second_question = form.send(TWO_ADAS, namesakes="ada")
    assert started(second_question.send(action="another"))["sides"][0] == ["Ada", "Bo"]


def test_a_seat_that_the_table_does_not_have_is_not_counted(blank, started):
    assert started(blank().send(TWO_ADAS | {"burraco.players": "2"}))["sides"] == [["Ada"], ["Bo"]]


def test_renaming_asks_once(club, started):
    match = club.start()
    path = f"/matches/{match['id']}/options/names"
    asked = Form.at(club.client, path).send({"sides.1.0": "Ada"})
    assert QUESTION in asked.text
    assert club.read(match)["sides"] == match["sides"]
    started(asked.send(namesakes="ada"))
    renamed = started(Form.at(club.client, path).send({"sides.1.1": "Liv"}))
    assert renamed["sides"] == [["Ada", "Bo"], ["Ada", "Liv"]]


def test_other_players_in_a_rematch_are_asked_about(club):
    path = f"/matches/{club.start(hands=[WIN])['id']}/new-partners"
    seats = {"sides.0.0": "Ada", "sides.0.1": "Liv", "sides.1.0": "Liv", "sides.1.1": "Di"}
    asked = club.client.post(path, data=seats).text
    assert QUESTION in asked
    assert 'name="namesakes" value="liv"' in asked
    assert club.client.post(path, data=seats | {"namesakes": "liv"}).status_code == 303
