"""A new name that is nearly a known one is more often a slip than a newcomer, so the pages ask."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from companion.matches.players import folded, known_names, near_twins


class Twins(NamedTuple):
    asked: dict[str, str]
    """For each name as it was typed, the known one."""
    answers: dict[str, str]
    """For those that are answered, the one that is meant."""

    @property
    def are_open(self) -> bool:
        return self.asked.keys() != self.answers.keys()

    def meant(self, name: str) -> str:
        return self.answers.get(name.strip(), name)


def twins_among(
    group_pk: int | None, names: Iterable[str], form: Mapping[str, str], seated: Iterable[Iterable[str]] = ()
) -> Twins:
    """Nobody is taken for someone who is among `names` too, or `seated` already.

    Give no group for a table's key, which never sees the group's other players.
    """
    typed = [name.strip() for name in names if name.strip()]
    if not group_pk or not typed:
        return Twins({}, {})
    known = known_names(group_pk)
    here = {folded(name) for name in (*typed, *(name for side in seated for name in side))}
    taken = set(map(folded, known))
    new = [name for name in typed if folded(name) not in taken]
    asked = near_twins(new, (name for name in known if folded(name) not in here))
    answers = {name: form.get(f"twin.{name}", "") for name in asked}
    return Twins(asked, {name: answer for name, answer in answers.items() if answer in (name, asked[name])})
