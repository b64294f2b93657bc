import re
import time

import pytest

from companion.app import create_app
from companion.matches import tv_codes
from companion.server.rates import ALL_WRONG_CODES, WRONG_CODES
from companion.store.database import now
from tests.driver import Club
from tests.phones import keys_on, phone_with, rematch, series_secret, status_of_match
from tests.web.sendings import form_at


@pytest.fixture
def club(new_app):
    """With limits that no other test has used."""
    return Club(new_app())


def code_for(club, match):
    page = club.client.post(f"/matches/{match['id']}/share/tv", follow_redirects=True)
    return re.search(r'digits">(\d{4} \d{4})<', page.text)[1]


def type_in(app, code, address="192.0.2.1"):
    return phone_with(app).post("/tv", data={"code": code}, environ_overrides={"REMOTE_ADDR": address})


def other_than(code):
    return f"{(int(code[0]) + 1) % 10}{code[1:]}"


def test_a_code_leads_to_the_table_view_on_any_worker_and_only_watches_that_table(club):
    match, other = club.start(hands=[{"written": [2005, 0]}]), club.start()
    code, again = code_for(club, match), rematch(club, match)
    tv = phone_with(create_app(club.app.config["OPTIONS"]))
    assert tv.post("/tv", data={"code": code}).location == f"/matches/{again['id']}/table"
    assert keys_on(tv) == [series_secret(club, match, "viewer")]
    assert status_of_match(tv, other) == 404
    assert tv.patch(f"/api/v1/matches/{again['id']}", json={"dealer": 1}).status_code == 403


def test_a_code_expires_and_the_tv_watches_on(club, monkeypatch):
    match, tv = club.start(), phone_with(club.app)
    code, later = code_for(club, match), now() + tv_codes.LIFE
    tv.post("/tv", data={"code": code.replace(" ", "")})
    monkeypatch.setattr(tv_codes, "now", lambda: later)
    assert "has expired" in type_in(club.app, code).text
    assert code not in club.client.get(f"/matches/{match['id']}/share").text
    assert status_of_match(tv, match) == 200
    assert type_in(club.app, code_for(club, match)).status_code == 303


@pytest.mark.parametrize("page", ["/group", "/matches/{id}/share"])
def test_replacing_the_links_ends_the_code(club, page):
    match = club.start()
    code = code_for(club, match)
    form_at(club.client, page.format(**match), "/replace").send()
    assert type_in(club.app, code).status_code == 404


def test_a_slip_of_the_remote_is_kept_and_costs_no_try(club):
    for _ in range(WRONG_CODES.amount + 1):
        answer = type_in(club.app, "1234 567")
        assert answer.status_code == 422
    assert 'value="1234 567"' in answer.text
    assert "8 digits" in answer.text


def test_an_address_gets_few_tries_and_then_learns_nothing_from_a_right_one(club, monkeypatch):
    code = code_for(club, club.start())
    assert {type_in(club.app, other_than(code)).status_code for _ in range(WRONG_CODES.amount)} == {404}
    refusals = [type_in(club.app, code) for _ in range(ALL_WRONG_CODES.amount)]
    assert {answer.status_code for answer in refusals} == {429}
    assert type_in(club.app, code, "192.0.2.2").status_code == 303
    later = time.time() + int(refusals[0].headers["Retry-After"])
    monkeypatch.setattr(time, "time", lambda: later)
    assert type_in(club.app, code).status_code == 303


def test_many_addresses_together_get_few_tries_while_links_work_on(club):
    code = code_for(club, club.start())
    tries = [type_in(club.app, other_than(code), f"192.0.2.{n}") for n in range(ALL_WRONG_CODES.amount)]
    assert {answer.status_code for answer in tries} == {404}
    assert type_in(club.app, code, "192.0.2.200").status_code == 429
    assert keys_on(phone_with(club.app, club.keys["viewer"])) == [club.keys["viewer"]]
