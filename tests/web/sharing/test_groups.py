import pytest

from tests.driver import Club
from tests.phones import keys_on, keys_shown, phone_with, series_secret, status_of_match
from tests.web.sendings import form_at


@pytest.mark.parametrize(
    "roles", [["owner", "scorer", "viewer"], ["scorer", "viewer"], ["viewer"]], ids=lambda roles: roles[0]
)
def test_each_role_sees_its_own_link_and_the_weaker_ones(app, club, roles):
    page = phone_with(app, club.keys[roles[0]]).get("/group")
    assert keys_shown(page) == [club.keys[role] for role in roles]


@pytest.mark.parametrize(("form", "other_device"), [({}, 200), ({"owner": "on"}, 401)])
def test_replacing_links_locks_their_cookies_out_and_keeps_the_owner_in(app, club, form, other_device):
    match = club.start()
    keys = (club.keys["owner"], club.keys["scorer"], club.keys["viewer"], series_secret(club, match))
    phones = [phone_with(app, key) for key in keys]
    owner = phone_with(app, club.keys["owner"])
    page = form_at(owner, "/group", "/replace", form).send()
    assert [status_of_match(phone, match) for phone in phones] == [other_device, 401, 401, 401]
    assert "has been replaced" in phones[1].get("/group").text
    assert status_of_match(owner, match) == 200
    assert [status_of_match(phone_with(app, key), match) for key in keys_shown(page)] == [200] * 3


def test_a_phone_switches_between_its_groups(app, club):
    other, match = Club(app), club.start()
    phone = phone_with(app, club.keys["viewer"], other.keys["owner"])
    page = phone.get("/group")
    assert all(name in page.text for name in ("Ada", "Bo", "Cy", "Di", "1 match"))
    assert club.keys["viewer"] not in page.text
    assert phone.get("/api/v1/matches").json["matches"] == []
    phone.post(f"/groups/{club.id}/switch")
    assert [each["id"] for each in phone.get("/api/v1/matches").json["matches"]] == [match["id"]]


def test_leaving_takes_the_groups_keys_off_this_phone_alone(app, club):
    other, match = Club(app), club.start()
    phone = phone_with(app, other.keys["owner"], club.keys["viewer"], series_secret(club, match))
    phone.post(f"/groups/{club.id}/leave")
    assert keys_on(phone) == [other.keys["owner"]]
    assert status_of_match(club.client_with(club.keys["viewer"]), match) == 200
    phone.post(f"/groups/{other.id}/leave")
    assert keys_on(phone) == []


def test_deleting_needs_a_tick_and_takes_the_group_that_the_form_named(app, club):
    current, match = Club(app), club.start()
    phone = phone_with(app, club.keys["owner"], current.keys["owner"])
    assert phone.post(f"/groups/{club.id}/delete").status_code == 422
    assert status_of_match(club.client, match) == 200
    assert phone.post(f"/groups/{club.id}/delete", data={"sure": "on"}).status_code == 303
    assert status_of_match(club.client, match) == 401
    assert keys_on(phone) == [current.keys["owner"]]
    assert phone.get("/group").status_code == 200


def test_owning_one_group_gives_no_power_over_another_that_the_phone_watches(app, club):
    phone = phone_with(app, club.keys["viewer"], Club(app).keys["owner"])
    for action in ("replace", "delete"):
        assert phone.post(f"/groups/{club.id}/{action}", data={"sure": "on"}).status_code == 403
