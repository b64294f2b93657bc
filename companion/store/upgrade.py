"""Bringing a store's tables up to date at start."""

import secrets
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Engine

from companion.store.database import db, writing
from companion.store.models import Setting

MIGRATIONS = Path(__file__).parent.parent / "migrations"


def upgrade(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.connect() as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            # A migration that rebuilds a table would otherwise empty its children. Only works before BEGIN.
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        connection.commit()
    engine.dispose()


def secret_key() -> str:
    """The store's own secret, made at its first start."""
    with writing():
        setting = db.session.get(Setting, "secret_key")
        if setting is None:
            setting = Setting(name="secret_key", value=secrets.token_hex(32))
            db.session.add(setting)
    return setting.value
