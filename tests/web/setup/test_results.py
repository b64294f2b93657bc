"""The forms for a result, a starting tally and a date, and the question about a near twin."""

import pytest

from tests.web.form import Form

TWO = [["Ada"], ["Cy"]]


def saved(club, answer):
    assert answer.match_id, answer.text
    return club.read({"id": answer.match_id})


def test_a_result_for_the_usual_table_takes_its_totals_alone(club):
    usual = club.start(sides=TWO, winner=0)
    form = Form.at(club.client, "/new/result")
    match = saved(club, form.send({"result.0": "40", "minus.result.0": "on", "result.1": "2105"}))
    assert (match["players"], match["totals"], match["winner"]) == (usual["players"], [-40, 2105], 1)
    changed = form.send({"winner": "0"})
    assert (changed.status, changed.buttons["action"]) == (409, ["replace", "another"])
    assert saved(club, changed.send(action="another"))["result"] == [0, 0]


@pytest.mark.parametrize(
    ("path", "typed", "focused"),
    [
        ("result", {}, "result.0"),
        ("result", {"result.0": "5"}, "result.1"),
        ("result", {"result.0": "5", "result.1": "lots"}, "result.1"),
        ("result", {"winner": "0", "day": "2999-01-01"}, "day"),
        ("result", {"winner": "0", "day": "0002-01-01"}, "day"),
        ("tally", {"wins.0": "3"}, "name.0"),
        ("tally", {"burraco.players": "2", "name.0": "A", "name.1": "B"}, "wins.0"),
        ("tally", {"burraco.players": "2", "name.0": "A", "name.1": "B", "wins.1": "-3"}, "wins.1"),
    ],
)
def test_what_is_wrong_is_pointed_at_and_kept(club, path, typed, focused):
    answer = Form.at(club.client, f"/new/{path}").send(typed)
    assert (answer.status, answer.focused) == (422, focused)
    assert typed.items() <= answer.values.items()


def test_a_result_is_corrected_and_a_form_left_alone_changes_nothing(club):
    match = club.start(sides=TWO, result=[-5, 9], winner=0, started_at="2020-03-06T21:00:00Z")
    form = Form.at(club.client, f"/matches/{match['id']}/options/result")
    assert saved(club, form.send()) == match
    corrected = saved(club, form.send({"winner": "", "undated": "on"}))
    assert (corrected["winner"], corrected["dated"]) == (1, False)
    record = club.client.get(f"/matches/{match['id']}/record").text
    assert all(text in record for text in ("Won by Ada", "Won by Cy", "No date"))


def test_a_starting_tally_is_saved_and_corrected(club):
    typed = {"burraco.players": "2", "name.0": "Ada", "name.1": "Cy", "wins.0": "260", "wins.1": "251"}
    tally = saved(club, Form.at(club.client, "/new/tally").send(typed))
    form = Form.at(club.client, f"/matches/{tally['id']}/options/result")
    assert saved(club, form.send({"wins.1": "252"}))["wins"] == [260, 252]


def test_a_new_date_keeps_the_readers_time_of_day(club):
    match = club.start(started_at="2020-03-06T23:30:00Z")
    club.client.set_cookie("companion_zone", "Europe/Oslo")
    form = Form.at(club.client, f"/matches/{match['id']}/options/date")
    assert form.values["day"] == "2020-03-07"
    assert saved(club, form.send(day="2020-07-02"))["started_at"] == "2020-07-01T22:30:00Z"


def test_near_twins_are_asked_about_together_and_once(club):
    known = club.start(sides=[["Monti", "Maria"], ["Niccolò", "Di"]])
    names = {"name.0": "Monty", "name.1": "Mario", "name.2": "Nicolo", "name.3": "Niccolò"}
    asked = Form.at(club.client, "/new").send(names)
    assert [name for name in asked.choices if name.startswith("twin.")] == ["twin.Monty", "twin.Mario"]
    half = asked.send({"twin.Monty": "Monti"})
    assert half.match_id is None
    match = saved(club, half.send({"twin.Mario": "Mario"}))
    assert (match["sides"][0], match["players"][0][0]) == (["Monti", "Mario"], known["players"][0][0])
    assert Form.at(club.client, "/new").send({"name.0": "Mario"}).match_id


def test_near_twins_among_new_partners_are_asked_about_together(club):
    known = club.start(sides=[["Monti"], ["Maria"]])
    path = f"/matches/{club.start(sides=TWO, winner=0)['id']}/new-partners"
    typed = {"sides.0.0": "Monty", "sides.1.0": "Mario"}
    asked = club.client.post(path, data=typed)
    assert asked.status_code == 200
    assert all(f'name="twin.{name}"' in asked.text for name in typed.values())
    started = club.client.post(path, data=typed | {"twin.Monty": "Monti", "twin.Mario": "Mario"})
    rematch = club.read({"id": started.location.rpartition("/")[2]})
    assert (rematch["sides"], rematch["players"][0]) == ([["Monti"], ["Mario"]], known["players"][0])


@pytest.mark.parametrize(
    ("path", "typed"),
    [("names", {"sides.0.0": "Monty"}), ("replace", {"seat": "0", "replace.name": "Monty"})],
)
def test_a_near_twin_is_asked_about_in_mid_match_but_not_of_a_guest(club, in_series, path, typed):
    club.start(sides=[["Monti"], ["Di"]])
    ours, theirs = club.start(sides=TWO), club.start(sides=TWO)
    asked = Form.at(club.client, f"/matches/{ours['id']}/options/{path}").send(typed)
    assert saved(club, asked.send({"twin.Monty": "Monti"}))["sides"][0] == ["Monti"]
    guest = Form.at(in_series(theirs), f"/matches/{theirs['id']}/options/{path}")
    assert saved(club, guest.send(typed))["sides"][0] == ["Monty"]


def test_the_most_frequent_players_are_offered_first(club):
    for sides in ([["Bo"], ["Di"]], [["Ada"], ["Di"]], [["Di"], ["Ada"]], [["Eva"], ["Cy"]]):
        club.start(sides=sides)
    assert Form.at(club.client, "/new").suggested == ["Di", "Ada", "Eva", "Cy", "Bo"]
