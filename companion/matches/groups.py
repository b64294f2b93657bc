"""Groups and their keys."""

import secrets

from sqlalchemy import ColumnElement, and_, or_, select

from companion.store.database import db, writing
from companion.store.models import ROLES, Group, Key, Match, Role, Setting

KEY_BYTES = 16


def new_secret() -> str:
    return secrets.token_hex(KEY_BYTES)


def create_group(owner_secret: str | None = None) -> Group:
    with writing():
        group = Group()
        db.session.add(group)
        db.session.flush()
        for role in ROLES:
            secret = owner_secret if role == "owner" and owner_secret else new_secret()
            db.session.add(Key(secret=secret, group_pk=group.pk, role=role))
    return group


def home_group() -> Group:
    """The household's group, made when first asked for."""
    with writing():
        setting = db.session.get(Setting, "home_group")
        group = db.session.scalar(select(Group).where(Group.id == setting.value)) if setting else None
        if group is None:
            group = create_group()
            db.session.merge(Setting(name="home_group", value=group.id))
    return group


def group_keys(group_pk: int) -> dict[Role, Key]:
    keys = db.session.scalars(select(Key).where(Key.group_pk == group_pk, Key.series.is_(None)))
    return {key.role: key for key in keys}


def key_reaches_match() -> ColumnElement[bool]:
    """The one statement of which matches a key opens, as a join between the two tables."""
    at_its_table = and_(Key.series == Match.series, Key.first_leg <= Match.leg)
    return and_(Key.group_pk == Match.group_pk, or_(Key.series.is_(None), at_its_table))
