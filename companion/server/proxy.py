"""Behind a proxy: who is asking, and whether they came over https. The same under any WSGI server."""

from collections.abc import Iterable
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

from companion.options import Options


def behind_proxy(app: WSGIApplication, options: Options) -> WSGIApplication:
    networks = options.proxy_networks
    if not (networks or options.public_url):
        return app

    def with_public_scheme(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # The public URL alone is enough to know that its name is reached over https.
        if f"https://{environ.get('HTTP_HOST', '').lower()}" == options.public_url:
            environ["wsgi.url_scheme"] = "https"
        return app(environ, start_response)

    # Only the last entry of each header is the proxy's own word.
    forwarded = ProxyFix(with_public_scheme, x_for=1, x_proto=1, x_host=1)

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        trusted = _is_among(environ.get("REMOTE_ADDR") or "", networks)
        return (forwarded if trusted else with_public_scheme)(environ, start_response)

    return serve


def _is_among(peer: str, networks: list[IPv4Network | IPv6Network]) -> bool:
    try:
        # A peer on a Unix socket has no address, and is on this machine.
        address = ip_address(peer or "127.0.0.1")
    except ValueError:
        return False
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    return any(address in network for network in networks)
