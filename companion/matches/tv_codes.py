"""Codes that are short enough to type on a TV's remote, and so may only watch, and don't last."""

import secrets
from collections.abc import Callable
from datetime import timedelta

from sqlalchemy import delete, select

from companion.matches.editing import lock_group
from companion.store.database import db, lock_store, now, writing
from companion.store.models import AccessKey, TvCode

DIGITS = 8
LIFE = timedelta(minutes=15)


def make_code(group_pk: int, key_to_watch: Callable[[], AccessKey]) -> None:
    """Unless the key has one that still works, which someone may be typing."""
    with writing():
        # Digits must be unique across groups.
        lock_store(db.session.connection())
        lock_group(group_pk)
        key = key_to_watch()
        if live_code(key):
            return
        db.session.execute(delete(TvCode).where(TvCode.expires_at <= now()))
        while db.session.get(TvCode, digits := _new_digits()):
            pass
        db.session.add(TvCode(digits=digits, secret=key.secret, expires_at=now() + LIFE))


def live_code(key: AccessKey) -> TvCode | None:
    return db.session.scalar(select(TvCode).where(TvCode.secret == key.secret, TvCode.expires_at > now()))


def minutes_left(code: TvCode) -> int:
    return max(1, round((code.expires_at - now()) / timedelta(minutes=1)))


def key_behind(digits: str) -> AccessKey | None:
    """A code is not used up, so a TV whose answer was lost can send it again."""
    return db.session.scalar(
        select(AccessKey).join(TvCode).where(TvCode.digits == digits, TvCode.expires_at > now())
    )


def _new_digits() -> str:
    return f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
