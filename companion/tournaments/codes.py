"""An evening's codes. Each watches all of it, and a table's or an entrant's also scores there."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, cast

from sqlalchemy import delete, select

from companion.matches.editing import lock_group
from companion.matches.groups import mark_of, new_secret
from companion.matches.refusals import Unknown
from companion.rules.faults import fault
from companion.store.database import db, writing
from companion.store.models import AccessKey, Tournament

Kind = Literal["evening", "table", "entrant"]


class Holder(NamedTuple):
    """Whose code it is. A table's stays with the table's number from round to round."""

    kind: Kind
    number: int = 0

    @classmethod
    def of(cls, series: str) -> "Holder":
        _, kind, number = series.split("/")
        return cls(cast(Kind, kind), int(number))

    def series(self, tournament: Tournament) -> str:
        """No match's series can have a slash."""
        return f"{tournament.pk}/{self.kind}/{self.number}"


EVERYONE = Holder("evening")


def codes_for(tournament: Tournament, holders: Sequence[Holder]) -> list[AccessKey]:
    """Made when first asked for."""
    wanted = [holder.series(tournament) for holder in holders]
    own = select(AccessKey).where(AccessKey.group_pk == tournament.group_pk, AccessKey.series.in_(wanted))
    keys = {key.series: key for key in db.session.scalars(own)}
    if len(keys) < len(wanted):
        with writing():
            lock_group(tournament.group_pk)
            keys = {key.series: key for key in db.session.scalars(own)}
            for holder, series in zip(holders, wanted, strict=True):
                if series not in keys:
                    keys[series] = AccessKey(
                        secret=new_secret(),
                        group_pk=tournament.group_pk,
                        role="viewer" if holder == EVERYONE else "scorer",
                        series=series,
                        tournament_pk=tournament.pk,
                    )
                    db.session.add(keys[series])
    return [keys[series] for series in wanted]


def code_for(tournament: Tournament, holder: Holder) -> AccessKey:
    return codes_for(tournament, [holder])[0]


def evening_behind(key: AccessKey) -> Tournament:
    tournament = db.session.get(Tournament, key.tournament_pk)
    if tournament is None or tournament.binned_at:
        raise Unknown(fault("no_such_evening"))
    return tournament


def replace_code(tournament: Tournament, holder: Holder, seen: str) -> None:
    """`seen` marks the code that the page showed. If that one has gone already, its successor stays."""
    with writing():
        lock_group(tournament.group_pk)
        if mark_of(secret := code_for(tournament, holder).secret) == seen:
            db.session.execute(delete(AccessKey).where(AccessKey.secret == secret))
            code_for(tournament, holder)
