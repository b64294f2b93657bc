"""Where a link must point for another phone to open it."""

from urllib.parse import urlsplit

from flask import request

from companion.network import http_url, is_loopback, phone_hosts
from companion.web.server import options


def base_urls() -> list[str]:
    """At least one, the best first, each without a closing slash: add what `url_for` gives."""
    if public_url := options().public_url:
        return [public_url]
    own = request.host_url.rstrip("/")
    if options().hosted or request.is_secure:
        return [own]
    asked = urlsplit(own)
    at_home = [http_url(host, asked.port or 80) for host in phone_hosts(options().host)]
    if is_loopback(asked.hostname or ""):
        return at_home or [own]
    # This address is known to work; the .local name goes beside it.
    return list(dict.fromkeys([own, *at_home[1:]]))
