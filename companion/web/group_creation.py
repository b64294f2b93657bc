"""A visitor makes a new group."""

from sqlalchemy.exc import IntegrityError

from companion.matches.groups import create_group
from companion.store.database import db
from companion.store.models import AccessKey, Group
from companion.web.access import require_new_group
from companion.web.cookies import secret_from


def create_visitors_group(nonce: str | None = None) -> Group:
    """A form sent twice with one `nonce` gets one group, even if the first answer's cookie was lost."""
    require_new_group()
    if not nonce:
        return create_group()
    secret = secret_from(f"owner {nonce}")
    try:
        return create_group(secret)
    except IntegrityError:
        return db.session.get_one(Group, db.session.get_one(AccessKey, secret).group_pk)
