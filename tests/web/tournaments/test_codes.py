"""What each of an evening's codes may do."""

import re

import pytest

from tests.evenings import Torneo
from tests.phones import keys_shown, phone_with
from tests.web.sendings import form_at

HAND = {"written": [450, 0]}


@pytest.fixture
def torneo(club):
    return Torneo(club, rules={"hands": 2})


def holding(torneo, *code):
    return phone_with(torneo.club.app, torneo.code(*code))


def send(phone, match, method="POST", path="/hands", body=HAND):
    return phone.open(f"/api/v1/matches/{match['id']}{path}", method=method, json=body)


def confirm(phone, match):
    return phone.post(f"/matches/{match['id']}/confirm", data={"version": match["version"]}).status_code


def test_the_evenings_code_watches_and_a_tables_or_pairs_scores_only_there(torneo):
    codes = [(), ("table", 1), ("table", 2), ("entrant", 2), ("entrant", 3)]
    phones, match = [holding(torneo, *code) for code in codes], torneo.match()
    assert [send(phone, match).status_code for phone in phones] == [403, 201, 403, 201, 403]
    assert {phone.get(f"/matches/{match['id']}").status_code for phone in phones} == {200}


def test_a_pairs_code_follows_the_pair_and_a_tables_stays(app, torneo):
    torneo.finish_round().seat(2)
    assert torneo.tables()[0]["sides"] == [[3], [5]]
    assert [send(holding(torneo, "entrant", each), torneo.match()).status_code for each in (1, 3)] == [
        403,
        201,
    ]
    assert (
        app.test_client().get(f"/join/{torneo.code('table', 1)}").location
        == f"/matches/{torneo.match()['id']}"
    )


def test_only_the_other_side_confirms_and_then_only_the_organiser_changes(club, torneo):
    writer, other, table = (
        holding(torneo, "entrant", 1),
        holding(torneo, "entrant", 2),
        holding(torneo, "table", 1),
    )
    send(writer, torneo.match())
    assert confirm(other, torneo.match()) == 409
    match = send(writer, torneo.match(), body=HAND | {"id": "last"}).json
    assert [confirm(phone, match) for phone in (writer, table, holding(torneo))] == [403] * 3
    assert confirm(other, match | {"version": match["version"] - 1}) == 409
    assert (confirm(other, match), confirm(other, match), torneo.scores()[1]) == (303, 303, 19)

    for phone in (writer, other, table):
        assert send(phone, match, "PUT", "/hands/last", {"written": [0, 999]}).status_code == 403
        assert send(phone, match, "DELETE", "/hands/last").status_code == 403
        assert (
            phone.post(f"/matches/{match['id']}/undo", data={"version": match["version"]}).status_code == 403
        )
        assert "/undo" not in phone.get(f"/matches/{match['id']}").text
    assert send(writer, match, body=HAND | {"id": "last"}).status_code == 200
    assert torneo.scores()[1] == 19
    assert send(club.client, match, "PUT", "/hands/last", {"written": [0, 450]}).status_code == 200
    assert torneo.scores()[1] == 10


def test_a_table_never_changes_its_rules_start_or_names_nor_undoes_the_organisers_change(club, torneo):
    phone, match = holding(torneo, "table", 1), torneo.match()
    for change in ({"rules": {"clean": 900}}, {"start": [500, 0]}, {"sides": [["A", "B"], ["C", "D"]]}):
        assert send(phone, match, "PATCH", "", change).json["error"]["code"] == "organisers_only"
    assert send(phone, match, "PATCH", "", {"result": [900, 0]}).status_code == 409
    for page in ("rules", "start", "names"):
        assert phone.get(f"/matches/{match['id']}/options/{page}").status_code == 403
    assert torneo.match() == match
    version = send(club.client, match, "PATCH", "", {"start": [-100, 0]}).json["version"]
    assert phone.post(f"/matches/{match['id']}/undo", data={"version": version}).status_code == 403
    assert send(phone, match, "PATCH", "", {"dealer": 2, "state": "ended"}).status_code == 200
    assert phone.post(f"/matches/{match['id']}/rematch").status_code == 409


def test_no_code_reaches_the_clubs_history_the_desk_or_a_stronger_code(club, torneo):
    earlier, match = Torneo(club), torneo.match()
    at_home = club.start(sides=[["Xanthe"], ["Yorick"]])
    phone = holding(torneo, "entrant", 1)
    closed = ["/history", "/statistics", "/tournaments", "/data/export.json", f"/api/v1{torneo.url}"]
    closed += [
        torneo.url + page
        for page in ("/desk", "/news?view=desk.0", "/season", "/codes/table/1", "/print/slips")
    ]
    assert {phone.get(path).status_code for path in closed} == {403}
    elsewhere = [earlier.url, *(f"/matches/{each['id']}" for each in (earlier.match(), at_home))]
    assert {phone.get(path).status_code for path in elsewhere} == {404}
    assert keys_shown(phone.get(f"/matches/{match['id']}/share")) == []


def test_a_replaced_code_is_locked_out_even_of_a_poll_that_was_answered_before(app, club, torneo):
    phone, other, match = holding(torneo, "table", 1), holding(torneo, "table", 2), torneo.match()
    mark = re.search(r'data-mark="(\w+)', phone.get(f"{torneo.url}/entrants/1").text)[1]
    polls = [
        f"/matches/{match['id']}/news?version={match['version']}",
        f"{torneo.url}/news?view=player.1&mark={mark}",
    ]
    assert [phone.get(poll).text for poll in polls * 2] == [""] * 4
    form_at(phone_with(app, club.keys["scorer"]), f"{torneo.url}/codes/table/1", "/replace").send()
    assert [phone.get(poll).status_code for poll in polls] == [401, 401]
    assert (
        send(other, torneo.match(2)).status_code
        == send(holding(torneo, "table", 1), match).status_code
        == 201
    )


def test_a_tv_joins_the_room_screen_by_its_digits(app, club, torneo):
    page = form_at(phone_with(app, club.keys["scorer"]), f"{torneo.url}/codes/evening/0", "/tv").send().text
    digits = re.search(r'digits">([0-9 ]+)<', page)[1]
    assert phone_with(app).post("/tv", data={"code": digits}).location == f"{torneo.url}/room"


def test_a_tables_phones_share_a_scorepad_but_not_its_keys(torneo):
    match = send(holding(torneo, "table", 1), torneo.match()).json
    phones = [holding(torneo, "entrant", 1), holding(torneo), holding(torneo, "entrant", 2)]
    pads = [phone.get(f"/matches/{match['id']}/news").text for phone in phones]
    assert [("450" in pad, "Undo" in pad) for pad in pads] == [(True, True), (True, False), (True, True)]
