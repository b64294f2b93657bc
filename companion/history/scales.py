"""Which matches can be compared. Each has statistics of its own, so that no figure mixes scales."""

from collections import Counter
from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, case, func, select

from companion.store.database import db
from companion.store.models import Match, Player, Seat


class Scale(NamedTuple):
    name: str
    game: str
    preset: str | None = None
    bid_band: int = 0
    """How wide a range of bids is counted together."""


# Cutthroat scores in tens too, but one hand of 15 cards melds and bids unlike a pair.
SCALES = {
    scale.name: scale
    for scale in (
        Scale("burraco", "burraco"),
        Scale("pinochle", "pinochle", "rulebook", bid_band=50),
        Scale("small", "pinochle", "small", bid_band=5),
        Scale("cutthroat", "pinochle", "cutthroat", bid_band=50),
        Scale("double_deck", "pinochle", "double_deck", bid_band=10),
    )
}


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
    name = case(*((on_scale(scale), scale.name) for scale in SCALES.values()))
    counts = Counter(db.session.scalars(select(name).where(*kept_by(group_pk, player))))
    return sorted((scale for scale in SCALES.values() if counts[scale.name]), key=lambda s: -counts[s.name])
