from contextlib import contextmanager
from datetime import timedelta

import pytest
from sqlalchemy import update
from wakepy import keep

from companion.server.awake import awake_during_play, is_being_played
from companion.store.database import db, now, writing
from companion.store.models import Match
from tests.processes import eventually


@pytest.fixture
def app(new_app):
    return new_app()


def leave_alone(app, minutes):
    with app.app_context(), writing():
        db.session.execute(update(Match).values(changed_at=now() - timedelta(minutes=minutes)))


@pytest.fixture
def modes(monkeypatch):
    """Each request to stay awake. They go through wakepy, which is told to leave the system alone."""
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    entered, running = [], keep.running

    @contextmanager
    def watched(**options):
        with running(**options) as mode:
            entered.append(mode)
            yield

    monkeypatch.setattr(keep, "running", watched)
    return entered


def test_a_match_is_being_played_through_a_long_hand_but_not_long_after_its_end(app, club):
    assert not is_being_played(app)
    match = club.start()
    leave_alone(app, minutes=40)
    assert is_being_played(app)
    club.play(match, {"written": [2100, 0]})
    assert is_being_played(app)
    leave_alone(app, minutes=40)
    assert not is_being_played(app)


def test_the_computer_stays_awake_for_as_long_as_play_goes_on(app, club, modes):
    with awake_during_play(app, check_seconds=0.01):
        club.start()
        eventually(lambda: modes and modes[0].active)
        leave_alone(app, minutes=120)
        eventually(lambda: not modes[0].active)
        club.start()
        eventually(lambda: modes[-1].active)
    assert [bool(mode.active) for mode in modes] == [False, False]


def test_a_system_that_refuses_is_passed_over_in_silence(app, club, modes, monkeypatch, caplog, recwarn):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    club.start()
    with awake_during_play(app, check_seconds=0.01):
        assert not eventually(lambda: modes)[0].active
    assert (caplog.text, recwarn.list) == ("", [])
