"""How the server that is answering was set up."""

from flask import current_app

from companion.options import Options


def options() -> Options:
    found: Options = current_app.config["OPTIONS"]
    return found
