"""Imports bytecode that `archives.js` holds in memory.

Writing some 1,400 modules to Pyodide's file system, and looking for them there, would slow every start.
"""

import marshal
import sys
from collections.abc import Callable, Iterable, Iterator
from importlib.machinery import (
    EXTENSION_SUFFIXES,
    ExtensionFileLoader,
    FileFinder,
    ModuleSpec,
    SourceFileLoader,
    SourcelessFileLoader,
)
from pkgutil import iter_importer_modules  # type: ignore[attr-defined]
from types import CodeType

HEAD = 16
"""The bytes of a .pyc file before its code."""

Read = Callable[[str], bytes]


def install(root: str, paths: Iterable[str], read: Read) -> None:
    """Let the .pyc files at `paths` be imported as if they lay there, among the real files under `root`."""
    held = frozenset(paths)

    def finder_for(folder: str) -> Finder:
        if not f"{folder}/".startswith(f"{root}/"):
            raise ImportError(folder)
        return Finder(folder, held, read)

    sys.path_hooks.insert(0, finder_for)
    for folder in [folder for folder in sys.path_importer_cache if folder.startswith(root)]:
        del sys.path_importer_cache[folder]


class Loader(SourcelessFileLoader):
    def __init__(self, name: str, path: str, read: Read) -> None:
        super().__init__(name, path)
        self.read = read

    def get_code(self, fullname: str) -> CodeType:
        code: CodeType = marshal.loads(memoryview(self.read(self.path))[HEAD:])
        return code


class Finder:
    def __init__(self, folder: str, held: frozenset[str], read: Read) -> None:
        self.folder, self.held, self.read = folder, held, read
        self.files = FileFinder(
            folder, (ExtensionFileLoader, EXTENSION_SUFFIXES), (SourceFileLoader, [".py"])
        )

    def find_spec(self, name: str, target: object = None) -> ModuleSpec | None:
        stem = f"{self.folder}/{name.rpartition('.')[2]}"
        for path, inside in ((f"{stem}/__init__.pyc", [stem]), (f"{stem}.pyc", None)):
            if path in self.held:
                spec = ModuleSpec(name, Loader(name, path, self.read), origin=path)
                spec.submodule_search_locations, spec.has_location = inside, True
                return spec
        return self.files.find_spec(name)

    def iter_modules(self, prefix: str = "") -> Iterator[tuple[str, bool]]:
        """For `pkgutil`."""
        start = f"{self.folder}/"
        for path in sorted(path for path in self.held if path.startswith(start)):
            name, _, rest = path.removeprefix(start).removesuffix(".pyc").partition("/")
            if name != "__init__" and rest in ("", "__init__"):
                yield prefix + name, bool(rest)
        yield from iter_importer_modules(self.files, prefix)
