"""What can be wrong with input, as data. `companion.words` turns it into sentences."""

import dataclasses
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True)
class Fault:
    """A code, the dotted path of the field at fault, and the figures that the sentence needs."""

    code: str
    field: str = ""
    values: dict[str, int | str] = dataclasses.field(default_factory=dict)

    def under(self, path: str) -> "Fault":
        """The same fault, seen from the object that holds it at `path`."""
        return replace(self, field=".".join(part for part in (path, self.field) if part))


def fault(code: str, field: str = "", /, **values: int | str) -> Fault:
    return Fault(code, field, values)


class Refused(ValueError):
    """Input that is not accepted, with every fault found in it."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def under(self, path: str) -> Self:
        return type(self)(*(each.under(path) for each in self.faults))

    @classmethod
    def if_any(cls, faults: Iterable[Fault]) -> None:
        if found := tuple(faults):
            raise cls(*found)


class Malformed(Refused):
    """It can't be read: a wrong type, an unknown name, a card of another game."""


class Impossible(Refused):
    """It can be read, but can't have happened at the table."""


@contextmanager
def under(path: str) -> Iterator[None]:
    """What is refused inside is seen from the object that holds it at `path`."""
    try:
        yield
    except Refused as refusal:
        raise refusal.under(path) from None
