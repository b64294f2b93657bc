"""A match in a sheet of one's own that has gained hands since the sheet was last imported."""

from functools import cached_property

from sqlalchemy import select

from companion.matches.editing import editing, raise_version
from companion.matches.scoring import rescored, scorer_of
from companion.rules.reading import Json
from companion.store.database import db
from companion.store.hands import Hand
from companion.store.models import Match
from companion.transfer.intake.arrivals import Arrival


class Beginnings:
    """Finds the stored match that an arrival goes on from. Each is given out once."""

    def __init__(self, group_pk: int) -> None:
        self._group_pk = group_pk

    @cached_property
    def _pks(self) -> dict[str, int]:
        stored = select(Match.id, Match.pk).where(Match.group_pk == self._group_pk)
        return {row.id: row.pk for row in db.session.execute(stored)}

    def take(self, arrival: Arrival) -> Match | None:
        for id in arrival.earlier_ids:
            match = db.session.get(Match, self._pks[id]) if id in self._pks else None
            if match and _mostly_agree(match, arrival.match["hands"]):
                del self._pks[id]
                return match
        return None


def can_grow(match: Match, hands: list[Json]) -> bool:
    """Only while nobody has corrected the match, played on or put it away."""
    is_waiting = match.state == "running" and not match.open_hand and not match.binned_at
    return is_waiting and len(hands) > len(match.hands) and all(_agreement(match, hands))


def grow(match: Match, hands: list[Json]) -> bool:
    """Add the hands that the match lacks, and tell whether it could still take them."""
    with editing(match):
        if not can_grow(match, hands):
            return False
        for given in hands[len(match.hands) :]:
            hand = rescored(scorer_of(match), Hand(**given), version=match.version + 1)
            hand.dealer, match.dealer = match.dealer, match.table.next_seat(match.dealer)
            match.hands = [*match.hands, hand]
        match.last_change = None
        raise_version(match)
        return True


def _agreement(match: Match, hands: list[Json]) -> list[bool]:
    return [ours.scores == theirs["scores"] for ours, theirs in zip(match.hands, hands, strict=False)]


def _mostly_agree(match: Match, hands: list[Json]) -> bool:
    """Two matches may open with the same hand by chance, and one hand may have been corrected."""
    agreement = _agreement(match, hands)
    return 2 * sum(agreement) > len(agreement)
