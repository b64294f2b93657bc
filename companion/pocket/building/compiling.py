"""Runs inside Pyodide, during the build. A phone would take several times as long to start from source."""

import ast
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

STANDARD_LIBRARY = Path("/libraries/pyodide/python_stdlib.zip")
PACKAGES = Path("/libraries/packages")
APP = Path("/app")
# What a phone imports before it can read an index.
FIRST = ("companion/__init__.py", "companion/pocket/__init__.py", "companion/pocket/importing.py")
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


class Quicker(ast.NodeTransformer):
    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """A data class that has no docstring takes long to write itself one."""
        if any("dataclass" in ast.unparse(decorator) for decorator in node.decorator_list):
            node.body += ast.parse(f"__doc__ = {node.name!r}").body
        return self.generic_visit(node)


class WithoutHints(Quicker):
    """Drops what only a type checker reads. The hints of a class's fields stay, as libraries act on them."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if any(_is_named("overload", decorator) for decorator in node.decorator_list):
            return ast.copy_location(ast.Pass(), node)
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_If(self, node: ast.If) -> ast.AST:
        if _is_named("TYPE_CHECKING", node.test):
            node.test = ast.copy_location(ast.Constant(False), node.test)
        return self.generic_visit(node)


def compile_libraries() -> None:
    with ZipFile(STANDARD_LIBRARY) as archive:
        names = [name for name in archive.namelist() if not name.startswith(NO_USE_ON_A_PHONE)]
        files = {name: archive.read(name) for name in names}
    for name in names:
        if name.endswith(".py"):
            files[f"{name}c"] = _bytecode(files.pop(name), name)
    _write_archive(files, STANDARD_LIBRARY, PACKAGES / "standard.index")
    _compile_folder(PACKAGES, WithoutHints())


def compile_app() -> None:
    sys.path.append(str(APP))
    sys.dont_write_bytecode = True
    from companion.pocket.importing import add_folder
    from companion.pocket.precompiled import Precompiled

    add_folder(str(PACKAGES))
    precompiled = Precompiled()
    with precompiled.in_use():
        from companion.pocket.app import COMPILED_TEMPLATES, Pocket

        jinja = Pocket("/tmp/store", "http://localhost/app").app.jinja_env
    precompiled.save()
    jinja.compile_templates(COMPILED_TEMPLATES, zip=None, ignore_errors=False)
    # Its hints stay: Pydantic reads those of its functions too.
    _compile_folder(APP, Quicker())


def _compile_folder(folder: Path, changes: ast.NodeTransformer) -> None:
    modules = {}
    # Alembic looks for migrations by their ending.
    for file in sorted(file for file in folder.rglob("*.py") if "migrations" not in file.parts):
        name = str(file.relative_to(folder))
        bytecode = _bytecode(changes.visit(ast.parse(file.read_bytes())), name)
        file.unlink()
        if name in FIRST:
            file.with_suffix(".pyc").write_bytes(bytecode)
        else:
            modules[f"{name}c"] = bytecode
    _write_archive(modules, folder / "modules.zip", folder / "modules.index")


def _write_archive(files: dict[str, bytes], archive: Path, index: Path) -> None:
    """Stored, not deflated: the download is compressed as a whole, and unpacked once."""
    places = {}
    with archive.open("wb") as file, ZipFile(file, "w") as zipped:
        for name, content in files.items():
            zipped.writestr(ZipInfo(name), content)
            places[name] = (file.tell() - len(content), len(content))
    index.write_bytes(marshal.dumps(places))


def _bytecode(source: bytes | ast.Module, name: str) -> bytes:
    """With no docstrings, and no time in its head, so that the same source gives the same file."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _is_named(name: str, node: ast.expr) -> bool:
    return ast.unparse(node) in (name, f"typing.{name}", f"t.{name}")
