"""What the first version stored and exported must open whole in every later one. Never remake the files."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select

from companion.app import create_app
from companion.matches.players import recognise
from companion.options import DATABASE_FILE, Options
from companion.store.database import db
from companion.store.models import AccessKey
from tests.transfer.files import exported, imported, matches

FIXTURES = Path(__file__).parent.parent / "fixtures" / "format-1"


@pytest.fixture
def first():
    """A later format has another number, and all the rest."""
    export = json.loads((FIXTURES / "export.json").read_bytes())
    assert export.pop("format") == 1
    return export


def as_far_as(old, new):
    """The new value without the fields that later versions have added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: as_far_as(old[name], value) for name, value in new.items() if name in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [as_far_as(*pair) for pair in zip(old, new, strict=True)]
    return new


def test_the_first_store_opens_whole_with_its_keys_and_can_be_played_on(first, tmp_path):
    shutil.copy(FIXTURES / "store.db", tmp_path / DATABASE_FILE)
    app = create_app(Options(data=str(tmp_path)))
    with app.app_context():
        secret = db.session.scalar(select(AccessKey.secret).where(AccessKey.role == "scorer"))
    client = app.test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {secret}"
    assert as_far_as(first, json.loads(client.get("/data/export.json").data)) == first
    assert client.post("/api/v1/matches/pinochle/hands", json={"written": [100, 150]}).status_code == 201
    with app.app_context():
        db.engine.dispose()


def test_the_first_json_export_comes_in_whole(first, club):
    assert imported(club, (FIXTURES / "export.json").read_bytes()).warnings == []
    assert as_far_as(first, json.loads(exported(club))) == first


def test_the_first_csv_export_gives_the_same_matches(first, club):
    assert imported(club, (FIXTURES / "export.csv").read_bytes()).warnings == []
    kept = [match for match in first["matches"] if not match["binned_at"]]
    for old, new in zip(kept, matches(club), strict=True):
        assert as_far_as(new, old) == as_far_as(old, new)


def test_a_stored_name_with_a_curly_apostrophe_is_found_by_a_straight_one(tmp_path):
    shutil.copy(FIXTURES / "store.db", tmp_path / DATABASE_FILE)
    with closing(sqlite3.connect(tmp_path / DATABASE_FILE)) as store, store:
        [[group_pk, id]] = store.execute("SELECT group_pk, id FROM players LIMIT 1")
        store.execute("UPDATE players SET name = 'D’Amico', folded = 'd’amico' WHERE id = ?", [id])
    with create_app(Options(data=str(tmp_path))).app_context():
        assert recognise(group_pk, [["D'Amico"]])[0][0].id == id
        db.engine.dispose()
