"""What the house rules of both games have in common."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, ClassVar, Self

from pydantic import Field

from companion.rules.faults import Fault, Impossible, Malformed, fault
from companion.rules.reading import Json, Positive, Shape, read
from companion.rules.table import Table

MOST_HANDS = 500


class Settings(Shape):
    """A match's rules. A default never changes, since a key missing from stored rules means it."""

    PRESETS: ClassVar[Mapping[str, Json]]
    FIXED: ClassVar[tuple[str, ...]]
    """The keys that can't change in mid-match."""

    preset: str = "rulebook"
    target: Positive
    hands: Annotated[int, Field(ge=1, le=MOST_HANDS)] | None = None

    @classmethod
    def of(cls, given: object = None, table: Table | None = None) -> Self:
        """The preset that `given` names with its other keys on top, checked against any table."""
        given = {} if given is None else given
        if not isinstance(given, dict):
            raise Malformed(fault("not_object"))
        rules = read(cls, _merged(cls._table_defaults(table), cls._preset(given), given))
        Impossible.if_any([*rules._contradictions(), *(rules._misfits(table) if table else ())])
        return rules

    def changed(self, changes: Json, table: Table) -> Self:
        """These rules with some keys changed in mid-match."""
        kept = self.model_dump()
        if changes.get("preset", self.preset) != self.preset:
            if "preset" in self.FIXED:
                raise Impossible(fault("rule_is_fixed", "preset"))
            replaced = self.PRESETS[self.preset] | self._preset(changes)
            kept = {key: value for key, value in kept.items() if key not in replaced}
        rules = self.of(_merged(kept, changes), table)
        moved = [key for key in self.FIXED if getattr(rules, key) != getattr(self, key)]
        Impossible.if_any(fault("rule_is_fixed", key) for key in moved)
        return rules

    def victory_points(self, totals: list[int]) -> list[int] | None:
        """What a finished club round is worth to each side, in a game that has such rounds."""
        return None

    def is_unlikely_round(self, total: int) -> bool:
        """Over half the target in every hand of a club round, as when a digit has slipped in."""
        return abs(total) > self.target * max(self.hands or 0, 2) / 2

    def club_terms(self) -> Json:
        """Where a club evening with these rules departs from the defaults of `Terms`."""
        if self.hands is None:
            raise Impossible(fault("round_length", "hands", least=1, most=MOST_HANDS))
        return {}

    def winners(self, at_target: list[int], bidder: int | None, made: bool) -> list[int]:
        """Which of the sides at the target may win; the highest of them does."""
        return at_target

    @classmethod
    def _preset(cls, given: Json) -> Json:
        name = given.get("preset", "rulebook")
        if not isinstance(name, str) or name not in cls.PRESETS:
            raise Malformed(fault("not_a_choice", "preset", choices=", ".join(cls.PRESETS)))
        return cls.PRESETS[name]

    @classmethod
    def _table_defaults(cls, table: Table | None) -> Json:
        return {}

    def _contradictions(self) -> Iterator[Fault]:
        yield from ()

    def _misfits(self, table: Table) -> Iterator[Fault]:
        yield from ()


def nested(pairs: Iterable[tuple[str, object]]) -> Json:
    """Rules from single keys, among which a table's row is dotted: "meld_values.run"."""
    layers = []
    for key, value in pairs:
        table, dot, row = key.partition(".")
        layers.append({table: {row: value} if dot else value})
    return _merged(*layers)


def dotted(rules: Json) -> Json:
    """The reverse of `nested`, with the tables' rows last."""
    tables = {key: value for key, value in rules.items() if isinstance(value, dict)}
    rows = {f"{key}.{row}": value for key, table in tables.items() for row, value in table.items()}
    return {key: value for key, value in rules.items() if key not in tables} | rows


def _merged(*layers: Json) -> Json:
    """Later keys win; tables of values, such as the melds', merge row by row."""
    merged: Json = {}
    for layer in layers:
        for key, value in layer.items():
            below = merged.get(key)
            merged[key] = below | value if isinstance(below, dict) and isinstance(value, dict) else value
    return merged
