"""A sick store says so: at the start, at /healthz and on the pages."""

import os
import shutil
import sqlite3
import subprocess
import threading
from contextlib import closing

import pytest
from sqlalchemy import create_engine, text

from companion.app import create_app
from companion.cli.store import LARGEST_CHECKED_AT_START
from companion.options import DATABASE_FILE, Options
from companion.store.damage import find_damage
from companion.store.database import db
from companion.store.health import Sick, health
from companion.web.api.health_routes import LARGEST_READ_AT_ONCE
from tests.processes import LongMatch, environment, eventually, posix_only, private_postgres
from tests.store.sickness import (
    PAGE,
    played_store,
    query,
    unprivileged,
    zero_end_of_match,
    zero_page,
    zero_table,
)

HARMS = {
    "a zeroed table": (zero_table, "can't be read|overwritten"),
    "a zeroed first page": (lambda file: zero_page(file, 1), "not a database"),
    "a zeroed end of a match": (zero_end_of_match, "a row of its matches can't be read"),
    "cut to nothing": (lambda file: os.truncate(file, 0), "cut to 0 bytes"),
    "cut in half": (lambda file: os.truncate(file, file.stat().st_size // 2), "cut short"),
    "cut by a byte": (lambda file: os.truncate(file, file.stat().st_size - 1), "cut short|can't be read"),
}


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    return played_store(tmp_path_factory.mktemp("sound"))


@pytest.fixture
def file(sound, tmp_path):
    return shutil.copy(sound, tmp_path / DATABASE_FILE)


def hosted(file):
    return Options(data=str(file.parent), hosted=True)


def serving_a_match(launch, file, **how):
    """With all of it in the file, and none in the log."""
    server = launch(hosted(file), **how)
    match = LongMatch(server)
    assert query(file, "PRAGMA wal_checkpoint(TRUNCATE)")[0] == 0
    assert server.ask("GET", "/healthz").status == 200
    return server, match


def pad(file, size):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(f"CREATE TABLE ballast AS SELECT zeroblob({size})")


def assert_sick(answer, word):
    assert answer.status == 503
    assert f"storage is {word}" in answer.text
    assert "try again" not in answer.text.lower()
    assert DATABASE_FILE not in answer.text


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_store_is_refused_untouched_with_its_cause_and_the_newest_sound_backup(launch, file, harm):
    (folder := file.parent / "backups").mkdir()
    backups = [shutil.copy(file, folder / f"companion-2025-03-0{day}-200000.sqlite3") for day in (1, 2, 3)]
    zero_table(backups[2])
    for age, backup in enumerate(backups):
        os.utime(backup, (age, age))
    damage, cause = HARMS[harm]
    damage(file)
    before = file.read_bytes()

    server = launch(hosted(file))
    assert server.process.wait(60) == 1
    server.wait_for(f"^Error: The store at .* is damaged: .*({cause})")
    [line] = server.output.splitlines()
    assert f"The newest backup is {backups[1]}." in line
    assert file.read_bytes() == before


def test_any_zeroed_page_that_held_something_is_found(sound, tmp_path):
    with closing(sqlite3.connect(sound)) as connection:
        connection.execute("VACUUM INTO ?", (str(packed := tmp_path / "packed"),))
    assert find_damage(packed) is None
    for number in range(1, packed.stat().st_size // PAGE + 1):
        zero_page(copy := shutil.copy(packed, tmp_path / "copy"), number)
        assert find_damage(copy), number


def test_a_log_without_its_file_is_not_taken_for_a_new_store(tmp_path):
    (log := tmp_path / f"{DATABASE_FILE}-wal").write_text("the last hands")
    with pytest.raises(Sick, match=r"the file is gone.*No backup was found"):
        create_app(Options(data=str(tmp_path)))
    assert list(tmp_path.iterdir()) == [log]


@posix_only
@pytest.mark.parametrize("what", ["file", "folder"])
def test_a_read_only_store_is_refused_by_name(launch, file, what):
    path = file if what == "file" else file.parent
    backup = f"{file}.20250301-200000.from-0001"
    query(file, f"VACUUM INTO '{backup}'")
    path.chmod(0o555)
    server = launch(hosted(file), command=unprivileged("--port=0"))
    assert server.process.wait(60) == 1
    path.chmod(0o755)
    assert f"is read-only: this user may not write to {path}. " in server.output
    assert f"The newest backup is {backup}." in server.output
    assert len(list(file.parent.iterdir())) == 2


@posix_only
def test_a_read_only_file_can_still_be_exported_and_backed_up(file, tmp_path_factory):
    file.chmod(0o444)
    out = tmp_path_factory.mktemp("out")
    for command in (("export", "--output", out / "export"), ("backup", out / "backup")):
        subprocess.run(unprivileged(*command), env=environment(hosted(file)), check=True)
    assert '"burraco"' in (out / "export").read_text()
    assert query(out / "backup", "SELECT count(*) FROM matches") == (1,)


@posix_only
@pytest.mark.parametrize("harm", [*HARMS, "removed", "replaced"])
def test_a_store_that_is_damaged_in_use_fails_healthz_at_once_and_takes_no_hand(launch, sound, file, harm):
    server, match = serving_a_match(launch, file)
    if harm in HARMS:
        HARMS[harm][0](file)
    else:
        file.unlink()
    if harm == "replaced":
        shutil.copy(sound, file)

    assert_sick(server.ask("GET", "/healthz"), "damaged")
    assert_sick(match.add(server, "after"), "damaged")
    assert_sick(server.ask("GET", "/healthz"), "damaged")
    assert server.output.count("is damaged") == 1
    assert "Traceback" not in server.output


@pytest.mark.parametrize("harm", [zero_table, zero_end_of_match])
def test_a_page_that_meets_damage_says_so_and_healthz_remembers(file, harm):
    key = query(file, "SELECT secret FROM keys WHERE role = 'scorer'")[0]
    match_id = query(file, "SELECT id FROM matches")[0]
    client = create_app(hosted(file)).test_client()
    # As a failing disk does it, leaving the file's date alone.
    before = file.stat()
    harm(file)
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    for path in (f"/matches/{match_id}", "/healthz"):
        answer = client.get(path, headers={"Authorization": f"Bearer {key}"})
        assert answer.status_code == 503
        assert "storage is damaged, so nothing can be saved" in answer.text
        assert "in a moment" not in answer.text


@posix_only
def test_a_store_that_turns_read_only_says_so_and_recovers_with_no_restart(launch, file):
    server, match = serving_a_match(launch, file, command=unprivileged("--port=0"))
    file.chmod(0o444)
    assert_sick(server.ask("GET", "/healthz"), "read-only")
    assert_sick(match.add(server, "during"), "read-only")
    assert match.hand_ids(server) == []
    file.chmod(0o644)
    assert server.ask("GET", "/healthz").status == 200
    assert match.add(server, "during").status == 201


def test_healthz_reads_neither_an_unchanged_store_nor_a_large_one(file, monkeypatch):
    client, reads = create_app(hosted(file)).test_client(), []
    client.get("/healthz")
    monkeypatch.setattr("companion.store.health.find_damage", reads.append)
    assert client.get("/healthz").status_code == 200
    pad(file, LARGEST_READ_AT_ONCE)
    query(file, "PRAGMA wal_checkpoint(TRUNCATE)")
    assert client.get("/healthz").status_code == 200
    assert reads == []


def test_damage_to_a_large_store_in_use_is_found_unasked(launch, file):
    pad(file, LARGEST_READ_AT_ONCE)
    server, _ = serving_a_match(launch, file)
    zero_table(file, "presets")
    server.wait_for("is damaged")
    assert_sick(server.ask("GET", "/healthz"), "damaged")


def test_a_store_too_large_to_check_at_the_start_is_never_called_healthy_unread(launch, file):
    pad(file, LARGEST_CHECKED_AT_START)
    app = create_app(hosted(file), check_up_to=LARGEST_CHECKED_AT_START)
    assert app.test_client().get("/healthz").json["error"]["code"] == "store_unchecked"
    with app.app_context():
        db.engine.dispose()
    server = launch(hosted(file))
    eventually(lambda: server.ask("GET", "/healthz").status == 200)
    server.stop()

    zero_table(file, "presets")
    server = launch(hosted(file))
    assert server.ask("GET", "/healthz").status == 503
    server.wait_for("is damaged")
    assert_sick(server.ask("GET", "/healthz"), "damaged")
    server.end()
    file.unlink()


def test_the_app_starts_no_thread_and_syncs_through_the_drives_cache(file, monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("a thread was started"))
    with create_app(Options(data=str(file.parent))).app_context():
        assert health().is_checked
        pragmas = [db.session.scalar(text(f"PRAGMA {name}")) for name in ("fullfsync", "synchronous")]
    assert pragmas == [1, 2]


@posix_only
def test_postgresql_that_is_read_only_or_damaged_says_so(launch):
    with private_postgres() as postgres:
        options = Options(database=postgres.url, hosted=True)
        server = launch(options)
        match = LongMatch(server)
        engine = create_engine(options.database_url, isolation_level="AUTOCOMMIT", pool_pre_ping=True)

        def restart_after(statement):
            with engine.connect() as connection:
                connection.execute(text(statement))
            postgres.stop()
            postgres.start()

        restart_after("ALTER SYSTEM SET default_transaction_read_only = on")
        assert_sick(server.ask("GET", "/healthz"), "read-only")
        assert_sick(match.add(server, "during"), "read-only")
        with pytest.raises(Sick, match="takes no writes"):
            create_app(options)
        restart_after("ALTER SYSTEM RESET default_transaction_read_only")
        assert match.add(server, "during").status == 201

        with engine.connect() as connection:
            connection.execute(text("CHECKPOINT"))
            table = postgres.folder / connection.scalar(text("SELECT pg_relation_filepath('matches')"))
        engine.dispose()
        postgres.stop()
        table.write_bytes(b"\xff" * table.stat().st_size)
        postgres.start()
        assert_sick(match.add(server, "after"), "damaged")
        assert_sick(server.ask("GET", "/healthz"), "damaged")
