"""The running rivalry: tallies, records, periods and evenings, as the pages show them."""

import html
import re
from datetime import timedelta

from companion.history import listing
from companion.history.records import record_book
from companion.store.database import iso, now
from companion.web.history import tallies
from tests.driver import BURRACO_HAND, PAIRS, PINOCHLE_HAND, THREE
from tests.history.careers import SCALES, career

TWO = [["Ada"], ["Cy"]]


def read(client, path):
    """A page's words."""
    answer = client.get(path)
    assert answer.status_code == 200
    return " ".join(html.unescape(re.sub("<.*?>", " ", answer.text, flags=re.S)).split())


def pad(club, match):
    return read(club.client, f"/matches/{match['id']}")


def written(*scores):
    return [{"written": list(each)} for each in scores]


def book(club, scale="burraco"):
    with club.app.app_context():
        found = record_book(club.pk, SCALES[scale])
        return {kind: (entry.value, entry.holder, entry.match.id) for kind, entry in found.items()}


def test_all_time_follows_the_sides_wherever_they_sit_and_starts_from_the_tally(club, table_client):
    club.start(sides=[["Di", "Cy"], ["Bo", "Ada"]], wins=[251, 260])
    club.start(sides=[["Bo", "Ada"], ["Cy", "Di"]], winner=0, started_at="2020-01-01")
    club.start(sides=[["Ada", "Cy"], ["Bo", "Di"]], winner=0, started_at="2020-01-01")
    club.start("pinochle", winner=0)
    club.call("DELETE", f"matches/{club.start(winner=0)['id']}")
    match = club.start(hands=written([0, 2100]))
    for path in (f"/matches/{match['id']}", f"/matches/{match['id']}/report"):
        assert "Tonight 0–1 All time: Ada & Bo lead 261–252" in read(club.client, path)
        assert "All time" not in read(table_client(match), path)
    sent = re.search('id="result-text".*?>(.*?)<', club.client.get(path).text, re.S)[1]
    assert re.search(r"\d, \d{4}\n.*Tonight 0–1\nAll time", sent, re.S)
    assert "Ada & Bo 261–252 Cy & Di" in read(club.client, "/")
    assert "Ada & Bo lead 261–252" in read(club.client, "/statistics?game=burraco")
    assert (career(club, match).record.won, career(club, match).record.lost) == (262, 252)


def test_a_result_counts_for_wins_and_streaks_but_never_as_a_hand(club):
    club.start(sides=TWO, result=[1790, 300])
    club.start(sides=TWO, winner=1, dated=False)
    last = club.start(sides=TWO, winner=0)
    ada = career(club, last)
    assert (ada.record.won, ada.streak, ada.best_hand, ada.per_hand.count) == (2, 2, None, 0)
    assert {kind: entry[0] for kind, entry in book(club).items()} == {"win": 1490, "streak": 2}
    assert "Tonight 2–0 All time: Ada leads 2–1" in pad(club, last)


def test_a_match_moved_to_last_week_is_not_tonight(club):
    moved = club.start(hands=written([2100, 0]))
    club.call("PATCH", f"matches/{moved['id']}", {"started_at": iso(now() - timedelta(days=7))})
    assert "Tonight" not in pad(club, moved)
    resumed = club.start(started_at="2020-01-01", hands=written([0, 2100]))
    assert "Tonight 0–1" in pad(club, resumed)


def test_play_again_starts_the_usual_table_once_and_by_its_rules(club):
    club.start(sides=TWO, winner=0)
    usual = club.start(sides=TWO, rules={"target": 1505}, winner=0)
    club.start(winner=1)
    assert "Ada 2–0 Cy Burraco · Ada has won the last 2 Play again" in read(club.client, "/")
    assert "Play again" not in read(club.client_with(club.keys["viewer"]), "/")
    action = re.search(r'action="(\S+/again)"', club.client.get("/").text)[1]
    for _ in range(2):
        [path] = {club.client.post(action).location for _ in range(2)}
        started = club.read({"id": path.rpartition("/")[2]})
        assert (started["players"], started["rules"]["target"]) == (usual["players"], 1505)
        assert "Play again" not in read(club.client, "/")
        club.play(started, *written([1600, 0]))


