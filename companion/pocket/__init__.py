"""The pocket edition: the app alone, inside a phone's browser.

`app.py` and `routes.py` run there. `building/` writes the folder of static files that takes them there,
and `static/js/pocket/` is the browser's side.
"""

import gc
import sys

from companion.pocket import importing


def import_from(packages: str, app: str) -> None:
    """The folders that `archives.js` has unpacked."""
    standard = next(path for path in sys.path if path.endswith(".zip"))
    importing.Archive(standard, standard, f"{packages}/standard.index").install()
    importing.add_folder(packages)
    importing.add_folder(app)


def start(folder: str, base_url: str, zone: str) -> object:
    """Collecting garbage would take a good part of the start, and find none."""
    gc.disable()
    from companion.pocket.precompiled import Precompiled

    with Precompiled().in_use():
        from companion.pocket.app import Pocket

        pocket = Pocket(folder, base_url, zone)
    gc.freeze()
    gc.enable()
    return pocket
