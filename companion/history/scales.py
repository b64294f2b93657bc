"""Which matches can be compared. Each has statistics of its own, so that no figure mixes scales."""

from collections import Counter

from sqlalchemy import ColumnElement, and_, case, func, select

from companion.history.figures import GameFigures, Scale
from companion.rules.scorer import GAMES
from companion.store.database import db
from companion.store.models import Match, Player, Seat


def all_scales() -> list[Scale]:
    return [scale for game in GAMES for scale in GameFigures.of(game).scales or [Scale(game, game)]]


def on_scale(scale: Scale) -> ColumnElement[bool]:
    of_game = Match.game == scale.game
    preset = func.coalesce(Match.rules["preset"].as_string(), "rulebook")
    return and_(of_game, preset == scale.preset) if scale.preset else of_game


def kept_by(group_pk: int, player: Player | None = None) -> list[ColumnElement[bool]]:
    """The group's matches outside the bin, or those of them that this player sat in."""
    conditions = [Match.group_pk == group_pk, Match.binned_at.is_(None)]
    if player:
        conditions.append(Match.pk.in_(select(Seat.match_pk).where(Seat.player_pk == player.pk)))
    return conditions


def scales_played(group_pk: int, player: Player | None = None) -> list[Scale]:
    """The most played first."""
    scales = all_scales()
    name = case(*((on_scale(scale), scale.name) for scale in scales))
    counts = Counter(db.session.scalars(select(name).where(*kept_by(group_pk, player))))
    return sorted((scale for scale in scales if counts[scale.name]), key=lambda s: -counts[s.name])
