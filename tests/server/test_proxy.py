import pytest
from werkzeug import Request, Response
from werkzeug.test import Client

from companion.options import Options
from companion.server.proxy import behind_proxy

FORWARDED = {
    "X-Forwarded-For": "192.0.2.1, 192.0.2.9",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "scores.test",
}


@Request.application
def echo(request):
    return Response(f"{request.remote_addr} {request.host_url}")


def seen(peer, headers, **options):
    client = Client(behind_proxy(echo, Options(**options)))
    return client.get(headers=headers, environ_base={"REMOTE_ADDR": peer}).text


@pytest.mark.parametrize(
    ("trusted", "peer"),
    [
        ("127.0.0.1", "127.0.0.1"),
        ("127.0.0.1", "::ffff:127.0.0.1"),
        ("127.0.0.1", ""),
        ("localhost", "::1"),
        ("::1, 127.0.0.0/24", "127.0.0.5"),
        ("*", "127.0.0.5"),
    ],
)
def test_the_trusted_proxys_own_word_is_believed(trusted, peer):
    assert seen(peer, FORWARDED, trusted_proxy=trusted) == "192.0.2.9 https://scores.test/"


@pytest.mark.parametrize("trusted", [None, "127.0.0.2"])
def test_nobody_elses_is(trusted):
    assert seen("127.0.0.1", FORWARDED, trusted_proxy=trusted) == "127.0.0.1 http://localhost/"


def test_the_public_name_counts_as_https_and_no_other_does():
    public = {"public_url": "https://scores.test"}
    assert seen("127.0.0.1", {"Host": "scores.test"}, **public) == "127.0.0.1 https://scores.test/"
    assert seen("127.0.0.1", {}, **public) == "127.0.0.1 http://localhost/"
