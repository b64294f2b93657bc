"""Runs inside Pyodide, during the build. A phone would take several times as long to start from source."""

import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

STANDARD_LIBRARY = Path("/libraries/pyodide/python_stdlib.zip")
PACKAGES = Path("/libraries/packages")
APP = Path("/app")
NO_USE_ON_A_PHONE = (
    "_pydatetime",
    "_pydecimal",
    "_pyio",
    "_pyrepl/",
    "doctest",
    "ftplib",
    "imaplib",
    "mailbox",
    "multiprocessing/",
    "optparse",
    "pdb",
    "pickletools",
    "poplib",
    "pydoc",
    "smtplib",
    "unittest/",
    "wsgiref/",
    "xmlrpc/",
)


def compile_libraries() -> None:
    with ZipFile(STANDARD_LIBRARY) as archive:
        names = [name for name in archive.namelist() if not name.startswith(NO_USE_ON_A_PHONE)]
        files = {name: archive.read(name) for name in names}
    # Stored, not deflated: the download is compressed as a whole, and unpacked once.
    with ZipFile(STANDARD_LIBRARY, "w") as archive:
        for name, content in files.items():
            if name.endswith(".py"):
                archive.writestr(ZipInfo(f"{name}c"), _bytecode(content, name))
            else:
                archive.writestr(ZipInfo(name), content)
    _compile_folder(PACKAGES)


def compile_app() -> None:
    sys.path[:0] = [str(APP), str(PACKAGES)]
    sys.dont_write_bytecode = True
    from companion.options import Options
    from companion.pocket.app import COMPILED_TEMPLATES, create_app

    jinja = create_app(Options(data="/tmp/store")).jinja_env
    jinja.compile_templates(COMPILED_TEMPLATES, zip=None, ignore_errors=False)
    _compile_folder(APP)


def _compile_folder(folder: Path) -> None:
    for file in sorted(folder.rglob("*.py")):
        # Alembic looks for these by their ending.
        if "migrations" not in file.parts:
            file.with_suffix(".pyc").write_bytes(_bytecode(file.read_bytes(), str(file.relative_to(folder))))
            file.unlink()


def _bytecode(source: bytes, name: str) -> bytes:
    """With no docstrings, and no time in its head, so that the same source gives the same file."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
