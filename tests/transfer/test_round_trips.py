import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.histories import fill
from companion.matches.steps import Steps, record_gives_steps
from companion.store.database import db
from companion.store.models import Match, Player, Revision, Seat
from companion.transfer.exporting import export
from tests.driver import BURRACO_HAND, Club
from tests.transfer.files import exported, imported, matches, rows_of

PRINTABLE = st.characters(exclude_categories=["Cc", "Cs"])
TRICKY = st.sampled_from(["=1+1", "'=1", "'", "-", "@a", "+1", "007", "1e5", "TRUE", "none", 'a,"b";c', "Å"])
TEXT = TRICKY | st.text(PRINTABLE, max_size=10)
SCORES = st.lists(st.integers(-2000, 2000), min_size=2, max_size=2)


def stored(club):
    """What pages, statistics and Undo read, which is more than an export shows."""
    with club.app.app_context():
        own = Match.group_pk == club.pk
        seats = (
            db.select(Match.id, Seat.seat, Player.id)
            .select_from(Seat)
            .join(Match)
            .join(Player, Player.pk == Seat.player_pk)
        )
        told = [column for column in Revision.__table__.c if column.name not in ("match_pk", "at")]
        queries = (
            db.select(Match.id, Match.hands).order_by(Match.id),
            seats.order_by(Match.id, Seat.seat),
            db.select(Match.id, *told).join(Revision).order_by(Match.id, Revision.version),
        )
        rows = [db.session.execute(query.where(own)).all() for query in queries]
        return rows, [
            keys(match) for match in db.session.scalars(db.select(Match).where(own).order_by(Match.id))
        ]


def keys(match):
    """What Undo and Redo would do first, where an export can carry that."""
    steps = Steps(match)
    return record_gives_steps(match) and [step and step[:4] for step in (steps.to_undo, steps.to_redo)]


def assert_comes_back(club):
    for form in ("json", "csv"):
        other, content = Club(club.app), exported(club, form)
        assert imported(other, content).warnings == []
        assert exported(other, form) == content
        assert matches(other) == matches(club)
        again = imported(other, content)
        assert (again.added, again.warnings) == (0, [])
        assert exported(other, form) == content


def test_a_history_with_everything_comes_back(played):
    assert_comes_back(played)


def test_json_brings_back_the_seats_the_record_and_undo_in_an_empty_store(played, new_app):
    other = Club(new_app())
    report = imported(other, exported(played))
    assert (report.added, report.presets) == (7, 1)
    assert stored(other) == stored(played)


def test_ids_already_seen_are_still_known_after_an_import(played, club):
    imported(club, exported(played))
    before = club.read({"id": "corrected"})
    retry = club.call("POST", "matches/corrected/hands", {"id": "gone", "written": [10, 20]})
    assert (retry.status_code, retry.json) == (200, before)


def test_an_imported_match_can_be_played_on(played, app):
    for form in ("json", "csv"):
        club = Club(app)
        imported(club, exported(played, form))
        assert len(club.play({"id": "pinochle"}, {"written": [100, 150]})["hands"]) == 4


@settings(max_examples=3)
@given(st.integers(0, 10**6))
def test_random_histories_of_every_style_come_back(app, seed):
    club = Club(app)
    with app.app_context():
        fill(club.pk, 12, seed)
    assert_comes_back(club)


@settings(max_examples=12)
@given(st.lists(TEXT, min_size=4, max_size=4), st.lists(st.tuples(SCORES, TEXT), max_size=2))
def test_any_names_and_notes_come_back_and_none_is_a_formula(app, names, hands):
    club = Club(app)
    written = [{"written": scores, "note": note} for scores, note in hands]
    club.start(sides=[names[:2], names[2:]], rules={"target": 10_000}, hands=written)
    assert_comes_back(club)
    for row in rows_of(exported(club, "csv")):
        assert not any(row[name].startswith(tuple("=+-@")) for name in ("player_1", "player_2", "note"))


@pytest.mark.parametrize("mark", "\ufeff\u200b\u200e\u200f", ids=ascii)
def test_zero_width_characters_in_names_and_notes_come_back(club, mark):
    sides = [[mark, f"{mark}Ada"], [f"Ada {mark}", f"{mark}'=1"]]
    assert club.start(sides=sides, hands=[{"written": [5, 10], "note": mark}])["sides"] == sides
    assert_comes_back(club)


def test_an_export_is_of_one_moment_and_holds_no_writer_up(club, monkeypatch):
    monkeypatch.setattr("companion.transfer.snapshot.BATCH", 1)
    club.start()
    last = club.start()
    before = exported(club)
    with club.app.app_context():
        pieces = export("json", club.pk)
    begun = next(pieces) + next(pieces) + next(pieces)
    club.play(last, BURRACO_HAND)
    club.start(sides=[["Eva"], ["Finn"]])
    assert begun + b"".join(pieces) == before


def test_an_export_holds_no_key(played):
    content = exported(played).decode()
    assert list(json.loads(content)) == ["format", "players", "presets", "matches"]
    assert not any(key in content for key in played.keys.values())
