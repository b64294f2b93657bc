"""Which matches can be compared. Each has statistics of its own, so that no figure mixes scales."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import ColumnElement, Select, and_, case, func, select

from companion.history.figures import GameFigures, Scale
from companion.rules.scorer import GAMES
from companion.store.database import db
from companion.store.models import Match, Player, Seat

Query: TypeAlias = "Select[*tuple[Any, ...]]"


class Period(NamedTuple):
    since: datetime
    before: datetime


def all_scales() -> list[Scale]:
    return [scale for game in GAMES for scale in GameFigures.of(game).scales or [Scale(game, game)]]


def on_scale(scale: Scale) -> ColumnElement[bool]:
    of_game = Match.game == scale.game
    preset = func.coalesce(Match.rules["preset"].as_string(), "rulebook")
    return and_(of_game, preset == scale.preset) if scale.preset else of_game


def kept_by(
    group_pk: int, player: Player | None = None, period: Period | None = None
) -> list[ColumnElement[bool]]:
    """The group's matches outside the bin, or those of them that this player sat in.

    A match with no date is in no period.
    """
    conditions = [Match.group_pk == group_pk, Match.binned_at.is_(None)]
    if period:
        conditions += [
            Match.started_at >= period.since,
            Match.started_at < period.before,
            Match.dated.is_(True),
        ]
    if player:
        conditions.append(Match.pk.in_(select(Seat.match_pk).where(Seat.player_pk == player.pk)))
    return conditions


def in_order(query: Query, at_once: int, newest_first: bool = False) -> Iterator[Any]:
    """The rows of a query on `Match`, read only as they are taken. Matches with no date are the oldest."""
    order = [column.desc() if newest_first else column for column in (Match.started_at, Match.pk)]
    for dated in (True, False) if newest_first else (False, True):
        part = query.where(Match.dated.is_(dated)).order_by(*order)
        with db.session.execute(part.execution_options(yield_per=at_once)) as rows:
            yield from rows


def first_played(group_pk: int) -> datetime | None:
    dated = select(Match.started_at).where(*kept_by(group_pk), Match.dated)
    return db.session.scalar(dated.order_by(Match.started_at).limit(1))


def scale_of(match: Match) -> Scale:
    preset = match.rules.get("preset", "rulebook")
    return next(each for each in all_scales() if each.game == match.game and each.preset in (None, preset))


def scales_played(group_pk: int, player: Player | None = None) -> list[Scale]:
    """The most played first."""
    scales = all_scales()
    name = case(*((on_scale(scale), scale.name) for scale in scales))
    counts = Counter(db.session.scalars(select(name).where(*kept_by(group_pk, player))))
    return sorted((scale for scale in scales if counts[scale.name]), key=lambda s: -counts[s.name])
