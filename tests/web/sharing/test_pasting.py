import pytest

from companion.matches.groups import new_secret
from companion.server.rates import WRONG_KEYS
from tests.driver import Club
from tests.phones import keys_on, phone_with, series_secret
from tests.web.sendings import form_at, words_of

UNKNOWN = "ab" * 16


@pytest.mark.parametrize(
    "pasted",
    [
        "http://localhost/join/{key}",
        "Come and score (http://localhost/join/{key}). See you at 8!",
        "  {capitals}\n",
        "The key is {key}.",
        # The same server, before its router gave it another address.
        "http://192.0.2.7:2005/join/{key} or http://den.local:2005/join/{key}",
        "https://mail.example/open?url=http%3A%2F%2Flocalhost%2Fjoin%2F{key}&id=" + UNKNOWN,
    ],
)
def test_a_phone_with_no_key_joins_from_home(app, club, pasted):
    key, phone = club.keys["scorer"], phone_with(app)
    form = form_at(phone, "/", "/join", {"link": pasted.format(key=key, capitals=key.upper())})
    assert form.send(follow=False).location == "/"
    assert keys_on(phone) == [key]


def test_a_member_pastes_on_the_groups_page_and_a_tables_guest_on_home(app, club):
    host = Club(app)
    match = host.start()
    for key, page in ((club.keys["viewer"], "/group"), (series_secret(club, club.start()), "/")):
        form = form_at(phone_with(app, key), page, "/join", {"link": series_secret(host, match)})
        assert form.send().request.path == f"/matches/{match['id']}"
        assert key in keys_on(form.phone)


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        (
            f"https://club.example/join/{UNKNOWN}",
            "is for the Companion at club.example, and this is localhost",
        ),
        (f"http://localhost:2006/join/{UNKNOWN}", "is for the Companion at localhost:2006"),
        (f"http://localhost/join/{UNKNOWN}", "has been replaced"),
        (UNKNOWN, "has been replaced"),
        (f"http://localhost/join/{UNKNOWN[:20]}", "A part of that link is missing"),
        ("http://localhost/matches/friday", "not a link to join by"),
        (f"/join/{UNKNOWN} /join/{'cd' * 16}", "several links"),
        ("a" * 2001, "the limit is 2000"),
    ],
    ids=lambda text: text[:30],
)
def test_what_lets_nobody_in_is_explained_and_kept(app, pasted, cause):
    phone = phone_with(app)
    answer = phone.post("/join", data={"link": pasted})
    assert (answer.status_code, answer.location, keys_on(phone)) == (422, None, [])
    assert cause in words_of(answer)
    assert f'value="{pasted}"' in answer.text


def test_pasted_keys_count_as_wrong_keys(new_app):
    phone = phone_with(new_app(hosted=True))
    form = form_at(phone, "/", "/join")
    tries = [form._replace(body={"link": new_secret()}).send() for _ in range(WRONG_KEYS.amount + 1)]
    assert [answer.status_code for answer in tries[-2:]] == [422, 429]
