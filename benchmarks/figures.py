"""A measured figure beside its target, and the table that shows them."""

import os
import platform
import re
import sqlite3
from collections.abc import Iterable
from math import ceil
from pathlib import Path
from typing import NamedTuple

HEADING = "| What | Figure | Behind it | Target | |\n|---|---|---|---|---|"


class Figure(NamedTuple):
    what: str
    figure: str
    behind: str
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "met", False: "**missed**", None: ""}[self.met]
        return f"| {self.what} | {self.figure} | {self.behind} | {self.target} | {verdict} |"


def ratio(what: str, measured: float, against: float, most: float, unit: str = "ms") -> Figure:
    times = measured / against
    behind = f"{measured:.2f} {unit} against {against:.2f} {unit}"
    return Figure(what, f"{times:.2f}x", behind, f"at most {most:g}x", times <= most)


def p95(times: Iterable[float]) -> float:
    ordered = sorted(times)
    return ordered[ceil(0.95 * len(ordered)) - 1]


def hardware() -> str:
    """With the load before the run, since a busy machine spoils the figures."""
    processor = from_proc("cpuinfo", "model name") or platform.processor() or platform.machine()
    memory = from_proc("meminfo", "MemTotal")
    parts = [
        f"{processor}, {os.cpu_count()} cores",
        memory and f"{int(memory.split()[0]) / 2**20:.0f} GB",
        f"{platform.system()}, Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}",
        hasattr(os, "getloadavg") and f"load average {os.getloadavg()[0]:.1f} at the start",
    ]
    return "; ".join(filter(None, parts)) + "."


def from_proc(file: str, name: str) -> str | None:
    """What Linux says of itself or of a process; None elsewhere."""
    path = Path("/proc", file)
    found = path.exists() and re.search(rf"^{name}\s*:\s*(.+)", path.read_text(), re.MULTILINE)
    return found[1] if found else None
