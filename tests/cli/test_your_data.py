import json
import os
import pty
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress

import pytest
from click.testing import CliRunner

from companion.app import create_app
from companion.cli import main
from companion.options import DATABASE_FILE, Options
from companion.store.database import db
from tests.driver import BURRACO_HAND, Club
from tests.processes import COMPANION
from tests.store.sickness import linux_only, played_store, zero_end_of_match, zero_table

SHEET = "Åse;Bo\n645;85\n"


def run(options, *arguments, **more):
    store = ["--database", options.database] if options.database else ["--data", options.data]
    return CliRunner().invoke(main, [*map(str, arguments), *store], catch_exceptions=False, **more)


@pytest.fixture
def running(new_app):
    """A store that a server has open."""
    club = Club(new_app())
    club.start(sides=[["Åse"], ["Bo"]], hands=[BURRACO_HAND])
    return club.app.config["OPTIONS"]


@pytest.mark.parametrize("form", ["json", "csv"])
def test_what_is_exported_can_be_imported_elsewhere(running, empty_store, tmp_path, form):
    file, other = tmp_path / "export", empty_store()
    file.write_bytes(run(running, "export", "--format", form).stdout_bytes)
    first, second = run(other, "import", file), run(other, "import", file)
    assert (first.exit_code, first.output) == (0, "1 match was imported.\n")
    assert (second.exit_code, second.output) == (0, "No match was added. 1 match was already here.\n")
    assert run(other, "export", "--format", form).stdout_bytes == file.read_bytes()


def test_a_sheet_of_ones_own_needs_its_game(empty_store):
    store = empty_store()
    asked = run(store, "import", "-", input=SHEET)
    assert (asked.exit_code, asked.stderr.count("\n")) == (1, 1)
    assert "Add --game" in asked.stderr
    assert run(store, "import", "-", "--game", "burraco", input=SHEET).exit_code == 0
    assert json.loads(run(store, "export").stdout)["matches"][0]["sides"] == [["Åse"], ["Bo"]]


def test_a_dry_run_prints_the_reading_and_each_flag_changes_it(empty_store):
    store, sheet = empty_store(), "Date;Noi;Loro;Cassa\n25/3;900;40;500\n;5;5;500\n;700;30;250\n"

    def bring(*flags):
        return run(store, "import", "-", "--game", "burraco", *flags, input=sheet)

    asked = bring("--dry-run")
    assert (asked.exit_code, "D=score3" in asked.stdout, "Add --year" in asked.stderr) == (1, True, True)
    flags = [
        "--year",
        "2024",
        "--column",
        "d=skip",
        "--row",
        "3=skip",
        "--name",
        "Noi=Eva",
        "--name",
        "Loro=Bo",
    ]
    shown = bring(*flags, "--dry-run")
    assert "Match at row 2: 2024-03-25; Eva 1600, Bo 70; hands: 2; ended; new" in shown.stdout
    assert "Add --rule target=POINTS." in shown.stderr
    assert json.loads(run(store, "export").stdout)["matches"] == []
    assert bring(*flags, "--rule", "target=1505").output == "1 match was imported.\n"
    assert json.loads(run(store, "export").stdout)["matches"][0]["winner"] == 0
    assert [bring(*wrong).exit_code for wrong in (["--row", "x=skip"], ["--column", "A"])] == [2, 2]


def test_a_file_that_is_not_there_is_one_line(running, tmp_path):
    result = run(running, "import", tmp_path / "nothing.csv")
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)


def test_a_long_import_from_a_pipe_shows_its_progress_in_a_terminal(tmp_path):
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "companion", "import", "-", "--data", tmp_path]
    export = b'{"format": 1, "matches": []' + b" " * 2**20 + b"}"
    subprocess.run(command, input=export, stderr=terminal, check=True)
    os.close(terminal)
    shown = b""
    with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as output:
        while more := output.read(1000):
            shown += more
    assert b"Importing" in shown
    assert b"100%" in shown


def test_a_backup_of_a_running_store_can_be_restored(running, empty_store, tmp_path):
    file, restored = tmp_path / "backup", empty_store()
    assert run(running, "backup", file).exit_code == 0
    assert file.stat().st_mode & 0o077 == 0
    if restored.database:
        address = restored.database.replace("+psycopg", "")
        subprocess.run(["pg_restore", "--no-owner", "--dbname", address, file], check=True)
    else:
        shutil.copy(file, restored.data_folder / DATABASE_FILE)
    assert run(restored, "export").stdout == run(running, "export").stdout
    apps = [create_app(options) for options in (restored, running)]
    assert apps[0].secret_key == apps[1].secret_key
    for app in apps:
        with app.app_context():
            db.engine.dispose()


def test_a_backup_replaces_nothing_and_leaves_nothing_when_it_fails(running, tmp_path):
    (tmp_path / "taken").write_text("mine")
    for target in ("taken", "no/such/folder", "."):
        result = run(running, "backup", tmp_path / target)
        assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("taken", "mine")]


def test_a_mistyped_folder_is_not_backed_up_as_an_empty_store(tmp_path):
    result = CliRunner().invoke(main, ["backup", str(tmp_path / "copy"), "--data", str(tmp_path / "typo")])
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])


def test_an_export_with_no_matches_says_so(empty_store):
    result = run(empty_store(), "export")
    assert (result.exit_code, json.loads(result.stdout)["matches"]) == (0, [])
    assert "no matches here" in result.stderr


@pytest.mark.parametrize(("name", "form"), [("all.json", "json"), ("all.CSV", "csv"), ("all", "json")])
def test_an_export_to_a_file_has_the_same_bytes_and_replaces_the_last(running, tmp_path, name, form):
    (file := tmp_path / name).write_text("last week's")
    assert run(running, "export", "--output", file).stdout == f"Exported to {file}.\n"
    assert file.read_bytes() == run(running, "export", "--format", form).stdout_bytes
    assert list(tmp_path.iterdir()) == [file]


@linux_only
@pytest.mark.parametrize(("harm", "cause"), [("full disk", "File too large"), ("damage", "is damaged")])
def test_an_export_that_fails_halfway_leaves_the_old_file(tmp_path, harm, cause):
    store = played_store(tmp_path / "store")
    (file := tmp_path / "all.json").write_text("last week's")
    command = [*COMPANION, "export", "--data", store.parent, "--output", file]
    if harm == "damage":
        zero_end_of_match(store)
    else:
        command = ["prlimit", "--fsize=1000", *command]
    # With the store held open, as by a server, the export needs no room there.
    with closing(sqlite3.connect(store)) as server:
        server.execute("SELECT * FROM settings").fetchall()
        result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert cause in result.stderr
    assert (file.read_text(), sorted(tmp_path.iterdir())) == ("last week's", [file, store.parent])


def test_an_export_replaces_neither_the_store_nor_a_folder_nor_a_file_with_nothing(tmp_path):
    store = played_store(tmp_path / "store")
    (kept := tmp_path / "kept").write_text("last week's")
    before = store.read_bytes()
    for data, target in (("store", store), ("store", tmp_path), ("store", kept / "under"), ("typo", kept)):
        result = run(Options(data=str(tmp_path / data)), "export", "--output", target)
        assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert (store.read_bytes(), kept.read_text()) == (before, "last week's")


def test_what_damage_has_spared_can_still_be_exported(tmp_path):
    options, store = Options(data=str(tmp_path)), played_store(tmp_path)
    before = run(options, "export").stdout
    zero_table(store, "keys")
    assert "is damaged" in run(options, "links").stderr
    assert run(options, "export").stdout == before
