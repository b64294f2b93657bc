"""Where a server is reached, for the links that pages show and the command line prints."""

from contextlib import suppress
from urllib.parse import urlsplit

from flask import request
from sqlalchemy.exc import IntegrityError, OperationalError

from companion.options import Options
from companion.server.network import EVERY_INTERFACE, http_url, phone_hosts
from companion.store.database import db, writing
from companion.store.models import Setting
from companion.web import hosting

_LAST_ADDRESS = "last_address"


def urls_for_request() -> list[str]:
    """The address that was asked, or at home one that another phone can open. The best comes first."""
    own, options = request.host_url.rstrip("/"), hosting.options()
    if options.hosted or request.is_secure:
        return [own]
    asked = urlsplit(own)
    at_home = [http_url(host, asked.port or 80) for host in phone_hosts(options.host)]
    if hosting.is_loopback(asked.hostname or ""):
        return at_home or [own]
    # This address is known to work; the .local name goes beside it.
    return list(dict.fromkeys([own, *at_home[1:]]))


def own_url(options: Options) -> str:
    """On the computer itself."""
    host = options.listening_host
    return http_url("localhost" if host in EVERY_INTERFACE else host, options.listening_port)


def phone_urls(options: Options) -> list[str]:
    if options.public_url:
        return [options.public_url]
    return [http_url(host, options.listening_port) for host in phone_hosts(options.listening_host)]


def best_url(options: Options) -> str:
    return next(iter(phone_urls(options)), own_url(options))


def join_link(base_url: str, secret: str) -> str:
    return f"{base_url}/join/{secret}"


def remember_address(options: Options) -> None:
    """So that `companion links` needn't be told again."""
    # Neither a full disk nor a second server doing the same is a reason not to start.
    with suppress(OperationalError, IntegrityError), writing():
        db.session.merge(Setting(name=_LAST_ADDRESS, value=best_url(options)))


def last_address() -> str | None:
    setting = db.session.get(Setting, _LAST_ADDRESS)
    return setting.value if setting else None
