"""Every route, with every kind of key."""

from itertools import count

import pytest

from companion.matches.groups import new_secret
from tests.driver import Club
from tests.phones import keys_shown, phone_with, series_secret
from tests.web.evening import ELSEWHERE, Evening
from tests.web.routes import (
    ANYONE,
    EVENING,
    NEEDS,
    OWNER,
    SCORER,
    TABLE_SCORER,
    TABLE_VIEWER,
    VIEWER,
    calls,
    need_of,
    paths,
)

COVERS = {
    TABLE_VIEWER: {TABLE_VIEWER},
    TABLE_SCORER: {TABLE_VIEWER, TABLE_SCORER},
    EVENING: {EVENING},
    VIEWER: {TABLE_VIEWER, EVENING, VIEWER},
    SCORER: {TABLE_VIEWER, TABLE_SCORER, EVENING, VIEWER, SCORER},
    OWNER: {TABLE_VIEWER, TABLE_SCORER, EVENING, VIEWER, SCORER, OWNER},
}
addresses = (f"2001:db8:{number:x}::1" for number in count())


@pytest.fixture(scope="module")
def evening(app):
    return Evening(app)


def guarded(app):
    return [(rule, method) for rule, method in calls(app) if need_of(rule, method) not in (ANYONE, None)]


def send(client, method, path):
    """With a body that can't be read, since the key comes first; from a new address, to stay under limits."""
    body = {} if method == "GET" else {"data": "{", "content_type": "application/json"}
    return client.open(path, method=method, environ_overrides={"REMOTE_ADDR": next(addresses)}, **body)


def unexpected(evening, client, expected):
    """`expected(rule, method)` gives the statuses that may turn the client away, or None to skip the call."""
    before = evening.everything_stored()
    answers = [
        (method, rule.endpoint, status)
        for rule, method in guarded(evening.app)
        if (statuses := expected(rule, method))
        for path in paths(rule, evening.values)
        if (status := send(client, method, path).status_code) not in statuses
    ]
    assert evening.everything_stored() == before
    return "\n".join(map(str, answers))


def test_every_route_says_which_key_it_needs(app):
    assert [(method, rule.endpoint) for rule, method in calls(app) if not need_of(rule, method)] == []
    assert {name.split()[-1] for name in NEEDS} <= set(app.view_functions)


def test_no_key_and_a_wrong_key_are_turned_away(app, evening):
    for client in (phone_with(app), evening.client_with(new_secret())):
        assert unexpected(evening, client, lambda *_: {401}) == ""


@pytest.mark.parametrize("role", [TABLE_VIEWER, TABLE_SCORER, EVENING, VIEWER, SCORER])
def test_a_key_that_is_too_weak_is_turned_away(app, evening, role):
    def expected(rule, method):
        if need_of(rule, method) in COVERS[role]:
            return None
        unseen = {"group_id", "match_id" if role == EVENING else "tournament_id"}
        return {404} if unseen & rule.arguments and role not in (VIEWER, SCORER) else {403}

    assert unexpected(evening, phone_with(app, evening.keys[role]), expected) == ""


def test_another_groups_owner_finds_nothing(app, evening):
    def expected(rule, _method):
        return {404} if any(name.endswith("_id") for name in rule.arguments) else None

    assert unexpected(evening, phone_with(app, Club(app).keys[OWNER]), expected) == ""


def test_another_tables_scorer_finds_nothing(app, evening):
    phone = phone_with(app, series_secret(evening, evening.second_table))
    assert unexpected(evening, phone, lambda *_: {403, 404}) == ""


def test_the_key_that_a_route_needs_is_enough(app):
    own, refused = Evening(app), []
    for rule, method in calls(app):
        need = need_of(rule, method)
        phone = phone_with(app) if need in (ANYONE, None) else phone_with(app, own.keys[need])
        with send(phone, method, paths(rule, own.values)[0]) as answer:
            if answer.status_code in (401, 403) or answer.status_code >= 500:
                refused.append((method, rule.endpoint, answer.status_code))
        # A write may have deleted the very thing that the next call is about.
        if method != "GET" and answer.status_code < 400:
            own = Evening(app)
    assert refused == []


def test_no_write_is_taken_from_another_site(app, evening):
    phone = phone_with(app, evening.keys[OWNER])
    phone.environ_base["HTTP_SEC_FETCH_SITE"] = "cross-site"
    writes = [(method, paths(rule, evening.values)[0]) for rule, method in calls(app) if method != "GET"]
    assert {send(phone, method, path).status_code for method, path in writes} == {403}


def test_reading_changes_nothing(evening):
    before = evening.everything_stored()
    for path in evening.pages():
        evening.client.get(path).get_data()
    assert evening.everything_stored() == before


@pytest.mark.parametrize("role", [TABLE_VIEWER, TABLE_SCORER, EVENING, VIEWER, SCORER])
def test_no_page_shows_a_stronger_or_wider_key(app, evening, role):
    phone = phone_with(app, evening.keys[role])
    allowed = {evening.keys[weaker] for weaker in COVERS[role]}
    # The room screen has the evening's code only as a picture.
    allowed = allowed | set(evening.codes) if role == SCORER else allowed - {evening.keys[EVENING]}
    shown = set()
    for path in evening.pages():
        answer = phone.get(path)
        shown |= {*keys_shown(answer), *(key for key in evening.keys.values() if key in answer.text)}
    assert shown == allowed


def test_only_the_groups_own_keys_see_its_other_players(app, evening):
    private = [*ELSEWHERE[0], *ELSEWHERE[1], evening.second_table["id"]]

    def telling(*keys):
        phone = phone_with(app, *keys)
        texts = {path: phone.get(path).text for path in evening.pages()}
        return [path for path, text in texts.items() if any(word in text for word in private)]

    assert telling(evening.keys[VIEWER])
    assert telling() == []
    assert telling(evening.keys[TABLE_SCORER]) == []
    assert telling(Club(app).keys[OWNER]) == []
    assert telling(evening.keys[TABLE_SCORER], Club(app).keys[OWNER]) == []
