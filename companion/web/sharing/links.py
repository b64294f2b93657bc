"""Keys as links and QR codes."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

from flask import request, url_for

from companion.matches.groups import mark_of
from companion.rules.faults import Malformed, fault
from companion.store.models import AccessKey, Role
from companion.web.hosting import base_urls, is_loopback


@dataclass(frozen=True)
class Link:
    url: str
    mark: str

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    @property
    def is_for_this_computer(self) -> bool:
        return is_loopback(self.host)

    def qr_code(self) -> str:
        """An SVG element, black on white in the dark too, as cameras expect."""
        return _qr_code(self.url)


@lru_cache(maxsize=8)
def _qr_code(url: str) -> str:
    """A room screen shows the same one with every result."""
    import segno

    code = segno.make_qr(url, error="m")
    return code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)


def links_to(keys: Iterable[AccessKey]) -> dict[Role, list[Link]]:
    """Each key at each of the server's addresses, the best first."""
    bases = base_urls()
    return {
        key.role: [
            Link(base + url_for("sharing.join", secret=key.secret), mark_of(key.secret)) for base in bases
        ]
        for key in keys
    }


def seen_mark(role: Role) -> str:
    """Which link the form's page showed, so that sending it again can't replace those that came since."""
    if mark := request.form.get(f"seen.{role}"):
        return mark
    raise Malformed(fault("page_too_old"))
