"""Who the people in a file are, among a group's players."""

from collections import Counter, defaultdict

from sqlalchemy import select

from companion.matches.players import Seating, folded, new_player
from companion.rules.faults import Malformed, fault
from companion.rules.reading import Json
from companion.store.database import db
from companion.store.models import Player
from companion.transfer.limits import MOST_PLAYERS
from companion.transfer.report import Report

Names = list[list[str]]
Ids = list[list[str | None]]


def everyone(row: Json) -> tuple[Names, Ids]:
    """A match's names and ids, with those who were replaced as one more side."""
    former = row["replaced"] or ()
    names, ids = [each["name"] for each in former], [each["player"] for each in former]
    return [*row["sides"], names], [*row["players"], ids]


class Roster:
    """A player is known by id, or else by a name that only one has. Two Marias stay two."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._listed: dict[str, str] = {}
        self._seated: dict[str, str] = {}
        self._needed: set[str] = set()
        self._by_id: dict[str, Player] = {}
        self._by_name: defaultdict[str, list[Player]] = defaultdict(list)
        self._told: set[str] = set()
        self.added: list[Player] = []

    def enlist(self, id: str, name: str) -> None:
        if id in self._listed:
            raise Malformed(fault("given_twice", "id", name=id))
        if len(self._listed) == MOST_PLAYERS:
            raise Malformed(fault("too_many_items", most=MOST_PLAYERS))
        self._listed[id] = name

    def note(self, sides: Names, players: Ids, is_new: bool) -> None:
        for names, ids in zip(sides, players, strict=True):
            for name, id in zip(names, ids, strict=True):
                if id and name:
                    self._seated.setdefault(id, name)
                    if is_new:
                        self._needed.add(id)

    def join(self, group_pk: int) -> None:
        """Inside `writing`, once the whole file is read: find or add each player that has an id."""
        self._group_pk = group_pk
        for player in db.session.scalars(
            select(Player).where(Player.group_pk == group_pk).order_by(Player.pk)
        ):
            self._by_id[player.id] = player
            self._by_name[player.folded].append(player)
        names = self._listed | {id: name for id, name in self._seated.items() if id not in self._listed}
        namesakes = Counter(map(folded, names.values()))
        for id, name in names.items():
            # Someone who sits only in matches that are here already may have been merged since.
            if id not in self._by_id and (id in self._needed or id not in self._seated):
                here = self._by_name[folded(name)]
                is_known = namesakes[folded(name)] == len(here) == 1 and here[0].id not in names
                self._by_id[id] = here[0] if is_known else self._add(name, id)

    def seating(self, sides: Names, players: Ids) -> Seating:
        seats = [list(zip(*side, strict=True)) for side in zip(sides, players, strict=True)]
        known = [[self._with_id(id, name) for name, id in side] for side in seats]
        taken = {player for side in known for player in side if player}
        return [
            [player or self._with_name(name, taken) for player, name in zip(*side, strict=True)]
            for side in zip(known, sides, strict=True)
        ]

    def _with_id(self, id: str | None, name: str) -> Player | None:
        if not id or not name:
            return None
        # In a spreadsheet, another name over the same id means that someone else played.
        if id not in self._listed and folded(self._seated[id]) != folded(name):
            self._tell("id_has_two_names", name, other=self._seated[id])
            return None
        player = self._by_id[id]
        if player.folded != folded(name):
            self._tell("player_renamed", name, other=player.name)
        return player

    def _with_name(self, name: str, taken: set[Player]) -> Player | None:
        if not name:
            return None
        free = [player for player in self._by_name[folded(name)] if player not in taken]
        if len(free) > 1:
            self._tell("several_namesakes", name)
        player = free[0] if free else self._add(name)
        taken.add(player)
        return player

    def _add(self, name: str, id: str | None = None) -> Player:
        player = new_player(self._group_pk, name, id)
        self.added.append(player)
        self._by_name[player.folded].append(player)
        return player

    def _tell(self, code: str, name: str, **more: str) -> None:
        if name not in self._told:
            self._told.add(name)
            self._report.warn(fault(code, name=name, **more))
