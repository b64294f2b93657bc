"""The JSON export: everything that a group has but its keys, a match to a line."""

import json
from collections.abc import Iterable, Iterator

from companion.matches.documents import match_document
from companion.matches.steps import record_gives_steps
from companion.rules.reading import Json
from companion.store.database import iso
from companion.store.hands import Hand
from companion.store.models import Match, Revision, Tournament
from companion.tournaments.documents import tournament_document
from companion.tournaments.overview import Overview
from companion.transfer.snapshot import Snapshot

FORMAT = 2
"""The newest. `Snapshot.format` tells which one a file needs."""

_WRITTEN_ONCE = ("id", "dealer", "played_at", "version")


def json_text(store: Snapshot) -> Iterator[str]:
    yield f'{{"format": {store.format()}'
    yield from _list("players", ({"id": player.id, "name": player.name} for player in store.players()))
    presets = ({"game": each.game, "name": each.name, "rules": each.rules} for each in store.presets())
    yield from _list("presets", presets)
    yield from _list("matches", (_whole(*each) for each in store.matches_with_revisions()))
    if store.has_tournaments():
        yield from _list("tournaments", (_evening(store, each) for each in store.tournaments()))
    yield "}\n"


def _list(name: str, items: Iterable[Json]) -> Iterator[str]:
    yield f',\n"{name}": ['
    for index, item in enumerate(items):
        yield (",\n" if index else "\n") + json.dumps(item, ensure_ascii=False, separators=(",", ":"))
    yield "\n]"


def _evening(store: Snapshot, tournament: Tournament) -> Json:
    document = tournament_document(tournament, Overview(tournament, store.session))
    return document | {"binned_at": tournament.binned_at and iso(tournament.binned_at)}


def _whole(match: Match, revisions: list[Revision]) -> Json:
    document = match_document(match)
    for entry, hand in zip(document["hands"], match.hands, strict=True):
        entry["version"] = hand.version
    standing = {hand.id: hand for hand in match.hands}
    return document | {
        "ended_early": match.is_cut_short,
        "series": match.series,
        "leg": match.leg,
        "changed_at": iso(match.changed_at),
        "binned_at": match.binned_at and iso(match.binned_at),
        "can_undo": record_gives_steps(match),
        "revisions": [_revision(each, standing.get(each.hand_id or "")) for each in revisions],
    }


def _revision(revision: Revision, standing: Hand | None) -> Json:
    before, after = revision.before, revision.after
    if revision.hand_id:
        before, after = before and _former(before), after and _former(after)
        # Most hands are never corrected, and saying each twice would double the file.
        if standing and after == _former(vars(standing)):
            after = None
    document = {
        "version": revision.version,
        "at": iso(revision.at),
        "action": revision.action,
        "hand_id": revision.hand_id,
        "number": revision.number,
        "before": before,
        "after": after,
        "open_hand": revision.open_hand,
        "undoes": revision.undoes,
    }
    return {name: value for name, value in document.items() if value is not None}


def _former(hand: Json) -> Json:
    """A hand in the record. Its score follows from the rules of the time, which the record has too."""
    return {**{name: hand[name] for name in _WRITTEN_ONCE}, **hand["facts"]}
