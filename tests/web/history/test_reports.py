import re

import pytest

from benchmarks.histories import fill
from tests.driver import BURRACO_HAND, CLOSERS, OTHERS, PINOCHLE_HAND, Club

WIN = {"written": [2100, 0]}


def report(client, match):
    answer = client.get(f"/matches/{match['id']}/report")
    assert answer.status_code == 200
    return answer.text


def press(client, match, label):
    form = f'action="(.*?)" class="row"><input [^>]*><button name="state" value="(.*?)">{label}'
    action, state = re.search(form, report(client, match)).groups()
    assert client.post(action, data={"state": state}).status_code == 303


def test_a_report_has_each_hands_reasons_melds_and_note(club):
    by_cards = {"melds": ["3H 4H 5H 6H 7H 8H 9H"], "closed": True, "pozzetto": "played"}
    page = report(club.client, club.start(hands=[{"sides": [by_cards, OTHERS], "by": 1, "note": "At last"}]))
    for text in ("Clean burraco", "Pozzetto not taken", "9 of hearts", "Closed by: Bo", "At last", "+345"):
        assert text in page


def test_a_report_says_that_suits_may_have_been_picked(club):
    hand = {"sides": [CLOSERS, OTHERS | {"hand": "AS 4D"}]}
    assert "Companion picked the suit" in report(club.client, club.start(hands=[hand]))
    assert "Companion picked the suit" not in report(club.client, club.start(hands=[BURRACO_HAND]))


def test_a_report_names_the_contract(club):
    page = report(club.client, club.start("pinochle", hands=[PINOCHLE_HAND | {"by": 0}]))
    assert "Bidder: Ada · Bid: 300 · Trump: hearts" in page


def test_calling_time_gives_victory_points_and_resuming_takes_them_back(club):
    match = club.start(rules={"preset": "tournament"}, hands=[BURRACO_HAND])
    question = re.search(r'href="([^"]*)">.*<b>Time is called', report(club.client, match))[1]
    action = re.search(r'action="(.*?)"', club.client.get(question).text)[1]
    assert club.read(match)["state"] == "running"
    club.client.post(action, data={"state": "ended"})
    assert "Victory points: 13–7" in report(club.client, match)
    press(club.client, match, "Resume")
    assert club.read(match)["state"] == "running"
    assert "Victory points" not in report(club.client, match)


def test_hands_after_the_winning_one_are_marked(club):
    match = club.start(hands=[BURRACO_HAND] * 3)
    club.call("PATCH", f"matches/{match['id']}", {"rules": {"target": 600}})
    assert report(club.client, match).count("Not counted") == 2


def test_every_page_of_a_random_history_opens(app, club):
    with app.app_context():
        fill(club.pk, 40, seed=7)
    matches = club.call("GET", "matches").json["matches"]
    for match in matches:
        assert "Every hand" in report(club.client, match)
    for scale in ("burraco", "pinochle", "small", "cutthroat", "double_deck", "chess"):
        assert "<table" in club.client.get(f"/statistics?game={scale}").text
        assert "Matches won" in club.client.get(f"/players/{matches[0]['players'][0][0]}?game={scale}").text


def test_names_and_notes_stay_text(club):
    name = '<b id="x">{{7*7}}%(a)s'
    match = club.start(sides=[[name, "Bo"], ["Cy", "Di"]], hands=[WIN | {"note": name}])
    id, (player, partner) = match["id"], match["players"][0]
    pages = ["/history", "/statistics", "/players", f"/matches/{id}/report", f"/matches/{id}/new-partners"]
    pages += [f"/players/{player}{more}" for more in ("", "/edit", "/split")]
    for page in [*pages, f"/players/{partner}", f"/history?player={player}"]:
        text = club.client.get(page).text
        assert "&lt;b id=&#34;x&#34;&gt;{{7*7}}%(a)s" in text
        assert "<b id" not in text


def test_a_tables_key_sees_its_match_and_nothing_of_the_group(club, table_client):
    club.start(sides=[["Secret", "Bo"], ["Cy", "Di"]], hands=[WIN])
    match = club.start(hands=[WIN])
    client = table_client(match)
    for page in (report(client, match), client.get(f"/matches/{match['id']}/new-partners").text):
        assert "Ada" in page
        assert not [word for word in ("Secret", '"/history"', "/players", "/bin") if word in page]
    ada = f"/players/{match['players'][0][0]}"
    for page in ("/history", "/history/bin", "/statistics", "/players", ada, f"{ada}/edit", f"{ada}/split"):
        assert client.get(page).status_code == 403
    for action in (f"/matches/{match['id']}/bin", f"/matches/{match['id']}/restore", f"{ada}/name"):
        assert client.post(action, data={"name": "Eve"}).status_code == 403


@pytest.mark.parametrize(("who", "statuses"), [("viewer", {403}), ("stranger", {404}), ("nobody", {401})])
def test_only_a_scorer_changes_anything(app, club, who, statuses):
    match = club.start(hands=[BURRACO_HAND])
    clients = {"viewer": club.client_with(club.keys["viewer"]), "stranger": Club(app).client}
    client = clients.get(who) or club.client_with("")
    ada, bo = match["players"][0]
    actions = [f"/matches/{match['id']}/{each}" for each in ("bin", "restore")]
    actions += [
        f"/matches/{match['id']}/new-partners",
        *(f"/players/{ada}/{x}" for x in ("name", "merge", "split")),
    ]
    form = {"name": "Eve", "into": bo, "chosen": match["id"], "pairing": "0"}
    assert {client.post(action, data=form).status_code for action in actions} == statuses
    assert club.read(match) == match


def test_a_viewer_is_offered_no_changes(club):
    match, viewer = club.start(hands=[BURRACO_HAND]), club.client_with(club.keys["viewer"])
    assert 'method="post"' in report(club.client, match)
    assert 'method="post"' not in report(viewer, match)
    assert "/edit" not in viewer.get("/players").text
