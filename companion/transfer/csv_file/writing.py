"""The CSV export: a row for each side of each hand, with what people read first and ids last."""

import csv
import io
import json
from collections.abc import Iterator

from companion.matches.scoring import race_of
from companion.rules.burraco.facts import place_in_facts
from companion.rules.reading import Json
from companion.store.database import iso
from companion.store.models import Match
from companion.transfer.csv_file.cells import NONE, guarded, holding_cell, melds_cell, rules_cell
from companion.transfer.snapshot import Snapshot

OPEN = "open"
"""In place of a hand's number, for the hand in play."""

BURRACO_COUNTS = ("clean", "semi", "dirty", "royal", "super", "table")
COLUMNS = (
    *("match", "game", "started_at", "hand", "side", "player_1", "player_2", "score", "total"),
    *("closed", "pozzetto", *BURRACO_COUNTS, "melds", "in_hand", "solo"),
    *("bidder", "bid", "trump", "meld", "meld_1", "meld_2", "tricks", "took_trick", "thrown_in", "moon"),
    *("written", "base", "adjust", "by", "note", "dealer", "played_at"),
    *("result", "ended_early", "start", "next_dealer", "rules"),
    *("hand_id", "player_1_id", "player_2_id", "series", "leg", "version"),
)
PER_SIDE = ("tricks", "took_trick", "written", "base", "adjust")
"""Facts that are a list with an entry for each side."""


def csv_text(store: Snapshot) -> Iterator[str]:
    # Without the byte-order mark, Excel misreads accents.
    yield "\ufeff" + ",".join(COLUMNS) + "\r\n"
    for match in store.matches():
        if match.binned_at is None:
            text = io.StringIO()
            csv.writer(text).writerows([row.get(name) for name in COLUMNS] for row in _rows(match))
            yield text.getvalue()


def _rows(match: Match) -> Iterator[Json]:
    sides = [_spelt(_side(match, side)) for side in range(match.table.sides)]
    running = race_of(match).running
    for number, hand in enumerate(match.hands, 1):
        label = {"hand": number, "hand_id": hand.id, "dealer": hand.dealer + 1, "played_at": hand.played_at}
        for side, cells in enumerate(sides):
            total = running[number - 1][side] if number <= len(running) else None
            points = {"score": hand.scores[side], "total": total}
            yield cells | _spelt(label | points | _facts(hand.facts, side))
    if match.open_hand:
        for side, cells in enumerate(sides):
            yield cells | _spelt({"hand": OPEN} | _facts(match.open_hand, side))
    elif not match.hands:
        yield from sides


def _spelt(cells: Json) -> Json:
    for name, value in cells.items():
        if isinstance(value, bool):
            cells[name] = "yes" if value else "no"
        elif isinstance(value, str):
            cells[name] = guarded(value)
    return cells


def _side(match: Match, side: int) -> Json:
    cells = {
        "match": match.id,
        "game": match.game,
        "started_at": iso(match.started_at),
        "side": side + 1,
        "result": "lost" if match.winner not in (None, side) else match.state,
        "ended_early": match.ended_early or None,
        "start": match.start[side],
        "next_dealer": match.dealer + 1,
        "rules": rules_cell(match.game, json.dumps(match.rules), match.table),
        "series": match.series,
        "leg": match.leg + 1,
        "version": match.version,
    }
    for place, (name, id) in enumerate(zip(match.sides[side], match.players[side], strict=True), 1):
        # An unnamed seat must still show, or a pair would come back as one player.
        cells |= {f"player_{place}": name, f"player_{place}_id": id or NONE}
    return cells


def _facts(facts: Json, side: int) -> Json:
    cells = {name: facts[name][side] for name in PER_SIDE if name in facts}
    cells |= {name: True for name in ("bidder", "solo") if facts.get(name) == side}
    if side == facts.get("bidder", 0):
        cells |= {name: facts.get(name) for name in ("bid", "trump", "thrown_in", "moon", "note")}
        cells["by"] = facts["by"] + 1 if "by" in facts else None
    if "sides" in facts:
        cells |= _burraco_side(facts["sides"][place_in_facts(side, facts.get("solo"))])
    if "meld" in facts:
        cells |= _pinochle_meld(facts["meld"][side])
    return cells


def _burraco_side(facts: Json) -> Json:
    cells = {name: facts.get(name) for name in ("closed", "pozzetto", *BURRACO_COUNTS)}
    if "melds" in facts:
        cells["melds"] = melds_cell(facts["melds"])
    return cells | {"in_hand": holding_cell(facts["hand"])}


def _pinochle_meld(meld: int | list[int | str | list[str]]) -> Json:
    if isinstance(meld, int):
        return {"meld": meld}
    return {f"meld_{place}": holding_cell(each) for place, each in enumerate(meld, 1)} or {"meld": NONE}
