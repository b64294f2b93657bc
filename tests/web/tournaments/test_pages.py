import re
from datetime import timedelta

import pytest

from companion.web.hosting import Hosting
from companion.web.tournaments import live_routes
from companion.web.tournaments.forms import read_entrants
from tests.evenings import Torneo
from tests.phones import keys_shown, phone_with
from tests.web.sendings import form_at, words_of

START = {"entrants": "Ada & Bo\nCarla & Di", "name": "Friday"}


@pytest.fixture
def desk(app, club):
    return phone_with(app, club.keys["scorer"])


def start(phone, **changes):
    return form_at(phone, "/new/tournament", "/tournament", START | changes).send()


def latest(club):
    return club.call(
        "GET", f"tournaments/{club.call('GET', 'tournaments').json['tournaments'][0]['id']}"
    ).json


@pytest.mark.parametrize(
    "line", ["1. Ada & Bo", "12) Ada e Bo", "- Ada, Bo", "3\tAda\tBo\t", "Ada - Bo", "Ada/Bo", " Ada og Bo"]
)
def test_a_pasted_line_is_a_pair(line):
    assert read_entrants(f"\r\n{line}\r\n\r\n") == [["Ada", "Bo"]]


def test_the_clearest_sign_parts_a_line():
    assert read_entrants("Rossi, Ada & Anna-Maria e Co") == [["Rossi, Ada", "Anna-Maria e Co"]]


@pytest.mark.parametrize(
    ("entrants", "says"),
    [("Ada & Bo\nCy", "“Cy” is not a pair"), ("A, B, C", "more than two"), ("", "takes 2")],
)
def test_a_list_at_fault_is_named_and_kept(desk, entrants, says):
    page = start(desk, entrants=entrants)
    assert (page.status_code, says in words_of(page), f">{entrants}</textarea>" in words_of(page)) == (
        422,
        True,
        True,
    )


def test_a_visitor_gets_a_group_with_the_first_evening(app):
    assert "Seat round 1" in start(phone_with(app)).text


def test_a_near_twin_is_asked_about_and_the_next_evening_starts_like_the_last(club, desk):
    club.start(sides=[["Carlo"], ["Bo"]])
    Torneo(
        club,
        rounds=["swiss"] * 5,
        seated=False,
        terms={"minutes": 30},
        season="Winter",
        season_best=3,
        rules={"clean": 300},
    )
    assert "No, a new player" in start(desk).text
    start(desk, **{"twin.Carla": "Carlo"})
    new = latest(club)
    assert (new["entrants"][1]["names"], new["plan"], new["rules"]["clean"]) == (
        ["Carlo", "Di"],
        ["swiss"] * 5,
        300,
    )
    assert (new["terms"], new["season"], new["season_best"]) == ({"minutes": 30}, "Winter", 3)


def test_a_slip_needs_both_totals_and_takes_a_minus(club, desk):
    torneo = Torneo(club)
    slip = f"{torneo.url}/rounds/1/tables/1"
    assert "Type both totals" in form_at(desk, slip, "/result", {"totals.0": "500"}).send().text
    form_at(desk, slip, "/result", {"totals.0": "500", "totals.1": "45", "minus.totals.1": "on"}).send()
    assert torneo.tables()[0]["totals"] == [500, -45]
    assert "It was 500 – −45" in form_at(desk, slip, "/result", {"totals.1": "450"}).send().text


@pytest.mark.parametrize(("typed", "total"), [("1.250", 1250), ("-1,250", -1250), ("1.25", None)])
def test_a_slip_may_mark_its_thousands(club, desk, typed, total):
    torneo = Torneo(club)
    form_at(desk, f"{torneo.url}/rounds/1/tables/1", "/result", {"totals.0": typed, "totals.1": "5"}).send()
    assert torneo.tables()[0]["totals"] == (total and [total, 5])


def test_the_desk_shows_what_a_slip_said_and_stays_at_the_message_of_a_correction(club, desk):
    slip = f"{Torneo(club).url}/rounds/1/tables/2"
    saved = form_at(desk, slip, "/result", {"totals.0": "1450", "totals.1": "920"}).send(follow=False)
    assert (saved.location.endswith("#table-2"), "1450 – 920" in desk.get(saved.location).text) == (
        True,
        True,
    )
    assert form_at(desk, slip, "/result", {"totals.0": "1540"}).send(follow=False).location.endswith("/desk")


