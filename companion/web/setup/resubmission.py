"""One new-match form starts one match, however often it is sent, unless the user asks for another.

The form's id is in its address, so Back and a restored tab keep it. Further matches are ID-2, ID-3...
"""

from contextlib import suppress
from itertools import count
from typing import Literal

from sqlalchemy import select

from companion.matches.bin import bin_match
from companion.matches.editing import lock_group
from companion.matches.players import Seating
from companion.matches.refusals import Conflict
from companion.matches.starting import start_match
from companion.rules.reading import Json
from companion.store.database import db, writing
from companion.store.models import Match

Again = Literal["another", "replace"]


def started_from(group_pk: int, form_id: str) -> tuple[Match | None, str]:
    """The form's latest match outside the bin, and the id that its next would get."""
    latest, id, numbers = None, form_id, count(2)
    while match := db.session.scalar(select(Match).where(Match.group_pk == group_pk, Match.id == id)):
        latest = latest if match.binned_at else match
        id = f"{form_id}-{next(numbers)}"
    return latest, id


def is_unplayed(match: Match) -> bool:
    return not match.hands and match.open_hand is None


def start_unless_resubmitted(
    group_pk: int, form_id: str, opening: Json, preferred: Seating, again: Again | None
) -> Match | None:
    """None if the form has started a different match before, and the user must say what is meant."""
    with writing():
        lock_group(group_pk)
        earlier, free_id = started_from(group_pk, form_id)
        if earlier:
            is_as_left = earlier.state == "running" or earlier.result is not None
            if is_as_left and (again is None or is_unplayed(earlier)):
                with suppress(Conflict):
                    return start_match(group_pk, opening | {"id": earlier.id})[0]
            if again is None or (again == "replace" and not is_unplayed(earlier)):
                return None
            if again == "replace":
                bin_match(earlier, earlier.version)
        return start_match(group_pk, opening | {"id": free_id}, preferred)[0]
