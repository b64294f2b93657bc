"""Who may do what. Pages and the API both ask here, before they read a body."""

import re
from typing import NamedTuple, NoReturn

from flask import current_app, g, request
from sqlalchemy import bindparam, select
from werkzeug import Response

from companion.matches.groups import KEY_BYTES, key_reaches_match
from companion.matches.refusals import Unknown
from companion.options import Options
from companion.rules.faults import Refused, fault
from companion.store.database import db
from companion.store.models import ROLES, Key, Match, Role

COOKIE = "companion_keys"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
MOST_KEYS = 40
SECRET = re.compile(f"[0-9a-f]{{{2 * KEY_BYTES}}}")

_MATCH_AND_KEYS = (
    select(Match, Key.secret, Key.role, Key.series)
    .join(Key, key_reaches_match())
    .where(Match.id == bindparam("id"), Key.secret.in_(bindparam("secrets", expanding=True)))
)


class NoKey(Refused):
    """No key came, or none that is known."""


class TooWeak(Refused):
    """The key reaches the thing, but may not do this to it."""


class Grant(NamedTuple):
    """What the asker's keys allow on the match that was opened; templates have it as `g.grant`."""

    role: Role
    group_role: Role | None
    """None for someone who holds only a table's key."""

    def may(self, role: Role) -> bool:
        return ROLES.index(self.role) >= ROLES.index(role)

    def may_in_group(self, role: Role) -> bool:
        return self.group_role is not None and ROLES.index(self.group_role) >= ROLES.index(role)


def options() -> Options:
    found: Options = current_app.config["OPTIONS"]
    return found


def presented_secrets() -> list[str]:
    """The Bearer key, or else the cookie's, the one joined last first."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    given = [token.strip()] if scheme.lower() == "bearer" else request.cookies.get(COOKIE, "").split(".")
    return [secret for secret in given[:MOST_KEYS] if SECRET.fullmatch(secret)]


def held_keys() -> list[Key]:
    secrets = presented_secrets()
    keys = db.session.scalars(select(Key).where(Key.secret.in_(secrets))) if secrets else ()
    return sorted(keys, key=lambda key: secrets.index(key.secret))


def current_group_key() -> Key | None:
    """The strongest key held to the group that was joined last. A table's key is no key to its group."""
    keys = [key for key in held_keys() if key.series is None]
    own = (key for key in keys if key.group_pk == keys[0].group_pk)
    return max(own, key=lambda key: ROLES.index(key.role), default=None)


def require_group(role: Role) -> Key:
    key = current_group_key()
    if key is None:
        turn_away(TooWeak(fault("key_too_weak")))
    if not key.may(role):
        raise TooWeak(fault("key_too_weak"))
    return key


def open_match(match_id: str, role: Role, *, in_group: bool = False, binned: bool = False) -> Match:
    """The one loader of matches. With `in_group` a table's key is too weak; `binned` looks in the bin too."""
    secrets = presented_secrets()
    rows = db.session.execute(_MATCH_AND_KEYS, {"id": match_id, "secrets": secrets}).all()
    if not rows:
        turn_away(Unknown(fault("no_such_match")))
    # Ids are unique only within a group, and a phone may hold keys to several.
    match: Match = min(rows, key=lambda row: secrets.index(row.secret)).Match
    if match.binned_at and not binned:
        raise Unknown(fault("no_such_match"))
    keys = [row for row in rows if row.Match is match]
    g.grant = grant = Grant(
        max((key.role for key in keys), key=ROLES.index),
        max((key.role for key in keys if key.series is None), key=ROLES.index, default=None),
    )
    if not (grant.may_in_group(role) if in_group else grant.may(role)):
        raise TooWeak(fault("key_too_weak"))
    return match


def turn_away(refusal: Refused) -> NoReturn:
    """Someone with no known key is told only that."""
    raise refusal if held_keys() else NoKey(fault("no_key"))


def remember_key(response: Response, secret: str) -> None:
    secrets = [secret, *(other for other in presented_secrets() if other != secret)]
    response.set_cookie(
        COOKIE,
        ".".join(secrets[:MOST_KEYS]),
        max_age=COOKIE_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure,
    )
