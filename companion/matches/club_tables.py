"""What sets a club evening's table apart from other matches."""

from dataclasses import replace

from companion.matches.refusals import Conflict, Locked
from companion.rules.faults import fault
from companion.store.models import Match, Revision
from companion.store.places import Place

_UP_TO_THE_TABLE = {"dealer", "ended_early"}


def place_after_write(match: Match, place: Place, revision: Revision | None) -> Place:
    """Every write passes here under the match's lock, so that none can slip past a confirmation."""
    changed = set(revision.after or ()) if revision and revision.action == "changed" else set()
    if match.guest_sides is not None and place.confirmed:
        raise Locked(fault("result_is_confirmed"))
    if match.guest_sides is not None and changed - _UP_TO_THE_TABLE:
        raise Locked(fault("organisers_only"))
    if changed & {"result", "winner", "wins"}:
        raise Conflict(fault("belongs_to_evening"))
    return replace(
        place,
        confirmed=place.confirmed and match.state != "running",
        written_by=(match.guest_sides or []) if revision else place.written_by,
        hands=sum(not hand.is_penalty for hand in match.hands),
    )


def refuse_at_club_table(match: Match) -> None:
    if match.place:
        raise Conflict(fault("belongs_to_evening"))
