import pytest

from companion.options import Options
from companion.web.hosting import base_urls
from tests.networks import AT_HOME, pretend_name, pretend_network

ADDRESS, NAME, OWN = "http://192.168.1.20:2005", "http://kitchen.local:2005", "http://localhost:2005"


@pytest.mark.parametrize(
    ("options", "adapters", "asked_at", "offered"),
    [
        ({}, AT_HOME, OWN, [ADDRESS, NAME]),
        ({}, AT_HOME, "http://[::1]:2005", [ADDRESS, NAME]),
        ({}, AT_HOME, ADDRESS, [ADDRESS, NAME]),
        ({}, AT_HOME, NAME, [NAME]),
        ({}, {}, OWN, [OWN]),
        ({"host": "127.0.0.1"}, AT_HOME, OWN, [OWN]),
        ({"hosted": True}, AT_HOME, OWN, [OWN]),
        ({"public_url": "https://scores.test/"}, AT_HOME, OWN, ["https://scores.test"]),
    ],
)
def test_links_point_where_another_phone_can_reach(app, monkeypatch, options, adapters, asked_at, offered):
    pretend_network(monkeypatch, adapters)
    pretend_name(monkeypatch, "kitchen.local")
    monkeypatch.setitem(app.config, "OPTIONS", Options(**options))
    with app.test_request_context(base_url=asked_at):
        assert base_urls() == offered
