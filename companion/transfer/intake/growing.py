"""A stored match that has been played on elsewhere: on another Companion, or in a sheet of one's own."""

from itertools import chain

from sqlalchemy import exists, select

from companion.matches.changing import change_match
from companion.matches.editing import editing, raise_version
from companion.matches.ledger import next_number, revise
from companion.matches.players import folded, replaced_as, seat
from companion.matches.scoring import rescored, scorer_of
from companion.rules import Table
from companion.rules.reading import Json
from companion.store.database import db
from companion.store.hands import Hand
from companion.store.models import Match, Revision, seated_before
from companion.transfer.intake.roster import Roster, everyone


def can_grow(match: Match, row: Json) -> bool:
    """Whether the file has all that is stored, and goes on from there."""
    hands, stored = row["hands"], len(match.hands)
    if (
        match.binned_at
        or row["binned_at"]
        or match.place
        or match.result
        or row["result"]
        or not _is_same_table(match, row)
    ):
        return False
    if [hand["facts"] for hand in hands[:stored]] != [hand.facts for hand in match.hands]:
        return False
    if len(hands) == stored:
        is_news = (row["ended_early"], row["open_hand"]) != (match.ended_early, match.open_hand)
        return (is_news or bool(leavers(match, row))) and row["version"] > match.version
    # An old backup doesn't bring back a hand that was removed since.
    seen = (Revision.match_pk == match.pk, Revision.hand_id.in_([hand["id"] for hand in hands[stored:]]))
    return not db.session.scalar(select(exists().where(*seen)))


def leavers(match: Match, row: Json) -> list[Json]:
    """Those who were replaced there since."""
    return list(row["replaced"] or ())[len(match.replaced or ()) :]


def grow(match: Match, row: Json, roster: Roster) -> bool:
    """With the group locked: add what the match lacks, and tell whether it could still take it."""
    with editing(match):
        if not can_grow(match, row):
            return False
        for given in row["hands"][len(match.hands) :]:
            hand = rescored(scorer_of(match), Hand(**given), version=match.version + 1)
            revise(match, next_number(match), None, hand)
        if leavers(match, row):
            *seating, former = roster.seating(*everyone(row))
            match.replaced = replaced_as(row["replaced"], former)
            seat(match, seating)
        change_match(match, {"state": "ended" if row["ended_early"] else "running"})
        match.dealer, match.open_hand, match.last_change = row["dealer"], row["open_hand"], None
        raise_version(match)
        # On the way back, the higher version tells which of the two copies is ahead.
        match.version = max(match.version, row["version"])
        return True


def _is_same_table(match: Match, row: Json) -> bool:
    """A player may have another id or another name there, but not both."""
    if (row["game"], row["start"]) != (match.game, match.start) or match.table != Table.of(row["sides"]):
        return False
    left = leavers(match, row)
    ids, names = seated_before(left, row["players"], "player"), seated_before(left, row["sides"], "name")
    columns = (match.players, ids, match.sides, names)
    return row["rules"] == scorer_of(match).rules.model_dump() and all(
        (id and id == their_id) or folded(name) == folded(their_name)
        for id, their_id, name, their_name in zip(*(chain(*each) for each in columns), strict=True)
    )