def test_a_result_does_not_change_the_rules_that_a_table_plays_by(club):
    club.start(sides=TWO, rules={"target": 1505}, hands=written([1600, 0]))
    for way in ("again", "rematch"):
        result = club.start(sides=TWO, winner=0)
        path = club.client.post(f"/matches/{result['id']}/{way}").location
        assert club.read({"id": path.rpartition("/")[2]})["rules"]["target"] == 1505


def test_the_record_book_links_each_record_to_the_match_that_first_set_it(club):
    club.start(sides=TWO, id="back", hands=written([0, 900], [1100, 0], [1000, 0]))
    club.start(sides=TWO, id="equal", hands=written([1100, 0], [1100, 0]))
    club.start(sides=TWO, winner=1)
    assert book(club) == {
        "hand": (1100, "Ada", "back"),
        "win": (2200, "Ada", "equal"),
        "comeback": (900, "Ada", "back"),
        "streak": (2, "Ada", "equal"),
    }
    assert "/matches/back/report" in club.client.get("/records").text
    club.start("pinochle", id="bid", hands=[PINOCHLE_HAND | {"by": 1}, PINOCHLE_HAND | {"bid": 400}])
    assert book(club, "pinochle")["bid"] == (300, "Bo", "bid")


def test_a_record_is_announced_only_when_it_is_taken_from_another_match(club):
    assert "record" not in pad(club, club.start(sides=TWO, hands=written([1100, 0], [1100, 0])))
    assert "record" not in pad(club, club.start(sides=TWO, hands=written([1100, 0], [1000, 0])))
    third = club.start(sides=TWO, hands=written([1200, 0], [900, 0]))
    assert "New records: Best hand 1200 (Ada) · Longest streak 3 (Ada)" in pad(club, third)
    for winner in (1, 1, 1):
        assert "record" not in pad(club, club.start(sides=TWO, winner=winner))
    assert "New record: Longest streak 4 (Cy)" in pad(club, club.start(sides=TWO, winner=1))


def test_a_best_hand_and_a_highest_bid_are_announced_with_their_hand(club):
    club.start("pinochle", hands=[PINOCHLE_HAND])
    match = club.start("pinochle", hands=[PINOCHLE_HAND])
    assert "record" not in pad(club, match)
    club.play(match, {"bidder": 1, "by": 0, "bid": 310, "meld": [0, 400], "tricks": [50, 200]})
    assert "New records: Best hand 600 (Cy & Di) · Highest bid made 310 (Cy)" in pad(club, match)
    assert club.play(match, *written([20, 30]))["state"] == "running"
    assert "record" not in pad(club, match)


def test_in_a_long_history_the_win_screen_asks_for_its_records_afterwards(club, monkeypatch):
    monkeypatch.setattr(tallies, "READ_AT_ONCE", 1)
    for margin in (5, 10):
        club.start(result=[margin, 0], sides=TWO)
    plain = club.start(sides=[["Liv"], ["Gino"]], result=[7, 0])
    assert "<new-records>" not in club.client.get(f"/matches/{plain['id']}").text
    path = f"/matches/{club.start(result=[0, 20])['id']}"
    assert "<new-records>" in club.client.get(path).text
    assert "Biggest win 20 (Cy & Di)" in read(club.client, f"{path}/new-records")


def test_a_period_counts_its_own_matches_in_the_readers_zone(club):
    club.start(sides=TWO, wins=[10, 0], dated=False)
    match = club.start(sides=TWO, result=[5, 700], started_at="2020-12-31T23:30:00Z")
    club.start(sides=TWO, winner=0)
    club.client.set_cookie("companion_zone", "Europe/Oslo")
    stands = {"": "Ada leads 11–1", "2021": "Cy leads 1–0", "2020": "Nothing was played", "x": "11–1"}
    for period, text in (stands | dict.fromkeys(("month", "year"), "Ada leads 1–0")).items():
        assert text in read(club.client, f"/statistics?period={period}")
    assert "695" in read(club.client, "/records?period=2021")
    assert "695" not in read(club.client, "/records?period=year")
    assert "0 of 1" in read(club.client, f"/players/{match['players'][0][0]}?period=2021")


