"""The names that this server answers to, so that a stranger's domain can't be pointed at it."""

import socket
from functools import lru_cache, partial
from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Flask, Response, request
from werkzeug.exceptions import BadHost

from companion.options import Options
from companion.rules.faults import fault
from companion.web.errors import WrongHost
from companion.web.hosting import is_loopback

# What home routers put after a computer's name. No stranger can own a name in them.
ROUTER_DOMAINS = ("", ".lan", ".home", ".home.arpa", ".internal", ".localdomain", ".fritz.box")


def init_app(app: Flask) -> None:
    is_ours = lru_cache(64)(partial(answers_to, app.config["OPTIONS"]))

    @app.before_request
    def check_host() -> Response | None:
        if isinstance(request.routing_exception, BadHost):
            # No link can be built with such a name, and so no page.
            return Response("The Host header can't be read.\n", 400, mimetype="text/plain")
        # Static files are public, and the refusal's own page needs them.
        if not is_ours(request.host) and request.endpoint != "static":
            raise WrongHost(fault("wrong_host", host=name_in(request.host)[:100] or "?"))
        return None


def answers_to(options: Options, host: str) -> bool:
    name = name_in(host)
    if not name:
        return False
    if is_loopback(name) or name == urlsplit(options.public_url or "").hostname:
        return True
    if options.hosted and options.public_url:
        return False
    if _is_address(name) or name == name_in(options.host or ""):
        return True
    if options.hosted:
        # A proxy that was named decides which names it passes on.
        return bool(options.trusted_proxy)
    computer = socket.gethostname().lower()
    own_names = (computer, *(computer.partition(".")[0] + domain for domain in ROUTER_DOMAINS))
    return name.endswith(".local") or name in own_names


def name_in(host: str) -> str:
    """`host` without its port, as browsers send it; empty if it can't be read."""
    try:
        return (urlsplit(f"//{host}").hostname or "").removesuffix(".").encode("idna").decode()
    except ValueError:
        return ""


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
