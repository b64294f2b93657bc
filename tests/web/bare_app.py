"""Scores a hand on the app alone, in a Python with no threads, sockets or compiled packages but pydantic's.

Its arguments are the store's folder, and more packages to do without.
"""

import _thread
import os
import sys
import sysconfig
import threading
from importlib.machinery import ExtensionFileLoader, PathFinder
from importlib.util import spec_from_file_location
from pathlib import Path

SERVERS = ("brotli", "flask_compress", "gunicorn", "ifaddr", "limits", "platformdirs", "waitress", "wakepy")
INSTALLED = sysconfig.get_path("platlib")


class NoCompiledPackages:
    @staticmethod
    def find_spec(name, path=None, _target=None):
        spec = PathFinder.find_spec(name, path)
        is_compiled = spec and isinstance(spec.loader, ExtensionFileLoader)
        if is_compiled and spec.origin.startswith(INSTALLED) and not name.startswith("pydantic_core"):
            # SQLAlchemy keeps the source of a compiled module beside it.
            source = Path(spec.origin).with_name(name.rpartition(".")[2] + ".py")
            if not source.exists():
                raise ModuleNotFoundError(name, name=name)
            return spec_from_file_location(name, source)
        return None


def forbid(what):
    # Not an exception, which the app could catch.
    print(f"The app tried to {what}.", file=sys.stderr, flush=True)
    os._exit(1)


def forbid_sockets(event, _arguments):
    if event.startswith(("socket.", "subprocess.")):
        forbid(f"use {event}")


def score_a_hand(folder):
    from companion.options import Options
    from companion.web import create_app
    from companion.web.assets import static_path
    from tests.web.form import Form

    phone = create_app(Options(data=folder), with_api=False).test_client()
    scorepad = f"/matches/{Form.at(phone, '/new').send().match_id}"
    typed = {"closed": "nobody", "sides.0.table": "385", "sides.0.hand": "20", "sides.1.hand": "45"}
    assert phone.post(f"{scorepad}/entry", data=typed).status_code == 303
    assert ">365<" in phone.get(scorepad).text
    for path in ("/", f"{static_path()}/js/page.js", f"{static_path()}/css/home.css"):
        answer = phone.get(path, headers={"Accept-Encoding": "br, gzip"})
        assert (answer.status_code, answer.content_encoding) == (200, None)
    assert phone.get("/api/v1/matches").status_code == 404


if __name__ == "__main__":
    for missing in (*SERVERS, "companion.server", "companion.web.api", *sys.argv[2:]):
        sys.modules[missing] = None
    sys.meta_path.insert(0, NoCompiledPackages)
    sys.addaudithook(forbid_sockets)
    threading.Thread.start = _thread.start_new_thread = lambda *_: forbid("start a thread")
    score_a_hand(sys.argv[1])
    print("Scored")
