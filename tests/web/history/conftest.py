import re

import pytest
from sqlalchemy import select, update

from companion.matches.groups import series_key
from companion.store.database import db, writing
from companion.store.models import Match


@pytest.fixture
def table_client(app, club):
    """Makes a client that holds only the key to a match's table."""

    def make(match, role="scorer"):
        with app.app_context():
            stored = db.session.scalars(select(Match).where(Match.id == match["id"])).one()
            return club.client_with(series_key(stored, role).secret)

    return make


@pytest.fixture
def backdate(app):
    """Moves a match and its hands to another instant."""

    def move(match, instant):
        with app.app_context(), writing():
            hands = db.session.scalar(select(Match.hands).where(Match.id == match["id"]))
            for hand in hands:
                hand.played_at = instant.isoformat()
            db.session.execute(
                update(Match).where(Match.id == match["id"]).values(started_at=instant, hands=hands)
            )
        return match

    return move


@pytest.fixture
def listed(club):
    """The ids on the history page."""
    return lambda **asked: re.findall(
        r"/matches/([\w-]+)/report", club.client.get("/history", query_string=asked).text
    )
