"""Whether an evening has news, in one query that skips the ORM."""

from typing import Any

from sqlalchemy import ColumnElement, Select, Text, cast, func, select

from companion.store.models import AccessKey, Match, Tournament
from companion.web.access import TOURNAMENT_ASKED_FOR, asking_for
from companion.web.unchanged import Grounds


def _changes(*only: ColumnElement[bool]) -> Select[*tuple[Any, ...]]:
    own = (Match.tournament_pk == Tournament.pk, *only)
    tables = [select(each).where(*own) for each in (func.sum(Match.version), func.max(Match.changed_at))]
    times = (Tournament.changed_at, Tournament.binned_at, *(each.scalar_subquery() for each in tables))
    found = select(AccessKey.secret, Tournament.pk, Tournament.version, *(cast(each, Text) for each in times))
    return found.join_from(Tournament, AccessKey, TOURNAMENT_ASKED_FOR).order_by(AccessKey.secret)


_EVERY_HAND, _RESULTS = _changes(), _changes(Match.state != "running")


def position_of(tournament_id: str, *, with_hands: bool) -> Grounds:
    """A row for each key held. The rest of it changes with the evening and its results."""
    return Grounds.ask(_EVERY_HAND if with_hands else _RESULTS, asking_for(tournament_id))
