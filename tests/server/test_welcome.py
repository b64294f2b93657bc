import click
import pytest
import segno

from companion.options import Options
from companion.server.welcome import QR_BORDER, home_welcome
from tests.networks import AT_HOME, pretend_name, pretend_network

KEY = "0123456789abcdef" * 2
LINK = f"http://192.168.1.20:2005/join/{KEY}"


def welcome(encoding="utf-8", **options):
    return click.unstyle("\n".join(home_welcome(Options(**options), KEY, opened=False, encoding=encoding)))


def dark_squares(text):
    """The code as a camera sees it, with the console's ink light."""
    lines = [line[2:] for line in text.splitlines() if line.startswith(("  █", "  #"))]
    if "#" in lines[0]:
        return [[sign == " " for sign in line[::2]] for line in lines]
    return [[sign in dark for sign in line] for line in lines for dark in (" ▄", " ▀")][:-1]


@pytest.mark.parametrize("encoding", ["utf-8", "cp437", "cp1252", "ascii"])
def test_the_code_is_that_of_the_link_and_fits_any_console(monkeypatch, encoding):
    pretend_network(monkeypatch, AT_HOME)
    text = welcome(encoding, data="scores")
    expected = segno.make_qr(LINK, error="L").matrix_iter(border=QR_BORDER)
    assert dark_squares(text) == [[bool(square) for square in row] for row in expected]
    assert len(text.splitlines()[-1].encode(encoding).decode(encoding)) < 80


def test_the_local_name_and_the_other_networks_are_offered_too(monkeypatch):
    pretend_network(monkeypatch, AT_HOME | {"eth0": "10.0.0.7"})
    pretend_name(monkeypatch, "kitchen.local")
    text = welcome()
    assert f"  {LINK}\n  http://kitchen.local:2005/join/{KEY}\n" in text
    assert "firewall" in text
    assert "http://10.0.0.7:2005" in text


@pytest.mark.parametrize(
    ("adapters", "host", "cause"), [({}, None, "on no network"), (AT_HOME, "127.0.0.1", "only on 127.0.0.1")]
)
def test_where_no_phone_can_connect_it_says_why(monkeypatch, adapters, host, cause):
    pretend_network(monkeypatch, adapters)
    text = welcome(host=host)
    assert cause in text
    assert text.endswith(f":2005/join/{KEY}")
