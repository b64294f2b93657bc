"""Exporting and importing as a group, and a history with everything in it."""

import csv
import io
import json
from datetime import UTC

from sqlalchemy import select

from companion.matches.bin import bin_match
from companion.matches.rematches import start_rematch
from companion.matches.undo import undo
from companion.store.database import db, writing
from companion.store.models import Match, Preset
from companion.transfer.importing import import_file
from companion.transfer.own_sheet.answers import Answers
from companion.transfer.report import Unimportable
from companion.words.imports import placed_text
from tests.driver import BURRACO_HAND, CLOSERS, OTHERS, PINOCHLE_HAND, THREE

IN_CARDS = {
    "melds": ["3H 4H 5H 6H 7H 8H 9H", {"cards": "KS KS KD KD KC KC KH", "burraco": "dirty"}, "4S 5S JK"],
    "closed": True,
    "pozzetto": "played",
}


def exported(club, form="json"):
    return club.client.get(f"/data/export.{form}").data


def imported(club, content, **answers):
    if isinstance(content, dict):
        content = json.dumps(content)
    with club.app.app_context():
        data = content.encode() if isinstance(content, str) else content
        report = import_file(club.pk, io.BytesIO(data), Answers(**{"zone": UTC} | answers))
        report.warnings = [placed_text(warning) for warning in report.warnings]
        return report


def refusal(club, content, **answers):
    """The message, once it is seen that nothing was stored."""
    before = exported(club)
    try:
        imported(club, content, **answers)
    except Unimportable as refused:
        assert exported(club) == before
        with club.app.app_context():
            return placed_text(refused.faults)
    raise AssertionError("It was imported.")


def matches(club):
    """As the API gives them, oldest first."""
    listed = json.loads(exported(club))["matches"]
    return [club.read(match) for match in listed if not match["binned_at"]]


def rows_of(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def sheet_of(rows, **dialect):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def on_match(club, match, action):
    with club.app.app_context():
        return action(db.session.scalar(select(Match).filter_by(group_pk=club.pk, id=match["id"])))


def play_everything(club):
    def change(method, match, path, body=None):
        answer = club.call(method, f"matches/{match['id']}{path}", body)
        assert answer.status_code == 200, answer.json
        return answer.json

    first = club.start(
        sides=[["Åse", "Niccolò"], ["=Cy", "Di"]], id="corrected", rules={"preset": "club", "target": 1505}
    )
    club.play(
        first,
        BURRACO_HAND | {"id": "one", "note": 'Bo said "no", twice; then left', "by": 1},
        {"id": "cards", "sides": [{"melds": [], "pozzetto": "not_taken", "hand": "AS 4D"}, IN_CARDS]},
        {"adjust": [-50, 0], "note": "-50 for peeking"},
        {"id": "gone", "written": [10, 20]},
    )
    change("PUT", first, "/hands/one", {"sides": [CLOSERS | {"table": 250}, OTHERS], "note": "recounted"})
    change("DELETE", first, "/hands/gone")
    change("PATCH", first, "", {"rules": {"closing": 150}, "start": [100, 0], "dealer": 3})
    club.play(first, {"written": [1100, -35], "base": [700, -100], "adjust": [0, 5]})
    rematch = {"id": on_match(club, first, start_rematch).id}
    rematch = club.play(rematch, BURRACO_HAND, BURRACO_HAND)
    on_match(club, rematch, lambda match: undo(match, rematch["version"]))

    alliance = club.start(sides=THREE, id="alliance", rules={"alliance": True})
    club.play(alliance, BURRACO_HAND | {"solo": 1}, {"sides": [CLOSERS, OTHERS, OTHERS]})
    change("PATCH", alliance, "", {"state": "ended", "sides": [["Ada"], ["Bo"], ["Øyvind"]]})
    called = club.start(sides=[["Maria", ""], ["Maria", ""]], id="time", rules={"preset": "tournament"})
    change("PATCH", club.play(called, BURRACO_HAND), "", {"state": "ended"})

    pinochle = club.start("pinochle", id="pinochle", rules={"meld_values": {"double_pinochle": 80}})
    change("PUT", pinochle, "/open_hand", {"bidder": 0, "bid": 300})
    club.play(
        pinochle,
        PINOCHLE_HAND | {"meld": [["AH 10H KH QH JH", ["dix", "marriage"]], [60]]},
        {"bidder": 1, "bid": 400, "meld": [40, 20], "thrown_in": True},
        {"written": [-250, 120], "bidder": 0},
    )
    change("PUT", pinochle, "/open_hand", {"bidder": 1, "bid": 260, "trump": "S"})
    club.start("pinochle", [[""], [""], [""]], id="12e45", rules={"preset": "cutthroat"}, start=[0, -20, 5])
    on_match(club, club.start(id="binned", hands=[BURRACO_HAND]), bin_match)
    with club.app.app_context(), writing():
        db.session.add(Preset(group_pk=club.pk, game="burraco", name="Giovedì", rules={"target": 1505}))


def told(club):
    """Each match in a line, oldest first: "2024-03-25 Ada/Bo 2105*, Cy/Di 1450 in 4". The star won."""
    lines = []
    for match in json.loads(exported(club))["matches"]:
        sides = [
            f"{'/'.join(name or '?' for name in side)} {total}{'*' * (match['winner'] == index)}"
            for index, (side, total) in enumerate(zip(match["sides"], match["totals"], strict=True))
        ]
        day = [match["started_at"][:10]] if match.get("dated", True) else []
        hands = [f"in {len(match['hands'])}"] if match["hands"] else []
        state = ["binned"] if match["binned_at"] else {match["state"]} - {"won"}
        lines.append(" ".join([*day, ", ".join(sides), *hands, *state]))
    return lines
