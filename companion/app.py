"""The WSGI entry: the app, inside the server's guards."""

import math

from flask import Flask

from companion import server, web
from companion.options import Options


def create_app(
    options: Options | None = None, *, check_up_to: float = math.inf, only_to_read: bool = False
) -> Flask:
    """With no options given, they are read from the environment's COMPANION_* variables."""
    options = options or Options.from_environment()
    app = web.create_app(options, check_up_to=check_up_to, only_to_read=only_to_read)
    server.init_app(app, options)
    return app
