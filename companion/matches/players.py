"""Recognising players by name, and seating them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import permutations, product
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator
from sqlalchemy import ColumnElement, delete, exists, select

from companion.rules import Table
from companion.rules.reading import Json, one_line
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

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ´`", "'"))
# The letters that Unicode doesn't take apart into a plain letter and a mark.
_PLAIN = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "ı": "i"})
# In shorter names, one letter makes another person: Ada and Ida.
_SHORTEST_WITH_A_SLIP = 4


def folded(name: str) -> str:
    """Names that fold alike are one name."""
    return unicodedata.normalize("NFKC", " ".join(name.translate(_APOSTROPHES).split())).casefold()


def plain(text: str) -> str:
    """Without case or accents."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def known_names(group_pk: int) -> list[str]:
    names = select(Player.name).where(Player.group_pk == group_pk)
    return list(db.session.scalars(names.order_by(Player.pk)))


def near_twins(names: Iterable[str], known: Iterable[str]) -> dict[str, str]:
    """For each of these names that is new but looks like a slip for a known one, that one: Monti for Monty.

    Of several that are as near, the first in `known` is given.
    """
    known = list(known)
    taken = set(map(folded, known))
    new = [name for name in names if name and folded(name) not in taken]
    by_likeness: dict[str, str] = {}
    for name in known if new else ():
        for likeness in _likenesses(name):
            by_likeness.setdefault(likeness, name)
    found = {name: [by_likeness[each] for each in _likenesses(name) if each in by_likeness] for name in new}
    return {name: twins[0] for name, twins in found.items() if twins}


def _likenesses(name: str) -> Iterator[str]:
    """What a name shares with those that are one slip away, the nearest first."""
    words = re.findall(r"[^\W_]+", plain(folded(name).replace("'", "")))
    # A number or a last initial is there to tell two people apart.
    marks = [word for place, word in enumerate(words) if word.isdigit() or (place and len(word) == 1)]
    letters = "".join(word for word in words if word not in marks)
    if not letters:
        return
    forms = [letters, "=" + re.sub(r"(\D)\1+", r"\1", letters)]
    if len(letters) >= _SHORTEST_WITH_A_SLIP:
        cuts = [(letters[:at], letters[at:]) for at in range(len(letters) + 1)]
        forms += [f"{head}?{tail[1:]}" for head, tail in cuts if tail and not tail[0].isdigit()]
        forms += [f"{head}?{tail}" for head, tail in cuts]
        forms += [f"{head}<{''.join(sorted(tail[:2]))}{tail[2:]}" for head, tail in cuts[:-2]]
    yield from (" ".join([form, *marks]) for form in forms)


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
    former = _former_players(match)
    db.session.add(match)
    db.session.flush()
    db.session.execute(delete(Seat).where(Seat.match_pk == match.pk))
    db.session.add_all(Seat(match_pk=match.pk, **each) for each in seat_rows(seating, former))


def seat_rows(seating: Seating, former: list[Player | None]) -> list[Json]:
    table = Table.of(seating)
    in_order = [seating[side][place] for side, place in map(table.place, range(table.seats))] + former
    return [{"seat": number, "player_pk": player.pk} for number, player in enumerate(in_order) if player]


def replaced_as(replaced: list[Json] | None, former: list[Player | None]) -> list[Json] | None:
    """A match's `replaced`, with these players' names and ids."""
    return [
        entry | {"name": player.name if player else "", "player": player.id if player else None}
        for entry, player in zip(replaced or (), former, strict=True)
    ] or None


def _former_players(match: Match) -> list[Player | None]:
    """One whom Undo brings back may have been merged away since, and is then found by name."""
    if not match.replaced:
        return []
    [by_id] = seated_players(match, [[entry["player"] for entry in match.replaced]])
    former = [
        player or recognise(match.group_pk, [[entry["name"]]])[0][0]
        for player, entry in zip(by_id, match.replaced, strict=True)
    ]
    match.replaced = replaced_as(match.replaced, former)
    return former


def same_sides(match: Match) -> list[ColumnElement[bool]]:
    """For a query on `Match`: this game between these sides, whoever sits where. All must be named."""
    orders = (product(*map(permutations, sides)) for sides in permutations(match.players))
    seatings = [[list(side) for side in seating] for order in orders for seating in order]
    of_game = [Match.group_pk == match.group_pk, Match.game == match.game]
    return [*of_game, Match.players.in_(seatings), Match.binned_at.is_(None)]


def forget_unseated(players: Iterable[Player]) -> None:
    """Drop those of these players who sit in no match, such as a name that was misspelt."""
    unseated = ~exists().where(Seat.player_pk == Player.pk)
    db.session.execute(delete(Player).where(Player.pk.in_([player.pk for player in players]), unseated))
