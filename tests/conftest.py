"""A store for the tests: a SQLite file, or PostgreSQL where COMPANION_TEST_DATABASE names a server."""

import gc
import os
import secrets

import pytest
from flask import Flask
from hypothesis import HealthCheck, settings
from jinja2 import BytecodeCache
from sqlalchemy import create_engine, text

from companion.app import create_app
from companion.options import Options
from companion.server.listening import OBJECTS_BETWEEN_COLLECTIONS
from companion.store.database import db
from tests.driver import Club
from tests.processes import COMPANION, Server, environment

POSTGRES = os.environ.get("COMPANION_TEST_DATABASE")

# No test is timed, not even by Hypothesis on a busy machine.
UNTIMED = {"deadline": None, "suppress_health_check": [HealthCheck.too_slow]}
settings.register_profile("seeded", derandomize=True, database=None, max_examples=60, **UNTIMED)
settings.load_profile("seeded")


class SharedBytecode(BytecodeCache):
    """Hundreds of tests make an app of their own, and each would compile its templates anew."""

    def __init__(self):
        self.compiled = {}

    def load_bytecode(self, bucket):
        bucket.code = self.compiled.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self.compiled[bucket.key, bucket.checksum] = bucket.code


Flask.jinja_options = {"bytecode_cache": SharedBytecode()}
gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


@pytest.fixture(scope="session")
def empty_store(tmp_path_factory):
    """Makes the options of a store that has never been opened."""
    server = (
        create_engine(Options(database=POSTGRES).database_url, isolation_level="AUTOCOMMIT")
        if POSTGRES
        else None
    )
    names = []

    def make(**options):
        if not server:
            return Options(data=str(tmp_path_factory.mktemp("store")), **options)
        names.append(f"companion_test_{secrets.token_hex(6)}")
        with server.connect() as connection:
            connection.execute(text(f"CREATE DATABASE {names[-1]}"))
        return Options(database=server.url.set(database=names[-1]).render_as_string(False), **options)

    yield make
    for name in names:
        with server.connect() as connection:
            connection.execute(text(f"DROP DATABASE {name} WITH (FORCE)"))


@pytest.fixture(scope="session")
def app(empty_store):
    """Shared by most tests, each of which has a group of its own."""
    app = create_app(empty_store())
    app.testing = True
    return app


@pytest.fixture
def new_app(empty_store):
    """Makes an app on an empty store, for tests that need one or other options."""
    apps = []

    def make(**options):
        apps.append(create_app(empty_store(**options)))
        apps[-1].testing = True
        return apps[-1]

    yield make
    for app in apps:
        with app.app_context():
            db.engine.dispose()


@pytest.fixture
def club(app):
    return Club(app)


@pytest.fixture
def launch(tmp_path_factory):
    """Starts `companion` on a free port, or another command, with these options in its environment."""
    servers = []

    def start(options, *arguments, command=(*COMPANION, "--port=0"), **variables):
        folder = tmp_path_factory.mktemp("server")
        servers.append(Server([*command, *arguments], folder, environment(options, **variables)))
        return servers[-1]

    yield start
    for server in servers:
        server.end()
