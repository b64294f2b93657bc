"""What every request passes before a view sees it. None of it reads the database."""

from flask import Flask

from companion.web import cookies
from companion.web.guards import headers, hosts, logs, origins


def init_app(app: Flask) -> None:
    hosts.init_app(app)
    app.before_request(origins.check_origin)
    app.after_request(headers.add_headers)
    app.after_request(cookies.renew)
    logs.init_app(app)
