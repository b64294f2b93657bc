import pytest
from sqlalchemy import event

from companion.store.database import db
from companion.web.assets import static_path
from tests.phones import phone_with


@pytest.mark.parametrize("path", ["/group", "/nowhere", "/api/v1/matches", f"{static_path()}/icon.svg"])
def test_every_kind_of_answer_carries_the_policy(club, path):
    with club.client.get(path) as answer:
        headers = answer.headers
    policy = headers["Content-Security-Policy"]
    assert {"default-src 'self'", "base-uri 'none'", "frame-ancestors 'none'"} < set(policy.split("; "))
    assert not any(loose in policy for loose in ("unsafe", "*", "http", "script-src", "style-src"))
    assert headers["Referrer-Policy"] == "same-origin"
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["X-Frame-Options"] == "DENY"


def test_the_guards_add_no_query_to_a_read(app, club):
    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    statements, match, phone = [], club.start(), phone_with(app, club.keys["viewer"])
    with app.app_context():
        engine = db.engine
    event.listen(engine, "before_cursor_execute", note)
    answer = phone.get(f"/api/v1/matches/{match['id']}")
    event.remove(engine, "before_cursor_execute", note)
    assert (answer.status_code, len(statements)) == (200, 1)
