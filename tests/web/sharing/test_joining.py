import pytest

from companion.matches.groups import new_secret
from companion.web import cookies
from tests.driver import Club
from tests.phones import keys_on, phone_with, rematch, series_secret, status_of_match


def cookie_attributes(answer):
    headers = answer.headers.getlist("Set-Cookie")
    return next((each.split("; ") for each in headers if each.startswith(cookies.COOKIE)), None)


def test_a_link_sets_a_lasting_cookie_and_leads_to_a_clean_address(app, club):
    match, phone = club.start(), phone_with(app)
    answer = phone.get(f"/join/{club.keys['viewer']}")
    assert answer.location == "/"
    assert {"HttpOnly", "SameSite=Lax", "Max-Age=34560000"} < set(cookie_attributes(answer))
    assert "Secure" not in cookie_attributes(answer)
    assert status_of_match(phone, match) == 200


@pytest.mark.parametrize(
    ("options", "address", "secure"),
    [
        ({"hosted": True}, "http://localhost", False),
        ({"hosted": True}, "https://localhost", True),
        ({"hosted": True, "public_url": "https://club.example"}, "http://127.0.0.1:2005", True),
        ({"public_url": "https://club.example"}, "http://192.168.1.7:2005", False),
    ],
)
def test_the_cookie_is_secure_only_where_it_would_come_back(new_app, options, address, secure):
    club = Club(new_app(**options))
    answer = club.app.test_client().get(f"{address}/join/{club.keys['owner']}")
    assert ("Secure" in cookie_attributes(answer)) == secure


def test_a_tables_link_leads_to_its_latest_match_and_never_to_an_earlier_one(app, club):
    first = club.start()
    second = rematch(club, first)
    key = series_secret(club, second)
    third, phone = rematch(club, second), phone_with(app)
    assert phone.get(f"/join/{key}").location == f"/matches/{third['id']}"
    assert [status_of_match(phone, match) for match in (first, second, third)] == [404, 200, 200]
    club.call("DELETE", f"matches/{third['id']}")
    assert phone.get(f"/join/{key}").location == f"/matches/{second['id']}"
    club.call("DELETE", f"matches/{second['id']}")
    assert phone.get(f"/join/{key}").status_code == 404


@pytest.mark.parametrize("wrong", ["f" * 32, "f" * 31, "%00", "è/<b>", "f" * 5000])
def test_a_wrong_link_gets_a_kind_page_and_costs_the_phone_nothing(app, club, wrong):
    phone = phone_with(app, club.keys["owner"])
    answer = phone.get(f"/join/{wrong}")
    assert answer.status_code == 401
    assert "Ask someone at the table" in answer.text
    assert wrong not in answer.text
    assert answer.headers["Referrer-Policy"] == "no-referrer"
    assert keys_on(phone) == [club.keys["owner"]]


def test_a_link_survives_the_full_stop_of_the_sentence_it_was_sent_in(app, club):
    assert keys_on(phone_with(app, club.keys["scorer"].upper() + ").")) == [club.keys["scorer"]]


def test_a_weaker_link_does_not_demote_a_phone_but_brings_its_group_forward(app, club):
    other, table = Club(app), series_secret(club, club.start(), "viewer")
    for weaker in (club.keys["viewer"], table):
        phone = phone_with(app, club.keys["owner"], other.keys["scorer"], weaker)
        assert keys_on(phone) == [club.keys["owner"], other.keys["scorer"]]


def test_a_groups_viewer_who_scans_a_tables_code_scores_at_that_table_alone(app, club):
    here, there = club.start(), club.start()
    phone = phone_with(app, club.keys["viewer"], series_secret(club, here))
    answers = [phone.patch(f"/api/v1/matches/{match['id']}", json={"dealer": 1}) for match in (here, there)]
    assert [answer.status_code for answer in answers] == [200, 403]


def test_a_full_cookie_gives_up_dead_keys_then_tables_and_never_an_owners(app, club, monkeypatch):
    monkeypatch.setattr(cookies, "MOST_KEYS", 3)
    host, dead = Club(app), new_secret()
    tables = [series_secret(host, host.start()) for _ in range(3)]
    phone = phone_with(app)
    phone.set_cookie(cookies.COOKIE, f"{dead}.{club.keys['owner']}")
    phone.get(f"/join/{tables[0]}")
    assert keys_on(phone) == [tables[0], dead, club.keys["owner"]]
    for table in tables[1:]:
        phone.get(f"/join/{table}")
    assert keys_on(phone) == [tables[2], tables[1], club.keys["owner"]]


def test_a_cookie_full_of_owners_keys_still_fits_a_browser_and_takes_no_more(new_app):
    app = new_app()
    owned = [Club(app).keys["owner"] for _ in range(cookies.MOST_KEYS)]
    phone = phone_with(app)
    phone.set_cookie(cookies.COOKIE, ".".join(owned[1:]))
    assert len("; ".join(cookie_attributes(phone.get(f"/join/{owned[0]}")))) < 4096
    answer = phone.get(f"/join/{Club(app).keys['viewer']}")
    assert answer.status_code == 409
    assert "Leave one of them" in answer.text
    assert keys_on(phone) == owned


def test_a_page_renews_the_cookie_once_a_day_and_a_poll_never(app, club):
    phone = phone_with(app, club.keys["viewer"])
    assert not cookie_attributes(phone.get("/group"))
    phone.delete_cookie(cookies.RENEWED)
    assert not cookie_attributes(phone.get("/api/v1/matches", headers={"Accept": "*/*"}))
    assert "Max-Age=34560000" in cookie_attributes(phone.get("/group"))
    assert keys_on(phone) == [club.keys["viewer"]]
    assert not cookie_attributes(phone.get("/group"))
