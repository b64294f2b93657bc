"""Keeping a home computer from sleeping in mid-match. Where the system doesn't allow it, nothing is said."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from flask import Flask
from sqlalchemy import and_, or_, select
from sqlalchemy.exc import SQLAlchemyError

from companion.store.database import db, now
from companion.store.models import Match

CHECK_SECONDS = 20.0
LONGEST_HAND = timedelta(hours=1)
TIME_FOR_A_REMATCH = timedelta(minutes=15)


@contextmanager
def awake_during_play(app: Flask, check_seconds: float = CHECK_SECONDS) -> Iterator[None]:
    stop = threading.Event()
    watcher = threading.Thread(target=_watch, args=(app, stop, check_seconds), daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stop.set()
        watcher.join(timeout=2)


def is_being_played(app: Flask) -> bool:
    running = and_(Match.state == "running", Match.changed_at > now() - LONGEST_HAND)
    just_over = Match.changed_at > now() - TIME_FOR_A_REMATCH
    played = select(Match.pk).where(Match.binned_at.is_(None), or_(running, just_over)).limit(1)
    with app.app_context(), suppress(SQLAlchemyError):
        return db.session.scalar(played) is not None
    return False


def _watch(app: Flask, stop: threading.Event, check_seconds: float) -> None:
    logging.getLogger("wakepy").setLevel(logging.CRITICAL)
    while not stop.is_set():
        if is_being_played(app):
            # Whatever the desktop answers, the match goes on.
            with suppress(Exception), _staying_awake():
                while not stop.wait(check_seconds) and is_being_played(app):
                    pass
        stop.wait(check_seconds)


@contextmanager
def _staying_awake() -> Iterator[None]:
    from wakepy import keep  # slow to import, and needed only once a match has begun

    with keep.running(on_fail="pass"):
        yield
