"""The socket and the WSGI server, on Linux, macOS and Windows."""

import errno
import gc
import logging
import socket
import sys
import time
from contextlib import suppress
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.server import create_server

from companion.options import BadOption
from companion.server.bodies import channel_for
from companion.server.quick_reads import QuickReads
from companion.store.database import CONNECTIONS

# A phone holds one connection while it polls, and up to six for a moment while a page loads.
MOST_CONNECTIONS = 2000
WINDOWS_CONNECTIONS = 500  # its select() takes 512 sockets
SPARE_FILES = 100
IDLE_SECONDS = 20
CROWD = 100
CROWDED_PAUSE = 0.008
OBJECTS_BETWEEN_COLLECTIONS = 20_000
THREADS_TURN = 0.001  # seconds


def listen(host: str, port: int) -> socket.socket:
    """Bound here, since waitress on Windows would share a busy port and say nothing."""
    try:
        if ":" not in host:
            return socket.create_server((socket.gethostbyname(host), port))
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=socket.AF_INET6, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError):
        raise BadOption(f"Can't listen on {host!r}: no such host is known.") from None
    except OSError as error:
        causes: dict[int | None, str] = {
            errno.EADDRINUSE: f"Port {port} is in use, perhaps by Companion. Choose another with --port.",
            errno.EACCES: f"The system doesn't allow port {port}. Choose another with --port.",
            errno.EADDRNOTAVAIL: f"Can't listen on {host}: it is not an address of this computer.",
        }
        raise BadOption(causes.get(error.errno, f"Can't listen on {host}: {error.strerror}")) from None


def serve_until_stopped(app: Flask, listener: socket.socket) -> None:
    """Returns after SystemExit or KeyboardInterrupt, once the requests under way are done."""
    # It warns whenever a request waits for a thread, which is no news with many phones.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    connections: dict[int, Any] = {}
    server = create_server(
        app,
        map=connections,
        sockets=[listener],
        ident="Companion",
        threads=CONNECTIONS,
        connection_limit=_room_for_connections(),
        channel_timeout=IDLE_SECONDS,
        cleanup_interval=IDLE_SECONDS // 4,
        # The channel keeps the limits, and lets the app explain them.
        max_request_body_size=sys.maxsize,
        log_socket_errors=False,
        # The app decides whose X-Forwarded-* to believe.
        clear_untrusted_proxy_headers=False,
    )
    server.channel_class = channel_for(app)  # type: ignore[union-attr]
    quick = QuickReads(server) if _is_on_sqlite(app) else None
    _suit_python_to_serving()
    try:
        while connections:
            before = len(connections)
            wasyncore.loop(timeout=1, use_poll=sys.platform != "win32", map=connections, count=1)
            next_pass = time.monotonic() + CROWDED_PAUSE
            _let_in_the_rest(server, connections, before)
            if quick:
                quick.answer()
            # Each pass looks at every connection, so in a full hall it should find several requests.
            if len(connections) > CROWD:
                time.sleep(max(next_pass - time.monotonic(), 0))
    except (SystemExit, KeyboardInterrupt):
        server.task_dispatcher.shutdown()


def _is_on_sqlite(app: Flask) -> bool:
    with app.app_context():
        return bool(app.extensions["sqlalchemy"].engine.name == "sqlite")


def _suit_python_to_serving() -> None:
    # A request makes thousands of objects and leaves few, so looking for garbage after every 700 is wasted.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    # A poll gives up Python's lock at each call to the system, and a thread that draws a long page keeps it.
    sys.setswitchinterval(THREADS_TURN)


def _let_in_the_rest(server: Any, connections: dict[int, Any], before: int) -> None:
    """A pass lets in one phone, and at the start of a round hundreds are waiting."""
    while len(connections) > before and server.readable():
        before = len(connections)
        server.handle_accept()


def _room_for_connections() -> int:
    if sys.platform == "win32":
        return WINDOWS_CONNECTIONS
    import resource

    # macOS starts a program with room for 256 open files.
    wanted = MOST_CONNECTIONS + SPARE_FILES
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    soft, hard = (wanted if limit == resource.RLIM_INFINITY else min(limit, wanted) for limit in limits)
    if soft < hard:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard, limits[1]))
            soft = hard
    return max(soft - SPARE_FILES, soft // 2)
