"""Replacing links, when answers are lost and forms are sent again."""

import pytest

from companion.web import cookies
from tests.phones import keys_on, keys_shown, phone_with, status_of_match
from tests.web.sendings import form_at, words_of

OWN_TOO = {"owner": "on"}


@pytest.fixture
def match(club):
    return club.start()


@pytest.fixture
def owner(app, club):
    return phone_with(app, club.keys["owner"])


def halves(owner):
    """The form, and the same once the phone has been handed its new key."""
    first = form_at(owner, "/group", "/replace", OWN_TOO)
    yield first
    yield first._replace(address=first.send(follow=False).location)


@pytest.mark.parametrize("lost", [1, 2])
def test_whichever_answer_is_lost_the_owner_stays_in_and_the_stolen_link_dies(app, club, match, owner, lost):
    thief, sendings = phone_with(app, club.keys["owner"]), halves(owner)
    sent = [next(sendings) for _ in range(lost)]
    sent[-1].lose()
    assert status_of_match(owner, match) == 200
    assert status_of_match(thief, match) == (200 if lost == 1 else 401)
    page = sent[0].send()
    assert [status_of_match(phone, match) for phone in (owner, thief)] == [200, 401]
    assert not set(keys_shown(page)) & set(club.keys.values())
    assert status_of_match(phone_with(app, keys_shown(page)[0]), match) == 200


def test_both_taps_of_a_double_tap_are_handed_the_same_key(owner):
    form = form_at(owner, "/group", "/replace", OWN_TOO)
    cookies = {form.lose().headers["Set-Cookie"].partition(";")[0] for _ in range(2)}
    assert len(cookies) == 1


def test_a_key_that_the_thief_was_handed_beforehand_is_worth_nothing(app, club, match, owner):
    thief = phone_with(app, club.keys["owner"])
    _, finish = halves(thief)
    form_at(owner, "/group", "/replace", OWN_TOO).send()
    assert finish.send().status_code == 401
    assert [status_of_match(phone, match) for phone in (owner, thief)] == [200, 401]


def test_a_browser_that_drops_the_new_key_keeps_its_old_one(club, match, owner):
    _, finish = halves(owner)
    owner.set_cookie(cookies.COOKIE, club.keys["owner"])
    assert "didn't keep your new link" in words_of(finish.send())
    assert status_of_match(owner, match) == 200


def test_an_old_form_brings_no_replaced_key_back(owner, match, club):
    old = form_at(owner, "/group", "/replace", OWN_TOO)
    second_key = keys_shown(old.send())[0]
    latest = keys_shown(form_at(owner, "/group", "/replace", OWN_TOO).send())
    assert keys_shown(old.send()) == latest
    assert keys_on(owner)[0] == latest[0]
    assert status_of_match(club.client_with(second_key), match) == 401


@pytest.mark.parametrize(("page", "more"), [("/group", {}), ("/group", OWN_TOO), ("/matches/{id}/share", {})])
def test_a_form_sent_again_spares_the_links_handed_out_since(app, match, owner, page, more):
    form = form_at(owner, page.format(**match), "/replace", more)
    guests = [phone_with(app, key) for key in keys_shown(form.send())]
    guests += [phone_with(app, key) for key in keys_shown(owner.get(f"/matches/{match['id']}/share"))]
    assert "already replaced" in form.send().text
    assert {status_of_match(guest, match) for guest in guests} == {200}


def test_a_form_that_names_no_links_replaces_none_and_says_so(club, match, owner):
    for form in ({}, OWN_TOO):
        assert "out of date" in owner.post(f"/groups/{club.id}/replace", data=form).text
    assert status_of_match(club.client_with(club.keys["viewer"]), match) == 200
