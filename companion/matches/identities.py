"""Putting right who is who: renaming a player, merging two, and telling namesakes apart."""

from collections.abc import Collection, Sequence

from sqlalchemy import select, update

from companion.matches.editing import lock_group
from companion.matches.players import Name, folded, forget_unseated, new_player
from companion.matches.refusals import Conflict, Unknown
from companion.rules.faults import Impossible, Malformed, fault
from companion.rules.reading import Json, Shape, read
from companion.store.database import db, writing
from companion.store.models import Match, Player, Seat, Tournament

MATCHES_AT_ONCE = 500


class Named(Shape):
    name: Name


def find_player(group_pk: int, player_id: str) -> Player:
    query = select(Player).where(Player.group_pk == group_pk, Player.id == player_id)
    player = db.session.scalar(query.execution_options(populate_existing=True))
    if player is None:
        raise Unknown(fault("no_such_member"))
    return player


def rename_player(group_pk: int, player_id: str, typed: str) -> None:
    """In every match. Another player's name is refused, since a new match couldn't tell the two apart."""
    name = _read_name(typed)
    with writing():
        lock_group(group_pk)
        player = find_player(group_pk, player_id)
        if name == player.name:
            return
        if folded(name) != player.folded and (other := _called(group_pk, name)):
            raise Conflict(fault("name_taken", "name", name=other.name))
        _rename_entrants(_matches_of(player), player, name)
        player.name, player.folded = name, folded(name)
        _hand_over(_matches_of(player), player, player)


def merge_players(group_pk: int, player_id: str, into_id: str) -> None:
    """Give all of a player's matches to another, who was the same person all along."""
    with writing():
        lock_group(group_pk)
        _move(find_player(group_pk, player_id), find_player(group_pk, into_id))


def split_player(group_pk: int, player_id: str, match_ids: Collection[str], typed: str) -> Player:
    """Give these matches of a player to the one with this name, who is new unless the group has one."""
    name = _read_name(typed)
    if not match_ids:
        raise Malformed(fault("no_matches_chosen", "chosen"))
    with writing():
        lock_group(group_pk)
        other = _called(group_pk, name)
        if other and _are_handed_over(match_ids, player_id, other):
            return other
        player = find_player(group_pk, player_id)
        if folded(name) == player.folded:
            raise Impossible(fault("name_must_differ", "name"))
        if not _matches_of(player, match_ids):
            raise Conflict(fault("matches_moved_meanwhile", "chosen"))
        other = other or new_player(group_pk, name)
        db.session.flush()
        _move(player, other, match_ids)
    return other


def _are_handed_over(match_ids: Collection[str], player_id: str, other: Player) -> bool:
    """Then the form was sent before. The player is forgotten by now, if those were their only matches."""
    own = select(Match.players).where(Match.group_pk == other.group_pk, Match.id.in_(match_ids))
    sitters = [{id for side in players for id in side} for players in db.session.scalars(own)]
    return bool(sitters) and all(other.id in ids and player_id not in ids for ids in sitters)


def _read_name(typed: str) -> str:
    if name := read(Named, {"name": typed}).name:
        return name
    raise Malformed(fault("name_missing", "name"))


def _called(group_pk: int, name: str) -> Player | None:
    namesakes = select(Player).where(Player.group_pk == group_pk, Player.folded == folded(name))
    return db.session.scalar(namesakes.order_by(Player.pk).limit(1))


def _matches_of(player: Player, ids: Collection[str] | None = None) -> Sequence[int]:
    """Their row numbers, those in the bin included."""
    query = select(Seat.match_pk).where(Seat.player_pk == player.pk).distinct().order_by(Seat.match_pk)
    if ids is not None:
        query = query.join(Match).where(Match.id.in_(ids))
    return db.session.scalars(query).all()


def _move(player: Player, other: Player, match_ids: Collection[str] | None = None) -> None:
    if player is other:
        raise Impossible(fault("merge_with_self", "into"))
    match_pks = _matches_of(player, match_ids)
    if set(match_pks) & set(_matches_of(other)):
        raise Impossible(fault("sat_together", "into", one=player.name, other=other.name))
    _rename_entrants(match_pks, player, other.name)
    _hand_over(match_pks, player, other)
    forget_unseated([player])


def _rename_entrants(match_pks: Sequence[int], player: Player, name: str) -> None:
    """In the evenings where these are all of the player's tables. One evening can't have a name twice."""
    tables = select(Match.pk, Match.tournament_pk).join(Seat).where(Seat.player_pk == player.pk)
    moved, seated = set(match_pks), db.session.execute(tables).all()
    evenings = {evening for _, evening in seated if evening}
    if moved >= {match for match, _ in seated} and _called(player.group_pk, player.name) is player:
        # An entrant who has not sat yet is known by name alone.
        entrants = select(Tournament.pk, Tournament.entrants).where(Tournament.group_pk == player.group_pk)
        evenings |= {pk for pk, each in db.session.execute(entrants) if player.folded in _entered(each)}
    for pk in evenings - {evening for match, evening in seated if match not in moved}:
        tournament = db.session.get_one(Tournament, pk, populate_existing=True)
        entered = _entered(tournament.entrants)
        if player.folded in entered and folded(name) in entered - {player.folded}:
            raise Impossible(fault("sat_together", "into", one=player.name, other=name))
        tournament.entrants = [
            entrant
            | {"names": [name if folded(each) == player.folded else each for each in entrant["names"]]}
            for entrant in tournament.entrants
        ]
        tournament.version += 1


def _entered(entrants: list[Json]) -> set[str]:
    return {folded(name) for entrant in entrants for name in entrant["names"]}


def _hand_over(match_pks: Sequence[int], player: Player, successor: Player) -> None:
    """Only the names are read and written, since every other table waits for this.

    `changed_at` stays: a new name is no play, and an old match must not come up as the one going on.
    """
    db.session.flush()
    for first in range(0, len(match_pks), MATCHES_AT_ONCE):
        pks = match_pks[first : first + MATCHES_AT_ONCE]
        held = select(Match.pk, Match.version, Match.sides, Match.players, Match.replaced)
        held = held.where(Match.pk.in_(pks)).order_by(Match.pk).with_for_update()
        changes = []
        for pk, version, sides, players, replaced in db.session.execute(held):
            for former in replaced or ():
                if former["player"] == player.id:
                    former.update(name=successor.name, player=successor.id)
            for names, ids in zip(sides, players, strict=True):
                if player.id in ids:
                    place = ids.index(player.id)
                    names[place], ids[place] = successor.name, successor.id
            seated = {"sides": sides, "players": players, "replaced": replaced}
            changes.append({"pk": pk, "version": version + 1, **seated})
        db.session.execute(update(Match), changes)
        if successor is not player:
            seats = update(Seat).where(Seat.player_pk == player.pk, Seat.match_pk.in_(pks))
            db.session.execute(seats.values(player_pk=successor.pk))
