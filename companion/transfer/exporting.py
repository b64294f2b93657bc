"""Exporting, in memory that doesn't grow with the group."""

from collections.abc import Iterator

from sqlalchemy import Engine

from companion.store.database import db
from companion.transfer.csv_file.writing import csv_text
from companion.transfer.json_file.writing import json_text
from companion.transfer.snapshot import snapshot

WRITERS = {"json": json_text, "csv": csv_text}


def export(form: str, group_pk: int, match_pk: int | None = None) -> Iterator[bytes]:
    """The file, piece by piece. The pieces may be taken after the app's context has ended."""
    return _pieces(db.engine, form, group_pk, match_pk)


def _pieces(engine: Engine, form: str, group_pk: int, match_pk: int | None) -> Iterator[bytes]:
    with snapshot(engine, group_pk, match_pk) as store:
        for text in WRITERS[form](store):
            yield text.encode()
