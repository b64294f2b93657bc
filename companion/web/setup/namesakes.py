"""One name in two seats is more often a slip than two people, so the pages ask. The API doesn't."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from flask import request

from companion.matches.players import folded


class Namesakes(NamedTuple):
    names: list[str]
    answer: str
    """What the form sends to confirm these names, and no others."""


def unconfirmed_namesakes(names: Iterable[str], before: Iterable[Iterable[str]] = ()) -> Namesakes | None:
    """`before` is the match's sides as they are: namesakes who already play are not asked about again."""
    typed = [name.strip() for name in names if name.strip()]
    seats = Counter(map(folded, typed))
    known = Counter(folded(name) for side in before for name in side)
    repeated = [name for name, count in seats.items() if count > max(1, known[name])]
    answer = ", ".join(sorted(repeated))
    if not repeated or answer in request.form.getlist("namesakes"):
        return None
    return Namesakes([next(name for name in typed if folded(name) == each) for each in repeated], answer)
