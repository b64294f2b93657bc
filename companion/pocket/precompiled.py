"""What Python compiles at start although its modules are bytecode: patterns, and the code that data classes,
named tuples, type hints and SQLAlchemy write for themselves.

The build records these as it starts the app, in the same Python as the phone's. Each is found by its whole
source, so whatever the build did not meet is compiled as usual.
"""

import builtins
import collections
import dataclasses
import marshal
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

FILE = Path(__file__).with_suffix(".bin")

_compiler = vars(re)["_compiler"]
_compile_code, _compile_pattern, _engine = compile, _compiler.compile, _compiler._sre


class Precompiled:
    def __init__(self, file: Path = FILE) -> None:
        self.file = file
        self.kept: dict[object, Any] = marshal.loads(file.read_bytes()) if file.exists() else {}

    def save(self) -> None:
        self.file.write_bytes(marshal.dumps(self.kept))

    @contextmanager
    def in_use(self) -> Iterator[None]:
        with (
            _standing_in(builtins, "compile", self._code),
            _standing_in(dataclasses, "exec", self._run("exec")),
            _standing_in(collections, "eval", self._run("eval")),
            _standing_in(_compiler, "compile", self._pattern),
        ):
            yield

    def _code(self, source: Any, *given: Any, **options: Any) -> Any:
        if options or not isinstance(source, str):
            return _compile_code(source, *given, **options)
        key = (source, *given)
        if key not in self.kept:
            self.kept[key] = _compile_code(*key)
        return self.kept[key]

    def _run(self, mode: str) -> object:
        return lambda source, *scopes: eval(self._code(source, "<string>", mode), *scopes)

    def _pattern(self, source: object, flags: int = 0) -> object:
        """A pattern can't be stored, but the numbers that `re` makes for its engine can."""
        key = (source, int(flags))
        if key not in self.kept:
            recorder = SimpleNamespace(**vars(_engine) | {"compile": lambda *given: given})
            with _standing_in(_compiler, "_sre", recorder):
                _, all_flags, program, *groups = _compile_pattern(source, flags)
            self.kept[key] = (int(all_flags), [int(step) for step in program], *groups)
        return _engine.compile(source, *self.kept[key])


@contextmanager
def _standing_in(module: ModuleType, name: str, stand_in: object) -> Iterator[None]:
    """A module's own names come before the built-in ones."""
    before = vars(module).get(name)
    setattr(module, name, stand_in)
    try:
        yield
    finally:
        if before is None:
            delattr(module, name)
        else:
            setattr(module, name, before)
