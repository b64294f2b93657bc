import os
import shutil
import threading
from datetime import UTC, datetime, timedelta

import pytest
from click.testing import CliRunner

from companion.app import create_app
from companion.cli import main
from companion.options import DATABASE_FILE, Options
from companion.rules import Refused
from companion.server.upkeep import Keeper, upkeep
from companion.store import dated_backups
from companion.store.damage import log_of
from companion.store.database import db
from companion.store.dated_backups import take_dated_backup
from tests.driver import Club
from tests.processes import LongMatch, eventually, posix_only
from tests.store.sickness import played_store, query, zero_end_of_match, zero_table

MARCH = datetime(2025, 3, 1, 20, tzinfo=UTC)


def backups(folder):
    return sorted(folder.glob("backups/*"))


def take(folder, at, *, play=True):
    app = create_app(Options(data=str(folder)), check_up_to=0)
    if play:
        Club(app).start()
    with app.app_context():
        try:
            take_dated_backup(db.engine, folder / DATABASE_FILE, at)
        finally:
            db.engine.dispose()


@posix_only
def test_a_home_server_backs_up_as_it_stops_and_doing_as_the_message_says_brings_the_hands_back(
    launch, tmp_path
):
    home, file = Options(data=str(tmp_path), host="127.0.0.1"), tmp_path / DATABASE_FILE
    server = launch(home)
    match = LongMatch(server)
    match.add(server, "first")
    assert f"Backups are kept in {tmp_path / 'backups'}" in server.output
    assert server.stop() == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["backups", DATABASE_FILE]
    assert backups(tmp_path)[-1].stat().st_mode & 0o077 == 0

    os.truncate(file, 0)
    named = launch(home).wait_for(r"The newest backup is (\S+)\. ")[1]
    file.unlink()
    afresh = launch(home)
    afresh.wait_for("There are no matches there")
    assert named in afresh.output
    assert afresh.ask("GET", "/healthz").status == 200
    assert afresh.stop() == 0

    shutil.copy(named, file)
    assert match.hand_ids(launch(home)) == ["first"]


@posix_only
def test_a_server_whose_store_falls_sick_leaves_its_backups_alone(launch, tmp_path):
    file = played_store(tmp_path)
    server = launch(Options(data=str(tmp_path), host="127.0.0.1"))
    [good] = eventually(lambda: list(tmp_path.glob("backups/*.sqlite3")))
    content = good.read_bytes()
    LongMatch(server)
    zero_table(file, "presets")
    assert server.stop() == 0
    assert "is damaged" in server.output
    assert (backups(tmp_path), good.read_bytes()) == ([good], content)


@posix_only
def test_a_hosted_server_takes_none(launch, tmp_path):
    played_store(tmp_path)
    server = launch(Options(data=str(tmp_path), hosted=True))
    LongMatch(server)
    assert server.stop() == 0
    assert not (tmp_path / "backups").exists()


def test_a_server_that_stays_on_backs_up_in_rounds(tmp_path):
    app = create_app(Options(data=str(tmp_path)))
    club = Club(app)

    def backed_up():
        return [query(copy, "SELECT count(*) FROM matches")[0] for copy in tmp_path.glob("backups/*.sqlite3")]

    with upkeep(app, round_seconds=0.05):
        for count in (1, 2):
            club.start()
            eventually(lambda count=count: count in backed_up())


def test_a_match_that_was_being_stored_during_a_backup_is_in_the_next(tmp_path):
    app, file = create_app(Options(data=str(tmp_path))), tmp_path / "companion.sqlite3"
    club, keeper, stop = Club(app), Keeper(app, file), threading.Event()
    stop.set()
    club.start()
    dates = {path: path.stat().st_mtime_ns for path in (file, log_of(file))}
    keeper.run(stop, 0)
    club.start()
    for path, date in dates.items():
        os.utime(path, ns=(date, date))
    keeper.run(stop, 0)
    assert [query(copy, "SELECT count(*) FROM matches")[0] for copy in backups(tmp_path)] == [1, 2]


def test_the_last_three_are_kept_and_the_last_of_each_of_seven_days(tmp_path):
    (tmp_path / "backups").mkdir()
    (own := tmp_path / "backups" / "mine.sqlite3").write_text("not Companion's to delete")
    (left := tmp_path / "backups" / "companion-2025-01-01-000000.sqlite3.x.part").touch()
    os.utime(left, (0, 0))
    for day, hour in [*((day, 0) for day in range(8)), (7, 1), *((20, hour) for hour in range(4))]:
        take(tmp_path, MARCH + timedelta(days=day, hours=hour))
    kept = ["03-20", "04-20", "05-20", "06-20", "07-20", "08-21", "21-21", "21-22", "21-23"]
    assert [copy.name for copy in backups(tmp_path)] == [
        *(f"companion-2025-03-{when}0000.sqlite3" for when in kept),
        own.name,
    ]


def test_a_store_that_has_not_changed_adds_none(tmp_path):
    take(tmp_path, MARCH)
    take(tmp_path, MARCH + timedelta(days=1), play=False)
    assert [copy.name for copy in backups(tmp_path)] == ["companion-2025-03-01-200000.sqlite3"]


def test_a_store_started_afresh_pushes_out_none_of_the_old_ones(tmp_path):
    take(tmp_path, MARCH)
    [old] = backups(tmp_path)
    (tmp_path / DATABASE_FILE).unlink()
    for minute in range(1, 5):
        take(tmp_path, MARCH + timedelta(minutes=minute))
    assert old in backups(tmp_path)


def test_a_damaged_store_is_never_copied(tmp_path):
    zero_end_of_match(played_store(tmp_path))
    with pytest.raises(Refused):
        take(tmp_path, MARCH, play=False)
    result = CliRunner().invoke(main, ["backup", str(tmp_path / "backups" / "own"), "--data", str(tmp_path)])
    assert (result.exit_code, backups(tmp_path)) == (1, [])
    assert "is damaged" in result.stderr


def test_a_backup_leaves_room_for_the_next_hands(tmp_path, monkeypatch):
    monkeypatch.setattr(dated_backups, "SPARE_BYTES", shutil.disk_usage(tmp_path).total)
    with pytest.raises(Refused) as refusal:
        take(tmp_path, MARCH)
    assert (refusal.value.faults[0].values["cause"], backups(tmp_path)) == ("The disk is nearly full", [])
