"""What goes into an import from each kind of file, and what its user is told."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from companion.rules.faults import Fault, Refused, fault

MOST_WARNINGS = 30


class Unimportable(Refused):
    """Its faults read as one message: the place in the file, then the cause."""


class Incoming(NamedTuple):
    """A match in the form of the JSON export, not yet read."""

    document: object
    place: Callable[[str], Fault]
    """Where the file has the field with this dotted path."""


@dataclass
class Report:
    progress: Callable[[float], None] = lambda share: None
    """Told now and then what share of the file has been read."""
    added: int = 0
    grown: int = 0
    replaced: int = 0
    already_there: int = 0
    presets: int = 0
    evenings: int = 0
    last_added: str | None = None
    warnings: list[tuple[Fault, ...]] = field(default_factory=list)
    more_warnings: int = 0
    import_id: str | None = None
    """By which it can be taken back, if it changed anything."""

    def warn(self, *sentences: Fault) -> None:
        if len(self.warnings) < MOST_WARNINGS:
            self.warnings.append(sentences)
        else:
            self.more_warnings += 1


class Warn(Protocol):
    def __call__(self, *sentences: Fault) -> None: ...


def quietly(*sentences: Fault) -> None:
    """A `Warn` that tells nobody."""


def at_cell(row: int, column: str = "") -> Fault:
    return fault("at_cell", row=row, column=column[:40]) if column else fault("at_row", row=row)
