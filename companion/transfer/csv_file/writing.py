"""The CSV export: a row for each side of each hand."""

import csv
import io
import json
from collections.abc import Iterator

from companion.matches.scoring import race_of
from companion.rules.reading import Json
from companion.store.database import iso
from companion.store.models import Match
from companion.transfer.csv_file.cells import NONE, guarded, rules_cell
from companion.transfer.csv_file.columns import OPEN, PER_SIDE, GameColumns, all_columns
from companion.transfer.snapshot import Snapshot


def csv_text(store: Snapshot) -> Iterator[str]:
    columns = all_columns(store.csv_format())
    # Without the byte-order mark, Excel misreads accents.
    yield "\ufeff" + ",".join(columns) + "\r\n"
    for match in store.matches():
        if match.binned_at is None:
            text = io.StringIO()
            csv.writer(text).writerows([row.get(name) for name in columns] for row in _rows(match))
            yield text.getvalue()


def _rows(match: Match) -> Iterator[Json]:
    sides = [_spelt(_side(match, side)) for side in range(match.table.sides)]
    game = GameColumns.of(match.game)
    running = race_of(match).running
    for number, hand in enumerate(match.hands, 1):
        label = {"hand": number, "hand_id": hand.id, "dealer": hand.dealer + 1, "played_at": hand.played_at}
        for side, cells in enumerate(sides):
            total = running[number - 1][side] if number <= len(running) else None
            points = {"score": hand.scores[side], "total": total}
            yield cells | _spelt(label | points | _facts(game, hand.facts, side))
    if match.open_hand:
        for side, cells in enumerate(sides):
            yield cells | _spelt({"hand": OPEN} | _facts(game, match.open_hand, side))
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
        "ended_early": match.is_cut_short or None,
        "start": match.start[side],
        "next_dealer": match.dealer + 1,
        "rules": rules_cell(match.game, json.dumps(match.rules), match.table),
        "series": match.series,
        "leg": match.leg + 1,
        "version": match.version,
        "dated": None if match.dated else False,
        "replaced": match.replaced and json.dumps(match.replaced, ensure_ascii=False),
    }
    if match.wins:
        cells["wins"] = match.wins[side]
    elif match.result:
        cells["final_total"] = match.result[side]
        if match.winner == side and sum(total >= match.result[side] for total in match.result) > 1:
            cells["winner"] = True
    for place, (name, id) in enumerate(zip(match.sides[side], match.players[side], strict=True), 1):
        # An unnamed seat must still show, or a pair would come back as one player.
        cells |= {f"player_{place}": name, f"player_{place}_id": id or NONE}
    return cells


def _facts(game: GameColumns, facts: Json, side: int) -> Json:
    cells = {name: facts[name][side] for name in PER_SIDE if name in facts}
    if side == facts.get("bidder", 0):
        cells |= {"note": facts.get("note"), "by": facts["by"] + 1 if "by" in facts else None}
    return cells | game.cells(facts, side)
