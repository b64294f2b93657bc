"""Another site must not write with a phone's cookie.

The browser's own headers are the proof. Unlike a token they never expire, so a form left open
overnight, or a hand that waited for the network, still saves.
"""

from urllib.parse import urlsplit

from flask import request

from companion.options import USUAL_PORTS
from companion.rules.faults import fault
from companion.server.hosts import name_in
from companion.web.cookies import COOKIE, bearer_token
from companion.web.errors import CrossSite
from companion.web.hosting import options

SAFE_METHODS = ("GET", "HEAD", "OPTIONS")


def check_origin() -> None:
    if request.method in SAFE_METHODS or request.routing_exception or bearer_token() is not None:
        return
    if site := request.headers.get("Sec-Fetch-Site"):
        proven = site in ("same-origin", "none")
    elif source := request.headers.get("Origin") or request.headers.get("Referer"):
        proven = _is_ours(source)
    else:
        proven = _is_from_a_program()
    if not proven:
        raise CrossSite(fault("cross_site"))


def _is_ours(source: str) -> bool:
    # A proxy that was not named hides that the browser spoke https.
    ours = [f"https://{request.host}", request.host_url, options().public_url or ""]
    origin = _origin(source)
    return origin is not None and origin in map(_origin, ours)


def _origin(url: str) -> tuple[str, str, int] | None:
    try:
        parts = urlsplit(url)
        return parts.scheme, name_in(parts.netloc), parts.port or USUAL_PORTS[parts.scheme]
    except (ValueError, KeyError):
        return None


def _is_from_a_program() -> bool:
    """All that another site can make a browser send unasked is a POST that isn't JSON."""
    could_be_forged = request.method == "POST" and not request.is_json and COOKIE in request.cookies
    return request.path.startswith("/api/") and not could_be_forged
