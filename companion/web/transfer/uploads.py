"""What a server needs to know before it takes in a large body."""

from collections.abc import Mapping
from contextlib import suppress

from flask import Flask, request
from sqlalchemy.exc import SQLAlchemyError

from companion.transfer.limits import LARGEST_FILE, MEGABYTE
from companion.web.access import may_in_some_group

LARGEST_UPLOAD = LARGEST_FILE + MEGABYTE
"""With room for the form around the file."""
BODY_DROPPED = "companion.body_dropped"
"""True in the WSGI environment if the server didn't keep the request's body."""


def may_upload(app: Flask, method: str, path: str, key_headers: Mapping[str, str]) -> bool:
    """Whether this is an import, by someone whose key allows one."""
    environ = {"PATH_INFO": path} | {f"HTTP_{name}": value for name, value in key_headers.items()}
    with suppress(SQLAlchemyError), app.test_request_context(method=method, environ_overrides=environ):
        return request.endpoint == "transfer.upload" and may_in_some_group("scorer")
    return False
