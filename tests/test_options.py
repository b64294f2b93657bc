import sys

import pytest

from companion.options import BadOption, Options


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("https://Scores.test/", "https://scores.test"),
        ("https://scores.test:443", "https://scores.test"),
        ("http://scores.test:443", "http://scores.test:443"),
        ("https://blå.test", "https://xn--bl-zia.test"),
        ("http://[::1]:2005", "http://[::1]:2005"),
    ],
)
def test_the_public_url_is_kept_as_a_browser_writes_its_origin(given, kept):
    assert Options(public_url=given).public_url == kept


@pytest.mark.parametrize(
    "url",
    ["scores.test", "ftp://scores.test", "https://", "https://scores.test/cards", "https://scores.test:x"],
)
def test_a_public_url_that_links_cannot_start_with_is_refused(url):
    with pytest.raises(BadOption, match="public URL"):
        Options(public_url=url)


@pytest.mark.parametrize(("variable", "text"), [("COMPANION_INVITE_ONLY", "ture"), ("COMPANION_PORT", "web")])
def test_a_mistyped_variable_is_named_and_never_taken_for_off(monkeypatch, variable, text):
    monkeypatch.setenv(variable, text)
    with pytest.raises(BadOption, match=variable):
        Options.from_environment()


def test_a_missing_driver_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(BadOption, match="pip install"):
        _ = Options(database="postgresql:///scores").database_url
