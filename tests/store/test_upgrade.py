import multiprocessing
import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine, text

from companion.app import create_app
from companion.options import Options
from companion.rules import Refused
from companion.store import upgrade
from companion.store.database import db
from tests.driver import BURRACO_HAND, Club

WORKERS = 4
NEXT_MIGRATION = """
import time
from alembic import op

revision, down_revision = "next", "{head}"

def upgrade():
    op.execute("INSERT INTO settings VALUES ('migrated', 'once')")
    with op.batch_alter_table("matches", recreate="{recreate}") as matches:
        matches.create_index("ix_next", ["game"])
    {last}
"""


def ask(options, query):
    engine = create_engine(options.database_url)
    with engine.begin() as connection:
        result = connection.execute(text(query))
        found = result.scalar() if result.returns_rows else None
    engine.dispose()
    return found


def secret_at_start(options):
    app = create_app(options)
    with app.app_context():
        db.engine.dispose()
    return app.secret_key


def start_together(options):
    """Each worker's secret."""
    forking = multiprocessing.get_context("fork")
    barrier, secrets = forking.Barrier(WORKERS), forking.Queue()

    def work():
        barrier.wait()
        secrets.put(secret_at_start(options))

    workers = [forking.Process(target=work) for _ in range(WORKERS)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    assert [worker.exitcode for worker in workers] == [0] * WORKERS
    return {secrets.get() for _ in workers}


def with_a_hand(options):
    app = create_app(options)
    Club(app).start(hands=[BURRACO_HAND])
    with app.app_context():
        db.engine.dispose()
    return options


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Gives the product one more migration, as a later version would."""

    def add(options, last="time.sleep(0.2)"):
        folder = shutil.copytree(upgrade.MIGRATIONS, tmp_path / "migrations")
        head = ask(options, "SELECT version_num FROM alembic_version")
        script = NEXT_MIGRATION.format(
            head=head, last=last, recreate="auto" if options.database else "always"
        )
        (folder / "versions" / "next.py").write_text(script)
        monkeypatch.setattr(upgrade, "MIGRATIONS", folder)

    return add


forks = pytest.mark.filterwarnings("ignore:.*multi-threaded.*:DeprecationWarning")


def test_each_migrations_file_is_named_after_its_revision_and_they_sort_in_order():
    scripts = list(ScriptDirectory(upgrade.MIGRATIONS).walk_revisions())
    names = sorted((file.name for file in upgrade.MIGRATIONS.glob("versions/*.py")), reverse=True)
    assert [name.partition("_")[0] for name in names] == [script.revision for script in scripts]


@forks
def test_workers_that_start_together_on_an_empty_store_share_one_secret(empty_store):
    assert len(start_together(empty_store())) == 1


@forks
def test_workers_that_start_together_migrate_once_and_lose_nothing(empty_store, release):
    options = with_a_hand(empty_store())
    release(options)
    start_together(options)
    assert ask(options, "SELECT value FROM settings WHERE name = 'migrated'") == "once"
    assert ask(options, "SELECT count(*) FROM seats") == 4


def test_sqlite_is_backed_up_before_it_is_migrated_and_only_then(tmp_path, release):
    options = with_a_hand(Options(data=str(tmp_path / "store")))
    secret_at_start(options)
    assert not list(options.data_folder.glob("*.from-*"))
    release(options)
    secret_at_start(options)
    [copy] = options.data_folder.glob("*.from-*")
    with closing(sqlite3.connect(copy)) as before:
        assert before.execute("SELECT totals FROM matches").fetchall() == [("[645, 85]",)]
        assert before.execute("SELECT * FROM settings WHERE name = 'migrated'").fetchall() == []


def test_a_migration_that_fails_changes_nothing(empty_store, release):
    options = with_a_hand(empty_store())
    release(options, last="1 / 0")
    with pytest.raises(ZeroDivisionError):
        create_app(options)
    assert ask(options, "SELECT value FROM settings WHERE name = 'migrated'") is None


def test_a_newer_store_is_refused_untouched(empty_store):
    options = with_a_hand(empty_store())
    ask(options, "UPDATE alembic_version SET version_num = '9999'")

    def files():
        return {} if options.database else {f.name: f.read_bytes() for f in options.data_folder.iterdir()}

    before = files()
    with pytest.raises(Refused) as refusal:
        create_app(options)
    assert refusal.value.faults[0].code == "store_is_newer"
    assert files() == before
    assert ask(options, "SELECT version_num FROM alembic_version") == "9999"
