import pytest

from tests.driver import Club
from tests.transfer.files import play_everything


@pytest.fixture(scope="module")
def played(app):
    """A group with a bit of everything. Tests leave it as it is."""
    club = Club(app)
    play_everything(club)
    return club
