import socket

import pytest

from companion.options import Options
from companion.server.hosts import answers_to

LOOPBACK = {"localhost", "LOCALHOST.:2005", "127.0.0.1:2005", "[::1]:2005"}
ADDRESSES = {"192.168.1.7:2005", "[fd00::7]"}
OWN = {"den", "den.local:2005", "den-2.local", "den.fritz.box"}
PUBLIC = {"club.example", "club.example:443"}
STRANGERS = {"other.example", "den.other.example", "localhost.other.example", "127.0.0.1.other.example"}
UNREADABLE = {"", "[", "a..b", "x" * 300}


@pytest.mark.parametrize(
    ("options", "ours"),
    [
        ({}, ADDRESSES | OWN),
        ({"public_url": "https://club.example"}, ADDRESSES | OWN | PUBLIC),
        ({"hosted": True}, ADDRESSES),
        ({"hosted": True, "host": "club.example"}, ADDRESSES | PUBLIC),
        ({"hosted": True, "public_url": "https://club.example", "trusted_proxy": "127.0.0.1"}, PUBLIC),
        ({"hosted": True, "trusted_proxy": "127.0.0.1"}, ADDRESSES | OWN | PUBLIC | STRANGERS),
    ],
)
def test_the_server_answers_to_its_own_names(monkeypatch, options, ours):
    monkeypatch.setattr(socket, "gethostname", lambda: "Den")
    hosts = LOOPBACK | ADDRESSES | OWN | PUBLIC | STRANGERS | UNREADABLE
    assert {host for host in hosts if answers_to(Options(**options), host)} == LOOPBACK | ours


@pytest.mark.parametrize("path", ["/group", "/api/v1/matches", "/healthz", "/nowhere"])
def test_a_strange_name_is_refused_with_the_way_to_allow_it(club, path):
    answer = club.client.get(path, headers={"Host": "club.example"})
    assert answer.status_code == 400
    assert "--public-url" in answer.text
    assert "https://club.example" in answer.text


@pytest.mark.parametrize(
    "host", ["<b>", "a b", "[", "a..b", "localhost:port", "x" * 300, "other.example@localhost"]
)
def test_an_unreadable_name_is_refused(club, host):
    answer = club.client.get("/group", environ_overrides={"HTTP_HOST": host})
    assert answer.status_code == 400
    assert "<b>" not in answer.text
