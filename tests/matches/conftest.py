import pytest
from sqlalchemy import select

from companion.store.database import db
from companion.store.models import Match


@pytest.fixture
def start(club):
    """Starts a match, and gives its row inside an application context."""
    with club.app.app_context():

        def stored(*arguments, **options):
            id = club.start(*arguments, **options)["id"]
            return db.session.scalar(select(Match).filter_by(group_pk=club.pk, id=id))

        yield stored
