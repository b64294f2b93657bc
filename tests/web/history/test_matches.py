import html
import re
from datetime import UTC, datetime

import pytest

from companion.history import listing
from tests.driver import Club

WIN = {"written": [2100, 0]}


def test_an_empty_history_says_what_to_do(club):
    for page in ("/history", "/statistics", "/players"):
        assert "Start a match" in club.client.get(page).text
        assert "Start a match" not in club.client_with(club.keys["viewer"]).get(page).text


def test_pages_hold_every_match_once_newest_first_though_all_began_at_one_instant(club, backdate):
    ids = [backdate(club.start(), datetime(2025, 1, 1, tzinfo=UTC))["id"] for _ in range(listing.PAGE + 3)]
    club.start("pinochle")
    seen, url = [], "/history?game=burraco"
    while url:
        page = club.client.get(url).text
        seen += re.findall(r"/matches/(\w+)/report", page)
        url = html.unescape(older[1]) if (older := re.search(r'href="([^"]*after=[^"]*)"', page)) else None
    assert seen == ids[::-1]


@pytest.fixture(params=[1, listing.RARE], ids=["common", "rare"])
def _either_way(request, monkeypatch):
    monkeypatch.setattr(listing, "RARE", request.param)


@pytest.mark.usefixtures("_either_way")
def test_search_forgives_case_and_accents(club, listed):
    north = club.start("pinochle", [["Øyvind", "Åse"], ["Bo", "Pino"]])["id"]
    south = club.start("burraco", [["Niccolò", "Deborah"], ["Anna Maria", "100%"]])["id"]
    searches = {
        north: ["øyvind", "ØYV", "oyvind", " åse ", "A\u030ase", "bo", "bo & åse", "pino", "pinochle"],
        south: ["NICCOLÒ", "niccolo", "maria anna", "borah", "Pinella", "burraco nic", "%"],
    }
    for id, typed in searches.items():
        assert {text: listed(q=text) for text in typed} == {text: [id] for text in typed}
    for text in ("bo maria", "pinella åse", "_", "nobody", "\x00", "'; --x"):
        assert listed(q=text) == []


def test_another_groups_matches_are_never_found(app, club, listed):
    other = Club(app).start()
    assert listed() == listed(q="ada") == listed(q="pinella") == listed(after=other["id"]) == []
    assert club.client.get(f"/history?player={other['players'][0][0]}").status_code == 404


@pytest.mark.usefixtures("_either_way")
def test_filters_by_game_state_and_player(club, listed):
    won, running = club.start(hands=[WIN]), club.start("pinochle", [["Ada", "Bo"], ["Cy", "Liv"]])
    drawn, ended = club.start(rules={"hands": 1}, hands=[{"written": [5, 5]}]), club.start()
    club.call("PATCH", f"matches/{ended['id']}", {"state": "ended"})
    assert listed(game="pinochle") == listed(state="running") == [running["id"]]
    assert listed(player=running["players"][1][1]) == [running["id"]]
    assert listed(state="finished") == [drawn["id"], won["id"]]
    assert listed(state="ended", game="burraco") == [ended["id"]]


def test_days_are_the_readers_even_when_the_clocks_change(club, listed, backdate):
    # In Oslo 30 March 2025 ran from 23:00 UTC the day before to 22:00 UTC.
    instants = [(29, 22, 59), (29, 23, 0), (30, 21, 59), (30, 22, 0)]
    ids = [backdate(club.start(), datetime(2025, 3, *each, tzinfo=UTC))["id"] for each in instants]
    day = {"since": "2025-03-30", "until": "2025-03-30"}
    assert listed(**day, zone="Europe/Oslo") == [ids[2], ids[1]]
    assert listed(**day, zone="UTC") == [ids[3], ids[2]]
    page = club.client.get(f"/matches/{ids[3]}/report?zone=Europe/Oslo").text
    assert re.search(r"Mar 31, 2025, 12:00\sAM CEST", page)


@pytest.mark.parametrize(
    ("asked", "message"),
    [("since=30.3.2025", "not a date"), ("since=2025-03-30&until=2025-03-01", "comes before the first")],
)
def test_a_wrong_date_is_named_and_kept(club, asked, message):
    answer = club.client.get(f"/history?{asked}")
    assert answer.status_code == 422
    assert message in answer.text
    assert f'value="{asked.rpartition("=")[2]}"' in answer.text


@pytest.mark.parametrize(
    "asked",
    [
        "since=0002-01-01&until=9999-12-31&zone=Asia/Tokyo",
        "since=0001-01-01&until=9999-12-31",
        "zone=Nowhere/Land&since=2020-01-01",
        "zone=Europe&game=chess&state=%00&after=%00&player=%00&deleted=nothing",
        "q=" + "ada+" * 500,
    ],
)
def test_odd_filters_hide_nothing(club, asked):
    match = club.start()
    assert match["id"] in club.client.get(f"/history?{asked}").text
