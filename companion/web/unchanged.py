"""Most polls find nothing new. A view says what that answer rests on, and a server checks only that."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from flask import request
from sqlalchemy import Engine, Row, Select
from sqlalchemy.exc import SQLAlchemyError

from companion.store.database import db

GROUNDS = "companion.grounds"
"""In the WSGI environment of a request whose answer is empty."""


@dataclass(frozen=True)
class Grounds:
    """A query as the driver got it, and what it gave. An instant counts only where it is cast to text."""

    engine: Engine
    statement: str
    parameters: Any
    rows: Sequence[Row[*tuple[Any, ...]]]

    @classmethod
    def ask(cls, query: Select[*tuple[Any, ...]], parameters: dict[str, object]) -> "Grounds":
        with db.engine.connect() as connection:
            result = connection.execute(query, parameters)
            sent: Any = result.context
            return cls(connection.engine, sent.statement, sent.parameters[0], result.all())

    def offer(self) -> None:
        """This request gets the same empty answer for as long as these rows are the same."""
        request.environ[GROUNDS] = self

    def still_hold(self) -> bool:
        """Straight through the driver: SQLAlchemy's own work would be most of the cost."""
        try:
            with closing(self.engine.raw_connection()) as connection:
                cursor = connection.cursor()
                cursor.execute(self.statement, self.parameters)
                found = cursor.fetchall()
        except (SQLAlchemyError, self.engine.dialect.loaded_dbapi.Error):
            # The app, which is asked next, puts a failing store into words.
            return False
        return len(found) == len(self.rows) and all(
            new == old or isinstance(old, datetime)
            for rows in zip(found, self.rows, strict=True)
            for new, old in zip(*rows, strict=True)
        )
