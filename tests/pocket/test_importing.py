import pkgutil
import sys
from importlib import import_module

import pytest

from companion.pocket import importing
from companion.pocket.building import compiling

HELD = {
    "held/__init__.py": "",
    "held/first.py": "from held.inner import VALUE",
    "held/inner/__init__.py": "from held.on_disk import VALUE",
    "held/inner/deep.py": "",
}


def test_archived_modules_are_imported_and_listed_among_real_files(tmp_path, monkeypatch):
    (tmp_path / "held" / "inner").mkdir(parents=True)
    for path, source in HELD.items():
        (tmp_path / path).write_text(source)
    compiling._compile_folder(tmp_path, compiling.Quicker())
    assert not list(tmp_path.rglob("*.py*"))
    (tmp_path / "held" / "on_disk.py").write_text("VALUE = 7")
    monkeypatch.setattr(sys, "path_hooks", [*sys.path_hooks])
    monkeypatch.setattr(sys, "path", [*sys.path])
    importing.add_folder(str(tmp_path))

    assert import_module("held.first").VALUE == 7
    assert import_module("held.inner.deep").__file__ == str(tmp_path / "held" / "inner" / "deep.pyc")
    listed = [(each.name, each.ispkg) for each in pkgutil.iter_modules(import_module("held").__path__)]
    assert listed == [("first", False), ("inner", True), ("on_disk", False)]
    with pytest.raises(ModuleNotFoundError):
        import_module("held.missing")
