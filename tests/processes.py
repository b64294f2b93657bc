"""Real servers in processes of their own, asked on loopback only."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import asdict
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, NamedTuple

import pytest

from tests.driver import PAIRS

ROOT = Path(__file__).parent.parent
COMPANION = (sys.executable, "-m", "companion")
PATIENCE = 90
INITDB = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX processes")


def environment(options=None, **more):
    """With no screen, no real hold on the computer's sleep, and no COMPANION_* but for these options."""
    unwanted = ("COMPANION_", "BROWSER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}
    chosen = asdict(options).items() if options else ()
    given = {f"COMPANION_{name.upper()}": str(value) for name, value in chosen if value}
    quiet = {"SSH_CONNECTION": "none", "WAKEPY_FAKE_SUCCESS": "1"}
    return kept | quiet | {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8"} | given | more


def eventually(look):
    """The first true thing that it returns."""
    give_up = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


class Answer(NamedTuple):
    status: int
    headers: Any
    text: str

    @property
    def json(self):
        return json.loads(self.text)


class Server:
    def __init__(self, command, folder, env):
        self.log = folder / "output"
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                command,
                cwd=folder,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    @property
    def output(self):
        return self.log.read_text("utf-8")

    @property
    def port(self):
        return int(self.wait_for(r"(?:running at|Listening at:) http://[\w.]+:(\d+)")[1])

    def wait_for(self, pattern):
        def look():
            has_ended = self.process.poll() is not None
            found = re.search(pattern, self.output)
            assert found or not has_ended, self.output
            return found

        return eventually(look)

    def ask(self, method, path, body=None, key=None, headers=None):
        sent = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {key}"} if key else {})
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request(
                method, path, None if body is None else json.dumps(body), sent | (headers or {})
            )
            answer = connection.getresponse()
            return Answer(answer.status, answer.headers, answer.read().decode())
        finally:
            connection.close()

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def end(self):
        """With any workers that it has."""
        if self.process.poll() is None and os.name == "posix":
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.wait()


class LongMatch:
    """A match in a group of its own, which no number of small hands will finish."""

    def __init__(self, server):
        self.key = server.ask("POST", "/api/v1/groups", {}).json["scorer_key"]
        match = {"game": "burraco", "sides": PAIRS, "rules": {"target": 100_000}}
        self.id = server.ask("POST", "/api/v1/matches", match, self.key).json["id"]

    def add(self, server, hand_id, **facts):
        hand = {"id": hand_id, "written": [10, 5]} | facts
        return server.ask("POST", f"/api/v1/matches/{self.id}/hands", hand, self.key)

    def hand_ids(self, server):
        """Once it has seen that the numbers and the totals agree with them."""
        match = server.ask("GET", f"/api/v1/matches/{self.id}", key=self.key).json
        hands = match["hands"]
        assert [hand["number"] for hand in hands] == list(range(1, len(hands) + 1))
        assert match["totals"] == [10 * len(hands), 5 * len(hands)]
        assert match["version"] == 1 + len(hands)
        return [hand["id"] for hand in hands]


class Postgres:
    """A server that a test may stop."""

    def __init__(self, folder, durable=False):
        self.folder, self.port, self.durable = folder, free_port(), durable
        self.url = f"postgresql://companion@127.0.0.1:{self.port}/postgres"
        # It refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(folder, self.user)
        self._run(
            "initdb", "--username=companion", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"
        )

    def start(self):
        settings = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        settings += "" if self.durable else " -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "-o", settings)

    def stop(self):
        if (self.folder / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def _run(self, program, *arguments):
        command = [Path(INITDB).resolve().with_name(program), "-D", self.folder, *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def private_postgres(durable=False):
    if not INITDB or os.name != "posix":
        pytest.skip("needs PostgreSQL's programs")
    with tempfile.TemporaryDirectory() as folder:
        postgres = Postgres(Path(folder), durable)
        try:
            postgres.start()
            yield postgres
        finally:
            postgres.stop()
