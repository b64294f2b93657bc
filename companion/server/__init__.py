"""What puts the app on a network: `init_app` under any WSGI server, and the rest for `companion serve`."""

from flask import Flask
from flask_compress import Compress

from companion.options import Options
from companion.server import addresses, hosts, logs, origins
from companion.server.polls import with_quick_polls
from companion.server.proxy import behind_proxy
from companion.server.rates import RateLimited


class NetworkHosting(RateLimited):
    def own_urls(self) -> list[str]:
        return addresses.urls_for_request()


def init_app(app: Flask, options: Options) -> None:
    """Adds the guards and compression. No guard reads the database."""
    app.extensions["hosting"] = NetworkHosting()
    hosts.init_app(app)
    app.before_request(origins.check_origin)
    logs.init_app(app)
    app.config.update(
        COMPRESS_ALGORITHM=["br", "gzip"], COMPRESS_ALGORITHM_STREAMING=["br", "deflate"], COMPRESS_BR_LEVEL=5
    )
    Compress(app)
    app.wsgi_app = behind_proxy(with_quick_polls(app.wsgi_app), options)  # type: ignore[assignment]
