import marshal
import pkgutil
import sys
from importlib import import_module

import pytest

from companion.pocket import importing

HELD = {
    "held/__init__.pyc": "",
    "held/first.pyc": "from held.inner import VALUE",
    "held/inner/__init__.pyc": "from held.on_disk import VALUE",
    "held/inner/deep.pyc": "",
}


def test_held_modules_are_imported_and_listed_among_real_files(tmp_path, monkeypatch):
    (tmp_path / "held").mkdir()
    (tmp_path / "held" / "on_disk.py").write_text("VALUE = 7")
    files = {
        f"{tmp_path}/{path}": bytes(importing.HEAD) + marshal.dumps(compile(source, path, "exec"))
        for path, source in HELD.items()
    }
    monkeypatch.setattr(sys, "path_hooks", [*sys.path_hooks])
    monkeypatch.syspath_prepend(tmp_path)
    importing.install(str(tmp_path), files, files.__getitem__)

    assert import_module("held.first").VALUE == 7
    listed = [(each.name, each.ispkg) for each in pkgutil.iter_modules(import_module("held").__path__)]
    assert listed == [("first", False), ("inner", True), ("on_disk", False)]
    with pytest.raises(ModuleNotFoundError):
        import_module("held.missing")
