"""Refusing a body before it is taken in. Left alone, waitress stores all of it before the app is asked.

A request whose body is dropped still goes to the app, which answers it in its own words.
"""

import socket
import time
from contextlib import suppress
from typing import Any

from flask import Flask
from waitress.adjustments import Adjustments
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.task import WSGITask

from companion.web import LARGEST_BODY
from companion.web.transfer.uploads import BODY_DROPPED, LARGEST_UPLOAD, may_upload

KEY_HEADERS = ("AUTHORIZATION", "COOKIE")
LINGER_SECONDS = 30
LARGEST_FRAMING = 8 * LARGEST_BODY
"""What the chunks' own headers may add, beyond doubling the body."""


class Parser(HTTPRequestParser):
    is_dropped = False
    # As waitress has them, where its type stubs differ.
    headers: dict[str, str]
    command: str  # type: ignore[assignment]
    path: str

    def __init__(self, adj: Adjustments, channel: "Channel") -> None:
        super().__init__(adj)
        self._channel = channel
        self._limit = LARGEST_BODY

    def received(self, data: bytes) -> int:
        try:
            consumed = super().received(data)
            if self.error or self._fits():
                return consumed
        except OSError:
            pass  # the disk has no room for it
        self._drop_body()
        return len(data)

    def _size(self) -> int:
        return max(self.content_length, self._taken())

    def _taken(self) -> int:
        return 0 if self.body_rcv is None else len(self.body_rcv)

    def _fits(self) -> bool:
        if self.body_bytes_received > 2 * self._taken() + LARGEST_FRAMING:
            return False
        # Only a body beyond the usual limit costs a look at its key.
        if self._size() > self._limit == LARGEST_BODY and self._is_from_an_importer():
            self._limit = LARGEST_UPLOAD
        return self._size() <= self._limit

    def _is_from_an_importer(self) -> bool:
        keys = {name: value for name, value in self.headers.items() if name in KEY_HEADERS}
        return may_upload(self._channel.app, self.command, self.path, keys)

    def _drop_body(self) -> None:
        self.headers["CONTENT_LENGTH"] = str(max(self._size(), LARGEST_BODY + 1))
        self.headers["CONNECTION"] = "close"
        with suppress(OSError):
            self.close()
        self.body_rcv = None
        self.expect_continue = False
        self.completed = self.is_dropped = self._channel.is_dropping = True


class Task(WSGITask):
    def get_environment(self) -> Any:
        environ: Any = super().get_environment()
        environ[BODY_DROPPED] = isinstance(self.request, Parser) and self.request.is_dropped
        return environ


class Channel(HTTPChannel):
    app: Flask
    task_class = Task
    is_dropping = False
    _hang_up_at: float | None = None

    def parser_class(self, adj: Adjustments) -> Parser:  # type: ignore[override]
        return Parser(adj, self)

    def received(self, data: bytes) -> bool:
        if not self.is_dropping:
            return super().received(data)
        if self._hang_up_at and time.monotonic() > self._hang_up_at:
            self.will_close = True
        return False

    def handle_close(self) -> None:
        """Hanging up on a client that is still sending would lose it the answer, so it gets a while."""
        if self.is_dropping and self.will_close and self.socket and not self._hang_up_at:
            with suppress(OSError):
                self.socket.shutdown(socket.SHUT_WR)
                self._hang_up_at = time.monotonic() + LINGER_SECONDS
                self.will_close = False
                return
        super().handle_close()


def channel_for(served: Flask) -> type[Channel]:
    class AppChannel(Channel):
        app = served

    return AppChannel
