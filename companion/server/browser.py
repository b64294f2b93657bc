"""Opening a link on this computer, without ever waiting for it."""

import os
import subprocess
import sys
import threading
from contextlib import suppress


def open_in_browser(url: str) -> bool:
    """False where there is no screen and BROWSER names no program."""
    if not (os.environ.get("BROWSER") or _has_screen()):
        return False
    # With no TERM, Python never falls back on a text browser, which would take over the terminal.
    environment = {name: value for name, value in os.environ.items() if name != "TERM"}
    with suppress(OSError):
        opener = subprocess.Popen(
            [sys.executable, "-I", "-m", "webbrowser", "-t", url],
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # Ctrl+C stops Companion, not the browser
        )
        threading.Thread(target=opener.wait, daemon=True).start()
        return True
    return False


def _has_screen() -> bool:
    if sys.platform in ("win32", "darwin"):
        return "SSH_CONNECTION" not in os.environ
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
