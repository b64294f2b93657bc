import pytest

from companion.web.cookies import COOKIE
from tests.driver import Club

PUBLIC = "https://club.example"


def statuses(club, headers, host="localhost"):
    """Of a form, and of a JSON request, that carry the owner's cookie."""
    client = club.app.test_client(use_cookies=False)
    headers = headers | {"Cookie": f"{COOKIE}={club.keys['owner']}", "Host": host}
    form = client.post(f"/groups/{club.id}/switch", headers=headers)
    api = client.patch(f"/api/v1/matches/{club.start()['id']}", json={"dealer": 1}, headers=headers)
    return form.status_code, api.status_code


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "same-origin"},
        {"Origin": "http://192.168.1.7:2005"},
        {"Referer": "http://192.168.1.7:2005/matches/a?b=c"},
    ],
)
def test_our_own_pages_write_with_no_token(club, headers):
    assert statuses(club, headers, "192.168.1.7:2005") == (303, 200)


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Origin": "http://localhost"},
        {"Origin": "http://other.example", "Referer": "http://localhost/"},
        {"Origin": "http://localhost:8080"},
        {"Origin": "http://localhost.other.example"},
        {"Origin": "null"},
        {"Origin": "http://["},
        {"Origin": "http://localhost:port"},
        {"Referer": "http://other.example/http://localhost/"},
        {"Referer": "http://localhost@other.example/"},
        {"Origin": "http://other.example", "Authorization": "Basic YTpi"},
    ],
)
def test_another_site_cannot_write_with_the_cookie(club, headers):
    assert statuses(club, headers) == (403, 403)


def test_with_no_proof_at_all_only_json_for_the_api_passes(club):
    assert statuses(club, {}) == (403, 200)
    client = club.app.test_client()
    client.set_cookie(COOKIE, club.keys["owner"])
    assert client.post("/api/v1/matches", data="{}").json["error"]["code"] == "cross_site"


def test_a_bearer_key_needs_no_proof_and_a_wrong_one_does_not_borrow_the_cookie(club):
    foreign = {"Origin": "http://other.example"}
    assert statuses(club, foreign | {"Authorization": f"Bearer {club.keys['owner']}"}) == (303, 200)
    assert statuses(club, foreign | {"Authorization": "Bearer"}) == (401, 401)


def test_behind_a_proxy_the_public_url_is_our_origin_whatever_the_proxy_calls_us(new_app):
    club = Club(new_app(hosted=True, public_url=PUBLIC))
    for host in ("club.example", "127.0.0.1:2005"):
        assert statuses(club, {"Origin": PUBLIC}, host) == (303, 200)
        assert statuses(club, {"Origin": "https://other.example"}, host) == (403, 403)
    assert statuses(club, {"Origin": "http://club.example:8080"}, "club.example") == (403, 403)


def test_behind_a_proxy_that_was_not_named_forms_still_save(new_app):
    club = Club(new_app(hosted=True))
    assert statuses(club, {"Origin": PUBLIC, "Sec-Fetch-Site": "same-origin"}, "127.0.0.1:2005") == (303, 200)
    assert statuses(club, {"Origin": "https://localhost:8443"}, "localhost:8443") == (303, 200)
