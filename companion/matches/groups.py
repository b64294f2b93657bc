"""Groups and their keys."""

import hashlib
import secrets

from sqlalchemy import ColumnElement, and_, delete, or_, select

from companion.matches.editing import lock_group
from companion.store.database import db, lock_store, writing
from companion.store.models import ROLES, AccessKey, Group, Match, Role, Setting

KEY_BYTES = 16
_HOME_GROUP = "home_group"


def new_secret() -> str:
    return secrets.token_hex(KEY_BYTES)


def mark_of(secret: str) -> str:
    """Names a key without giving it away, so that a form can say which one its page showed."""
    return hashlib.blake2s(secret.encode(), digest_size=8).hexdigest()


def create_group(owner_secret: str | None = None) -> Group:
    with writing():
        group = Group()
        db.session.add(group)
        db.session.flush()
        for role in ROLES:
            secret = owner_secret if role == "owner" and owner_secret else new_secret()
            db.session.add(AccessKey(secret=secret, group_pk=group.pk, role=role))
    return group


def home_group() -> Group:
    """The household's group, made when first asked for."""
    with writing():
        lock_store(db.session.connection())
        group = db.session.scalar(select(Group).where(Group.id == home_group_id()))
        if group is None:
            group = create_group()
            db.session.merge(Setting(name=_HOME_GROUP, value=group.id))
    return group


def home_group_id() -> str | None:
    return db.session.scalar(select(Setting.value).where(Setting.name == _HOME_GROUP))


def group_keys(group_pk: int) -> dict[Role, AccessKey]:
    keys = db.session.scalars(
        select(AccessKey).where(AccessKey.group_pk == group_pk, AccessKey.series.is_(None))
    )
    return {key.role: key for key in keys}


def replace_keys(group_pk: int, *, keep_owner: bool = False) -> dict[Role, AccessKey]:
    """Lock out the group's keys, its tables' too, and return the new ones."""
    roles = [role for role in ROLES if not (keep_owner and role == "owner")]
    with writing():
        lock_group(group_pk)
        db.session.execute(delete(AccessKey).where(AccessKey.group_pk == group_pk, AccessKey.role.in_(roles)))
        db.session.add_all(AccessKey(secret=new_secret(), group_pk=group_pk, role=role) for role in roles)
        return group_keys(group_pk)


def replace_seen_keys(group_pk: int, seen: str, owner_secret: str | None = None) -> bool:
    """Replace the invitations, and the owner's key too if given its successor.

    `seen` marks the strongest of them. If that one has been replaced already, nothing is, and this is False.
    """
    with writing():
        lock_group(group_pk)
        if mark_of(group_keys(group_pk)["owner" if owner_secret else "scorer"].secret) != seen:
            return False
        keys = replace_keys(group_pk, keep_owner=not owner_secret)
        if owner_secret:
            keys["owner"].secret = owner_secret
    return True


def group_exists(group_id: str) -> bool:
    return db.session.scalar(select(Group.pk).where(Group.id == group_id)) is not None


def delete_group(group_pk: int) -> None:
    """Its keys, players, presets and matches go with it."""
    with writing():
        db.session.execute(delete(Group).where(Group.pk == group_pk))


def series_key(match: Match, role: Role) -> AccessKey:
    """The key to this match and its rematches, made when first asked for."""
    of_series = (
        AccessKey.group_pk == match.group_pk,
        AccessKey.series == match.series,
        AccessKey.first_leg == match.leg,
    )
    existing = select(AccessKey).where(*of_series, AccessKey.role == role)
    if key := db.session.scalar(existing):
        return key
    with writing():
        lock_group(match.group_pk)
        key = db.session.scalar(existing) or AccessKey(
            secret=new_secret(), group_pk=match.group_pk, role=role, series=match.series, first_leg=match.leg
        )
        db.session.add(key)
    return key


def drop_series_keys(match: Match, seen: str) -> bool:
    """Lock out every key to this table, whichever of its matches it was made for.

    `seen` marks one of them. If that one has gone already, the others are newer and stay, and this is False.
    """
    of_series = (AccessKey.group_pk == match.group_pk, AccessKey.series == match.series)
    with writing():
        lock_group(match.group_pk)
        if seen not in map(mark_of, db.session.scalars(select(AccessKey.secret).where(*of_series)).all()):
            return False
        db.session.execute(delete(AccessKey).where(*of_series))
    return True


def key_opens_match() -> ColumnElement[bool]:
    """The one statement of which matches a key opens, as a join between the two tables."""
    in_its_series = and_(AccessKey.series == Match.series, AccessKey.first_leg <= Match.leg)
    in_its_evening = AccessKey.tournament_pk == Match.tournament_pk
    in_reach = or_(AccessKey.series.is_(None), in_its_series, in_its_evening)
    return and_(AccessKey.group_pk == Match.group_pk, in_reach)
