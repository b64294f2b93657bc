import sys

from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from companion.store.database import Base, db
from tests.processes import LongMatch, eventually, posix_only

WORKERS = 4
ALL_START_TOGETHER = f"""
import logging, multiprocessing
import companion.app

workers = {WORKERS}
logging.basicConfig()
logging.getLogger("alembic").setLevel(logging.INFO)
together = multiprocessing.Barrier(workers)

def post_fork(server, worker):
    together.wait()

def post_worker_init(worker):
    worker.log.info("Ready with the secret %s", worker.wsgi.secret_key)
"""


def test_the_migrations_make_the_tables_that_the_models_describe(app):
    with app.app_context(), db.engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, Base.metadata) == []


@posix_only
def test_gunicorn_workers_that_start_together_migrate_once(launch, empty_store, tmp_path):
    (settings := tmp_path / "settings.py").write_text(ALL_START_TOGETHER)
    gunicorn = (sys.executable, "-m", "gunicorn", "--config", settings, "--bind=127.0.0.1:0", "--timeout=90")
    server = launch(
        empty_store(hosted=True), "companion.app:create_app()", command=gunicorn, HOME=str(tmp_path)
    )
    eventually(lambda: server.output.count("Ready with") == WORKERS or "Traceback" in server.output)

    assert "Traceback" not in server.output
    assert server.output.count("Running upgrade  -> 0001") == 1
    assert len({line.split()[-1] for line in server.output.splitlines() if "Ready with" in line}) == 1
    match = LongMatch(server)
    assert match.add(server, "first").status == 201
    assert match.hand_ids(server) == ["first"]
