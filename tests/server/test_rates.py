import time

import pytest

from companion.matches.groups import new_secret
from companion.server.rates import NEW_GROUPS, PHOTOS, SAME_WRONG_KEY, WRONG_KEYS
from tests.driver import Club


@pytest.fixture
def club(new_app):
    return Club(new_app())


def create_group(club, address, **headers):
    return club.app.test_client().post(
        "/api/v1/groups", json={}, headers=headers, environ_base={"REMOTE_ADDR": address}
    )


def ask(club, key):
    return club.client_with(key).get("/api/v1/matches").status_code


@pytest.mark.parametrize(
    ("address", "same", "another"),
    [
        ("192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"),
        ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"),
    ],
)
def test_an_address_makes_only_so_many_groups_a_minute(club, monkeypatch, address, same, another):
    assert {create_group(club, address).status_code for _ in range(NEW_GROUPS.amount)} == {201}
    refused = create_group(club, same, **{"X-Forwarded-For": another})
    assert (refused.status_code, refused.json["error"]["code"]) == (429, "too_many_groups")
    assert create_group(club, another).status_code == 201
    wait = int(refused.headers["Retry-After"])
    assert 1 <= wait <= 60
    later = time.time() + wait
    monkeypatch.setattr(time, "time", lambda: later)
    assert create_group(club, address).status_code == 201


def test_an_address_has_only_so_many_photos_counted_a_minute(club):
    photo = {"photo": "a", "width": 1, "height": 1, "corners": []}
    answers = [club.client.post("/melds/corners", json=photo) for _ in range(PHOTOS.amount + 1)]
    assert [answer.status_code for answer in answers] == [200] * PHOTOS.amount + [429]
    assert "Wait a minute" in answers[-1].text


def test_too_many_wrong_keys_are_refused_while_a_right_one_works_on(club):
    assert {ask(club, new_secret()) for _ in range(WRONG_KEYS.amount)} == {401}
    assert ask(club, "misspelt") == 429
    link = club.app.test_client().get(f"/join/{new_secret()}")
    assert link.status_code == 429
    assert "Retry-After" in link.headers
    assert ask(club, club.keys["viewer"]) == 200
    assert club.app.test_client().get(f"/join/{club.keys['viewer']}").status_code == 303
    assert club.app.test_client().get("/api/v1/matches").status_code == 401


def test_a_replaced_key_that_keeps_polling_uses_up_nobodys_tries_but_its_own(club):
    replaced = new_secret()
    assert {ask(club, replaced) for _ in range(SAME_WRONG_KEY.amount)} == {401}
    assert ask(club, replaced) == 429
    assert ask(club, new_secret()) == 401
    assert ask(club, club.keys["viewer"]) == 200


def test_an_invite_only_server_makes_no_group(new_app):
    answer = create_group(Club(new_app(invite_only=True)), "192.0.2.1")
    assert (answer.status_code, answer.json["error"]["code"]) == (403, "invite_only")