def test_who_went_alone_is_counted(club):
    hands = [BURRACO_HAND | {"solo": side} for side in (1, 1, 0)]
    match = club.start(sides=THREE, rules={"alliance": True}, hands=hands)
    assert "Went alone 67% 2 of 3" in read(club.client, f"/players/{match['players'][1][0]}")


def test_earlier_hands_stay_with_whoever_played_them(club):
    before = club.start(hands=written([1500, 0]))
    form = {"seat": "2", "replace.name": "Eva"}
    assert club.client.post(f"/matches/{before['id']}/options/replace", data=form).status_code == 303
    after = club.play(before, *written([600, 0]))
    bo, eva, ada = career(club, before, 0, 1), career(club, after, 0, 1), career(club, after)
    assert [(each.best_hand, each.per_hand.count) for each in (bo, eva, ada)] == [
        (1500, 1),
        (600, 1),
        (1500, 2),
    ]
    assert (bo.record.played, eva.record.won) == (0, 1)
    assert book(club)["hand"][1] == "Ada & Bo"
    assert "Eva came in for Bo." in pad(club, after)
    assert "Ada & Bo 1500" in read(club.client, f"/matches/{after['id']}/hands/{after['hands'][0]['id']}")
    assert after["id"] in club.client.get("/history?q=bo").text


def test_an_earlier_hand_is_shown_and_corrected_under_the_names_of_those_who_played_it(club):
    hands = {"burraco": BURRACO_HAND, "pinochle": PINOCHLE_HAND | {"meld": [[100, 60], [20, 20]], "by": 1}}
    for game, hand in hands.items():
        path = f"/matches/{club.start(game, id=game, hands=[hand | {'id': 'h'}])['id']}"
        club.call("PUT", f"{path[1:]}/hands/h", hand | {"note": "again"})
        club.call("PATCH", path[1:], {"replace": {"seat": 2, "name": "Eva"}})
        form = re.search(
            r'<form[^>]*action="\S+/entry".*?</form>', club.client.get(f"{path}/entry?hand=h").text, re.S
        )
        for page in (
            form[0],
            read(club.client, f"{path}/cards?hand=h"),
            read(club.client, f"{path}/hands/h"),
        ):
            assert re.search(r"\bBo\b", page)
            assert "Eva" not in page
        assert "Eva" in read(club.client, f"{path}/cards")


def test_history_has_a_heading_for_each_evening_even_past_midnight(club):
    for instant in ("2020-03-06T21:00", "2020-03-07T00:30", "2020-03-07T20:00"):
        club.start(winner=0, started_at=instant)
    club.start(winner=0, dated=False)
    club.start(winner=1)
    headings = re.findall('class="section-title">(.*?)</h2>', club.client.get("/history?zone=UTC").text)
    assert [re.sub("<.*?>", "", each) for each in headings] == [
        "Tonight",
        "Saturday, March 7, 2020",
        "Friday, March 6, 2020",
        "No date",
    ]


def test_matches_with_no_date_come_last_page_after_page_and_are_on_no_day(club):
    for id, dated in (("a", True), ("b", False), ("c", True), ("d", False)):
        club.start(id=id, winner=0, dated=dated)
    with club.app.app_context():
        pages = [
            listing.find_matches(club.pk, listing.Filters(), after, 2) for after in (None, "c", "a", "d")
        ]
        assert ["".join(match.id for match in page.matches) for page in pages] == ["ca", "ad", "db", "b"]
    assert re.findall(r'id="match-(\w)"', club.client.get("/history?since=2020-01-01").text) == ["c", "a"]


def test_back_from_a_match_gives_the_same_search_and_place(club):
    oldest, *_ = [club.start(sides=PAIRS, winner=0)["id"] for _ in range(listing.PAGE + 1)]

    def link(page, pattern):
        return html.unescape(re.search(pattern, page.text)[1])

    older = link(club.client.get("/history?q=ada"), r'hx-get="(\S+after=\S+)"')
    more = club.client.get(older, headers={"HX-Request": "true"})
    assert "evening" not in more.text
    back = link(club.client.get(link(more, r'href="(\S+report\S+)"')), r'class="back" href="(\S+)"')
    assert back == f"{more.headers['HX-Replace-Url']}#match-{oldest}"
    assert back.startswith("/history?q=ada&")
    assert f'id="match-{oldest}"' in club.client.get(back).text
