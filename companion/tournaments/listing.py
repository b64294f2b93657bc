"""Finding a group's evenings, the newest first."""

from sqlalchemy import Select, select, tuple_

from companion.matches.refusals import Unknown
from companion.rules.faults import fault
from companion.store.database import db
from companion.store.models import Tournament


def evenings_of(group_pk: int | None, *, binned: bool = False) -> Select[Tournament]:
    in_bin = Tournament.binned_at.is_not(None) if binned else Tournament.binned_at.is_(None)
    own = select(Tournament).where(Tournament.group_pk == group_pk, in_bin)
    return own.order_by(Tournament.started_at.desc(), Tournament.pk.desc())


def page_of_evenings(group_pk: int, after: str | None, size: int) -> tuple[list[Tournament], str | None]:
    """Those that follow the one with the id `after`, and where the next page starts if there is one."""
    query = evenings_of(group_pk)
    if after is not None:
        last = db.session.scalar(select(Tournament).filter_by(group_pk=group_pk, id=after))
        if last is None:
            raise Unknown(fault("no_such_evening", "after"))
        query = query.where(tuple_(Tournament.started_at, Tournament.pk) < (last.started_at, last.pk))
    found = list(db.session.scalars(query.limit(size + 1)))
    return found[:size], found[size - 1].id if len(found) > size else None
