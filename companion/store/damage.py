"""Looking for damage in a SQLite file, without changing it.

Only SQLite may open a store's file: closing it any other way drops the locks of the whole process.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

SMALLEST_PAGE = 512

_SQLITE_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_IOERR_READ", "SQLITE_IOERR_CORRUPTFS")
_POSTGRES_DAMAGE = ("XX001", "XX002")
_JSON_COLUMNS = """
    SELECT tables.name, group_concat(printf('json_valid(coalesce("%w", 0))', columns.name), ' AND ')
    FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
    WHERE columns.type = 'JSON' GROUP BY tables.name
"""


def is_damage(error: BaseException) -> bool:
    """Of a driver's error. A full disk or a busy store is none."""
    sqlite_name: str = getattr(error, "sqlite_errorname", "")
    return sqlite_name.startswith(_SQLITE_DAMAGE) or getattr(error, "sqlstate", None) in _POSTGRES_DAMAGE


def size_of(file: Path) -> int:
    try:
        return file.stat().st_size
    except (FileNotFoundError, NotADirectoryError):
        return 0


def log_of(file: Path) -> Path:
    return Path(f"{file}-wal")


def reading(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True))


def find_loss(file: Path) -> str | None:
    """What shows without reading the file. SQLite would take either for a new store, and drop its log."""
    has_log = size_of(log_of(file)) > 0
    if not file.exists():
        return f"the file is gone, though {log_of(file).name} is still there" if has_log else None
    size = size_of(file)
    return f"the file has been cut to {size} bytes" if size < SMALLEST_PAGE else None


def find_damage(file: Path) -> str | None:
    """Reads every page. Raises SQLite's error if something else keeps it from looking."""
    if loss := find_loss(file):
        return loss
    try:
        with reading(file) as connection:
            connection.execute("BEGIN")
            return _bad_page(connection) or _bad_end(connection, file) or _bad_row(connection)
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            return f"the file is cut short or overwritten ({error})"
        raise
    except UnicodeDecodeError:
        return "the file's list of tables is overwritten"


def _bad_page(connection: sqlite3.Connection) -> str | None:
    [verdict] = connection.execute("PRAGMA quick_check(1)").fetchone()
    return None if verdict == "ok" else f"a part of the file can't be read ({verdict.splitlines()[-1]})"


def _bad_end(connection: sqlite3.Connection, file: Path) -> str | None:
    """SQLite fills half a page with zeros. A full disk may leave one too, but then the log has it whole."""
    [page_size] = connection.execute("PRAGMA page_size").fetchone()
    return "the file is cut short" if size_of(file) % page_size and not size_of(log_of(file)) else None


def _bad_row(connection: sqlite3.Connection) -> str | None:
    """SQLite's check doesn't look inside the last page of a long row, such as a match of many hands."""
    for table, is_whole in connection.execute(_JSON_COLUMNS).fetchall():
        if connection.execute(f'SELECT 1 FROM "{table}" WHERE NOT ({is_whole}) LIMIT 1').fetchone():
            return f"a row of its {table} can't be read"
    return None