def test_a_desks_line_follows_its_result_and_the_readers_language(club, desk):
    torneo = Torneo(club)
    assert desk.get(f"{torneo.url}/desk").text.count("Enter slip") == 2
    for total in (1450, 1540):
        torneo.slip(1, 2, total, 920)
        assert f"{total} – 920" in desk.get(f"{torneo.url}/desk").text
    in_norwegian = desk.get(f"{torneo.url}/desk", headers={"Accept-Language": "nb"}).text
    assert (in_norwegian.count("Før inn"), in_norwegian.count("Enter slip")) == (1, 0)


def test_a_slip_with_a_digit_too_many_is_asked_about_until_it_is_mended_or_sent_again(club, desk):
    torneo = Torneo(club)

    def send(page, total):
        typed = {"totals.0": total, "totals.1": "45", "minus.totals.1": "on"}
        return form_at(desk, page, "/result", typed).send(follow=False).location

    asked = send(f"{torneo.url}/rounds/1/tables/1", "12000")
    assert ("12000 is a lot" in desk.get(asked).text, torneo.tables()[0]["totals"]) == (True, None)
    asked = send(asked, "12500")
    assert torneo.tables()[0]["totals"] is None
    send(asked, "12500")
    assert torneo.tables()[0]["totals"] == [12500, -45]


def test_a_penalty_typed_with_a_minus_still_comes_off(club, desk):
    torneo = Torneo(club, 2).finish_round()
    typed = {"victory_points": "-2", "match_points": "−100"}
    form_at(desk, f"{torneo.url}/entrants/1/edit", "/add", typed).send()
    assert (torneo.scores()[1], torneo.scores("match_points")[1]) == (9, 100)


def test_changes_to_the_field_are_told_and_a_stand_in_is_listed_once(club, desk):
    torneo = Torneo(club, 2).finish_round()
    gone = form_at(desk, f"{torneo.url}/entrants/2/edit", "/leave").send()
    assert "Cy & Di: gone home." in words_of(gone)
    late = form_at(desk, f"{torneo.url}/entrants", "/entrants", {"name": ["Cy", "Una"]}).send()
    assert "Cy & Una: entered as number 3." in words_of(late)
    assert re.findall(r'entrants/(\d)">(?:</?span[^>]*>)*Cy<', desk.get(f"{torneo.url}/find").text) == ["3"]
    assert 'data-list="Ada & Bo\nCy & Una"' in words_of(desk.get("/new/tournament"))


def test_hands_under_a_slip_can_still_be_looked_at(club, desk):
    torneo = Torneo(club)
    match = club.play(torneo.match(), {"written": [777, 0]})
    torneo.slip(1, 1, 100, 900)
    pages = ["", "/report", f"/hands/{match['hands'][0]['id']}"]
    texts = [desk.get(f"/matches/{match['id']}{page}").text for page in pages]
    assert ["777" in text and "Not counted: the slip stands." in text for text in texts] == [True] * 3
    assert (
        desk.get("/records").status_code == desk.get(f"/players/{match['players'][0][0]}").status_code == 200
    )


def test_the_room_follows_from_seating_to_clock_to_standings_to_podium(app, club, monkeypatch):
    torneo = Torneo(club, seated=False)
    screen, seen = phone_with(app, torneo.code()), [""]

    def stage():
        news = screen.get(f"{torneo.url}/news?view=room.0&mark={seen[-1]}").text
        seen.extend(re.findall(r'data-mark="(\w+)', news))
        return news and re.search(r'id="pad" class="(\w+)', news)[1]

    assert (stage(), stage()) == ("entrants", "")
    torneo.seat(1)
    assert (stage(), stage(), stage()) == ("seating", "", "")
    monkeypatch.setattr(live_routes, "TIME_TO_SIT_DOWN", timedelta())
    assert stage() == "clock"
    torneo.finish_round()
    assert stage() == "standings"
    torneo.seat(2)
    torneo.finish_round()
    assert stage() == "podium"


