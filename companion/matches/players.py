"""Recognising players by name, and seating them."""

import unicodedata
from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator
from sqlalchemy import delete, exists, select

from companion.rules.reading import one_line
from companion.store.database import db
from companion.store.models import Match, Player, Seat, new_id

LONGEST_NAME = 40

Name = Annotated[
    str,
    BeforeValidator(lambda name: "" if name is None else name, json_schema_input_type=str | None),
    AfterValidator(one_line(LONGEST_NAME)),
]
"""Empty for an unnamed seat."""

Seating = list[list[Player | None]]


def folded(name: str) -> str:
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def new_player(group_pk: int, name: str, id: str | None = None) -> Player:
    player = Player(group_pk=group_pk, id=id or new_id(), name=name, folded=folded(name))
    db.session.add(player)
    return player


def seated_players(match: Match, seats: list[list[str | None]] | None = None) -> Seating:
    """`seats` gives other players' ids than those of today."""
    seats = seats or match.players
    ids = [id for side in seats for id in side if id]
    found = db.session.scalars(select(Player).where(Player.group_pk == match.group_pk, Player.id.in_(ids)))
    by_id = {player.id: player for player in found}
    return [[by_id.get(id or "") for id in side] for side in seats]


def recognise(group_pk: int, sides: list[list[str]], preferred: Seating | None = None) -> Seating:
    """The players with these names, new ones included. Of namesakes, those in `preferred` come first.

    Two seats with one name are two people.
    """
    names = {folded(name) for side in sides for name in side}
    known = select(Player).where(Player.group_pk == group_pk, Player.folded.in_(names)).order_by(Player.pk)
    first = [player for side in preferred or () for player in side if player]
    free = list(dict.fromkeys([*first, *db.session.scalars(known)]))

    def take(name: str) -> Player:
        player = next((player for player in free if player.folded == folded(name)), None)
        if player is None:
            return new_player(group_pk, name)
        free.remove(player)
        return player

    return [[take(name) if name else None for name in side] for side in sides]


def seat(match: Match, seating: Seating) -> None:
    """Put players in a match's seats. The match is added to the store if it is new."""
    match.sides = [[player.name if player else "" for player in side] for side in seating]
    match.players = [[player.id if player else None for player in side] for side in seating]
    db.session.add(match)
    db.session.flush()
    db.session.execute(delete(Seat).where(Seat.match_pk == match.pk))
    db.session.add_all(
        Seat(match_pk=match.pk, seat=match.table.seat(side, place), player_pk=player.pk)
        for side, players in enumerate(seating)
        for place, player in enumerate(players)
        if player
    )


def forget_unseated(players: Iterable[Player]) -> None:
    """Drop those of these players who sit in no match, such as a name that was misspelt."""
    unseated = ~exists().where(Seat.player_pk == Player.pk)
    db.session.execute(delete(Player).where(Player.pk.in_([player.pk for player in players]), unseated))
