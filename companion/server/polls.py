"""Answering a repeated poll with one query, and without Flask.

The very same request has passed every guard before. The store is asked each time, the keys included, so
no answer can be stale, however many workers there are.
"""

import hashlib
from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from companion.web.caching import Cache
from companion.web.unchanged import GROUNDS, Grounds

MOST_REMEMBERED = 4000

Headers = list[tuple[str, str]]


def with_quick_polls(app: WSGIApplication) -> WSGIApplication:
    answered: dict[bytes, tuple[Grounds, Headers]] = Cache(MOST_REMEMBERED)

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not environ.get("PATH_INFO", "").endswith("/news"):
            return app(environ, start_response)
        request = _digest(environ)
        known = answered.get(request)
        if known and known[0].still_hold():
            start_response("200 OK", list(known[1]))
            return []
        answered.pop(request, None)

        def remember(status: str, headers: Headers, exc_info: Any = None) -> Callable[[bytes], object]:
            if GROUNDS in environ and status == "200 OK" and "Set-Cookie" not in dict(headers):
                answered[request] = environ[GROUNDS], list(headers)
            return start_response(status, headers, exc_info)

        return app(environ, remember)

    return serve


def _digest(environ: WSGIEnvironment) -> bytes:
    line = [environ.get(name) for name in ("REQUEST_METHOD", "SCRIPT_NAME", "PATH_INFO", "QUERY_STRING")]
    headers = [item for item in environ.items() if item[0].startswith(("HTTP_", "CONTENT_"))]
    return hashlib.blake2s(ascii([line, headers]).encode()).digest()
