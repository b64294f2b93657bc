"""Polls and previews, answered by the thread that reads the sockets.

They are nearly all of a full hall's requests, and take a millisecond or two. Handing each to another thread
costs as much again, since Python's threads then pass their lock to and fro between the cores.
"""

import re
from collections import deque
from typing import Any

PATHS = re.compile(r"/matches/[^/]+/(news|preview)")


class QuickReads:
    """Takes a waitress server's tasks. Only for SQLite, whose reads wait for no writer and no network."""

    def __init__(self, server: Any) -> None:
        self._to_a_thread = server.add_task
        self._waiting: deque[Any] = deque()
        server.add_task = self._add

    def _add(self, channel: Any) -> None:
        request = channel.requests[0]
        is_quick = not request.error and request.command == "GET" and PATHS.fullmatch(request.path)
        (self._waiting.append if is_quick else self._to_a_thread)(channel)

    def answer(self) -> None:
        while self._waiting:
            channel = self._waiting.popleft()
            # Answers that pile up wait for this very thread to send them.
            if len(channel.requests) > 1 or channel.total_outbufs_len:
                self._to_a_thread(channel)
            else:
                channel.service()
