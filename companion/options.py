"""How a server is set up."""

import os
from dataclasses import dataclass, fields
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

DATABASE_FILE = "companion.sqlite3"
# The Burraco target. macOS keeps 5000 and 7000 for AirPlay.
DEFAULT_PORT = 2005
USUAL_PORTS = {"http": 80, "https": 443}

_YES = ("1", "true", "t", "yes", "y", "on")
_NO = ("0", "false", "f", "no", "n", "off")


class BadOption(ValueError):
    """An option that can't work; the message says why."""


@dataclass(frozen=True)
class Options:
    data: str | None = None
    database: str | None = None
    host: str | None = None
    port: int | None = None
    hosted: bool = False
    invite_only: bool = False
    public_url: str | None = None
    """Scheme and host, kept as a browser writes them in Origin."""
    trusted_proxy: str | None = None
    """Addresses or networks, with commas between them."""

    def __post_init__(self) -> None:
        if self.public_url:
            object.__setattr__(self, "public_url", _origin(self.public_url))

    @classmethod
    def from_environment(cls) -> "Options":
        given: dict[str, Any] = {}
        for option in fields(cls):
            variable = f"COMPANION_{option.name.upper()}"
            if text := os.environ.get(variable):
                given[option.name] = _flag(variable, text) if option.default is False else text
        if port := given.get("port"):
            if not port.isdecimal():
                raise BadOption(f"COMPANION_PORT must be a number, not {port!r}.")
            given["port"] = int(port)
        return cls(**given)

    @property
    def listening_host(self) -> str:
        return self.host.strip("[]") if self.host else "127.0.0.1" if self.hosted else "0.0.0.0"

    @property
    def listening_port(self) -> int:
        return DEFAULT_PORT if self.port is None else self.port

    @property
    def proxy_networks(self) -> list[IPv4Network | IPv6Network]:
        given = (
            (self.trusted_proxy or "").replace("localhost", "127.0.0.1,::1").replace("*", "0.0.0.0/0,::/0")
        )
        try:
            return [ip_network(each, strict=False) for each in given.replace(",", " ").split()]
        except ValueError:
            raise BadOption(
                f"The trusted proxy must be an IP address such as 127.0.0.1, not {self.trusted_proxy!r}."
            ) from None

    @property
    def data_folder(self) -> Path:
        if self.data:
            return Path(self.data).expanduser().resolve()
        from platformdirs import user_data_path

        return user_data_path("companion", False)

    @property
    def database_url(self) -> URL:
        if not self.database:
            return URL.create("sqlite", database=str(self.data_folder / DATABASE_FILE))
        try:
            url = make_url(self.database)
        except (ArgumentError, ValueError):
            # Not repeated, since it may hold a password.
            raise BadOption("The database URL must look like postgresql://USER:PASSWORD@HOST/NAME.") from None
        if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
            if not find_spec("psycopg"):
                raise BadOption('PostgreSQL needs its driver: pip install "psycopg[binary]"')
            return url.set(drivername="postgresql+psycopg")
        if url.drivername != "sqlite":
            raise BadOption(f"The database must be postgresql:// or sqlite://, not {url.drivername}://.")
        if url.host or url.username or url.port or url.database in (None, "", ":memory:"):
            raise BadOption("A SQLite URL must name a file, as in sqlite:////srv/companion.sqlite3.")
        return url.set(database=str(Path(url.database or "").resolve()))

    @property
    def store_name(self) -> str:
        """Where the matches are, with no password."""
        url = self.database_url
        if url.drivername == "sqlite":
            return str(url.database)
        return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def _flag(variable: str, text: str) -> bool:
    word = text.strip().lower()
    if word not in _YES + _NO:
        raise BadOption(f"{variable} must be 1 or 0, not {text!r}.")
    return word in _YES


def _origin(url: str) -> str:
    bad = BadOption(f"The public URL must look like https://scores.example.org, with no path, not {url!r}.")
    try:
        parts = urlsplit(url.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise bad from None
    usual_port = USUAL_PORTS.get(parts.scheme)
    more = parts.path.strip("/") or parts.query or parts.fragment or parts.username
    if not usual_port or not name or " " in name or more:
        raise bad
    host = f"[{name}]" if ":" in name else name
    return f"{parts.scheme}://{host}" + ("" if port in (None, usual_port) else f":{port}")
