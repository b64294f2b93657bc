import pytest

from companion.matches.groups import series_key
from companion.store.database import db
from companion.store.models import Match
from tests.web.form import Form


@pytest.fixture
def blank(club):
    """Opens the new-match form."""
    return lambda game="burraco": Form.at(club.client, f"/new?game={game}")


@pytest.fixture
def started(club):
    """The match that a sent form has led to."""

    def read(page):
        assert page.match_id, page.text
        return club.read({"id": page.match_id})

    return read


@pytest.fixture
def in_series(club):
    """Makes a client that holds only a table's key."""

    def client(match, role="scorer"):
        with club.app.app_context():
            row = db.session.query(Match).filter_by(group_pk=club.pk, id=match["id"]).one()
            return club.client_with(series_key(row, role).secret)

    return client
