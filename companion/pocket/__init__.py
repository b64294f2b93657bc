"""The pocket edition: the app alone, inside a phone's browser.

`app.py` and `routes.py` run there. `building/` writes the folder of static files that takes them there,
and `static/js/pocket/` is the browser's side.
"""

import gc
from typing import Any

from companion.pocket import importing


def import_from(folder: str, paths: str, modules: Any) -> None:
    """`modules` is a JavaScript Map. Its keys come as lines, since each crossing to Python takes time."""
    importing.install(folder, paths.split("\n"), lambda path: modules.get(path).to_bytes())


def start(folder: str, base_url: str, zone: str) -> object:
    """Collecting garbage would take a good part of the start, and find none."""
    gc.disable()
    from companion.pocket.app import Pocket

    pocket = Pocket(folder, base_url, zone)
    gc.freeze()
    gc.enable()
    return pocket