def test_the_room_is_drawn_for_a_rounds_first_hand_and_its_results_only(app, club):
    torneo, hand = Torneo(club), {"written": [100, 50]}
    screen, asked = phone_with(app, torneo.code()), {"view": "room.0", "mark": ""}

    def stages():
        while news := screen.get(f"{torneo.url}/news", query_string=asked).text:
            asked.update(re.findall(r'data-(view|mark)="(.+?)"', news))
            yield re.search(r'id="pad" class="(\w+)', news)[1]

    assert set(stages()) == {"seating"}
    club.play(torneo.match(), hand)
    assert set(stages()) == {"clock"}
    club.play(torneo.match(2), hand)
    assert set(stages()) == set()
    torneo.finish_round()
    assert set(stages()) == {"standings"}
    torneo.seat(2)
    assert set(stages()) == {"seating"}
    club.play(torneo.match(), hand)
    assert set(stages()) == {"clock"}


def test_hidden_standings_show_to_nobody_but_the_organiser_until_the_end(app, club, desk):
    torneo = Torneo(club, terms={"hide_standings": True}).finish_round()
    player = phone_with(app, torneo.code())

    def shown(phone):
        signs = {
            "/standings": 'id="standings"',
            "/standings.csv": "rank,",
            "/room": "figure-1",
            "/entrants/1": "Rank ",
        }
        return [sign in phone.get(torneo.url + page).text for page, sign in signs.items()]

    assert (shown(player), shown(desk)) == ([False] * 4, [True, True, False, False])
    assert "In the lead" not in desk.get(f"{torneo.url}/desk").text
    torneo.seat(2)
    torneo.finish_round()
    assert shown(player) == [True] * 4
    assert "In the lead" in desk.get(f"{torneo.url}/desk").text


def test_standings_go_out_as_text_and_as_csv_with_names_kept_as_text(club, desk):
    torneo = Torneo(club, 2, seated=False)
    form_at(desk, f"{torneo.url}/entrants/1/edit", "/names", {"name": ["=1+1", "<b>"]}).send()
    torneo.seat(1)
    torneo.finish_round()
    assert "1. =1+1 &amp; &lt;b&gt;: 11 VP (+200)\n2. Cy" in desk.get(f"{torneo.url}/standings").text
    assert desk.get(f"{torneo.url}/standings.csv").text.splitlines()[1] == "1,1,'=1+1,<b>,11,200,1200,1,11"


def test_a_phone_finds_its_own_page_again(app, club):
    torneo = Torneo(club)
    phone = phone_with(app, torneo.code())
    assert phone.get(torneo.url).location.endswith("/find")
    assert "East–West, against Eva & Fi" in words_of(phone.get(f"{torneo.url}/entrants/4"))
    assert phone.get(torneo.url).location.endswith("/entrants/4")
    assert torneo.url in phone.get("/").text


def test_with_no_links_no_code_is_offered(club, desk, monkeypatch):
    torneo = Torneo(club)
    pages = ["/desk", "/room", "/print/slips", "/print/seating", "/rounds/1/tables/1", "/entrants/1/edit"]
    assert all(re.search("/codes/|QR code", desk.get(torneo.url + page).text) for page in pages)
    monkeypatch.setattr(Hosting, "has_links", False)
    assert not any(re.search("/codes/|QR code", desk.get(torneo.url + page).text) for page in pages)
    assert keys_shown(desk.get(f"{torneo.url}/codes/evening/0")) == []


def test_an_evening_is_one_entry_in_history_and_its_matches_count_in_statistics(club, desk):
    torneo = Torneo(club, 4).finish_round()
    torneo.seat(2)
    torneo.finish_round()
    history = words_of(desk.get("/history"))
    assert (history.count("Friday torneo"), "4 pairs · Won by Eva & Fi" in history, "/report" in history) == (
        1,
        True,
        False,
    )
    assert desk.get("/history?q=Ada").text.count("/report") == 2
    assert "Gil" in desk.get("/statistics").text
    assert "/matches/" not in desk.get("/").text


def test_a_finished_evening_is_not_listed_as_in_play(club, desk):
    Torneo(club, 4, ["mitchell"]).finish_round()
    club.start()
    home = words_of(desk.get("/"))
    assert home.index("Friday torneo") < home.index("In play")
