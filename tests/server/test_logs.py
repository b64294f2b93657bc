import logging

import pytest
from sqlalchemy import text

from companion.store.database import db
from companion.web import access
from tests.driver import Club


def test_a_crash_is_logged_without_the_key_and_answered_with_a_page(new_app, monkeypatch, caplog):
    def crash(secrets):
        raise RuntimeError(f"lost {secrets}")

    club = Club(new_app())
    club.app.testing = False
    monkeypatch.setattr(access, "keys_for", crash)
    answer = club.app.test_client().get(f"/join/{club.keys['owner']}")
    assert answer.status_code == 500
    assert "Something went wrong" in answer.text
    assert "Exception on /join/[key]" in caplog.text
    assert "RuntimeError: lost ['[key]']" in caplog.text
    assert club.keys["owner"] not in caplog.text + answer.text


@pytest.mark.parametrize("server", ["waitress", "gunicorn.access", "gunicorn.error"])
def test_a_servers_own_log_hides_even_most_of_a_key(club, caplog, server):
    logging.getLogger(server).warning('"GET %(path)s HTTP/1.1"', {"path": f"/join/{club.keys['owner'][:-1]}"})
    assert caplog.messages == ['"GET /join/[key] HTTP/1.1"']


def test_a_failed_query_does_not_tell_its_values(app):
    with app.app_context(), pytest.raises(Exception, match="nowhere") as failure:
        db.session.execute(text("SELECT 1 FROM nowhere WHERE name = :name"), {"name": "Ada"})
    assert "Ada" not in str(failure.value)
