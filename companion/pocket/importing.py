"""Imports bytecode from the build's archives, by their indexes.

Writing some 1,400 modules to Pyodide's file system would slow every start. So would `zipimport`, which
reads through an archive's list first, and then loads each module twice.
"""

import marshal
import os
import sys
from collections.abc import Iterator
from importlib.machinery import (
    EXTENSION_SUFFIXES,
    ExtensionFileLoader,
    FileFinder,
    ModuleSpec,
    SourceFileLoader,
    SourcelessFileLoader,
)
from pathlib import Path
from pkgutil import iter_importer_modules  # type: ignore[attr-defined]
from types import CodeType

HEAD = 16
"""The bytes of a .pyc file before its code."""


def add_folder(folder: str) -> None:
    """Its archive's modules are imported as if they lay there, among the real files."""
    Archive(folder, f"{folder}/modules.zip", f"{folder}/modules.index").install()
    if folder not in sys.path:
        sys.path.append(folder)


class Archive:
    def __init__(self, root: str, file: str, index: str) -> None:
        self.root = root
        self.descriptor = os.open(file, os.O_RDONLY)
        self.places: dict[str, tuple[int, int]] = marshal.loads(Path(index).read_bytes())
        """Each file's start and size, by its path from the root."""

    def install(self) -> None:
        sys.path_hooks.insert(0, self.finder_for)
        for folder in [folder for folder in sys.path_importer_cache if folder.startswith(self.root)]:
            del sys.path_importer_cache[folder]

    def finder_for(self, folder: str) -> "Finder":
        if not f"{folder}/".startswith(f"{self.root}/"):
            raise ImportError(folder)
        return Finder(self, folder)

    def code_at(self, path: str) -> CodeType:
        start, size = self.places[path.removeprefix(f"{self.root}/")]
        code: CodeType = marshal.loads(os.pread(self.descriptor, size - HEAD, start + HEAD))
        return code


class Loader(SourcelessFileLoader):
    def __init__(self, name: str, path: str, archive: Archive) -> None:
        super().__init__(name, path)
        self.archive = archive

    def get_code(self, fullname: str) -> CodeType:
        return self.archive.code_at(self.path)


class Finder:
    def __init__(self, archive: Archive, folder: str) -> None:
        self.archive, self.inside = archive, f"{folder}/".removeprefix(f"{archive.root}/")
        self.files = FileFinder(
            folder, (ExtensionFileLoader, EXTENSION_SUFFIXES), (SourceFileLoader, [".py"])
        )

    def find_spec(self, name: str, target: object = None) -> ModuleSpec | None:
        stem = self.inside + name.rpartition(".")[2]
        for ending, is_package in (("/__init__.pyc", True), (".pyc", False)):
            if stem + ending in self.archive.places:
                path = f"{self.archive.root}/{stem}"
                spec = ModuleSpec(name, Loader(name, path + ending, self.archive), origin=path + ending)
                spec.submodule_search_locations, spec.has_location = [path] if is_package else None, True
                return spec
        return self.files.find_spec(name)

    def iter_modules(self, prefix: str = "") -> Iterator[tuple[str, bool]]:
        """For `pkgutil`."""
        for path in sorted(path for path in self.archive.places if path.startswith(self.inside)):
            name, _, rest = path.removeprefix(self.inside).removesuffix(".pyc").partition("/")
            if name != "__init__" and rest in ("", "__init__"):
                yield prefix + name, bool(rest)
        yield from iter_importer_modules(self.files, prefix)
