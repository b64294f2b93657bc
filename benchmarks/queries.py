"""How many statements a request sends to SQLite, counted by SQLite itself."""

from typing import NamedTuple

from sqlalchemy import event
from sqlalchemy.orm import Session

from benchmarks.servers import Site
from benchmarks.wire import WrongAnswer
from companion.store.database import db


class Queries(NamedTuple):
    statements: int
    through_orm: int


def queries(site: Site, path: str, headers: dict[str, str], form: dict[str, str] | None = None) -> Queries:
    """The same app on the same store, in this process. A GET is counted when its caches are warm."""
    statements: list[str] = []
    through_orm: list[object] = []
    with site.club.app.app_context():
        engine = db.engine
    listeners = [
        (engine, "checkout", lambda connection, *_: connection.set_trace_callback(statements.append)),
        (Session, "do_orm_execute", lambda state: through_orm.append(state)),
    ]
    client = site.club.app.test_client(use_cookies=False)
    if form is None:
        client.get(path, headers=headers)
    for listener in listeners:
        event.listen(*listener)
    try:
        sent = headers | ({"Origin": "http://localhost"} if form else {})
        answer = client.open(path, method="POST" if form else "GET", headers=sent, data=form)
    finally:
        for listener in listeners:
            event.remove(*listener)
        engine.dispose()
    if answer.status_code != 200:
        raise WrongAnswer(f"{answer.status} to {path}")
    return Queries(len(statements), len(through_orm))
