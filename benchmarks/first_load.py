"""The bytes of a scorer's first visit, counted on the wire so that a service worker's are seen too."""

import socket
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from select import select
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Page, expect

from benchmarks.chromium import HOME, chromium, new_phone
from benchmarks.figures import Figure
from benchmarks.phones import SCORES, Table
from benchmarks.servers import on_sqlite
from tests.phones import series_secret

BUDGET = 45_000
HANDS = 5
IDLE_SECONDS = 30
# A headless browser has no tab to put an icon on, and so would leave these out.
# Safari fetches the touch icon with the page. The manifest's own icons are for installing, and don't count.
FETCH_ICONS = """async () => {
  for (const link of document.querySelectorAll("link[rel*=icon], link[rel=manifest]")) {
    await (await fetch(link.href)).blob();
  }
}"""


class Packet(NamedTuple):
    path: str
    data: bytes

    @property
    def header_bytes(self) -> int:
        return self.data.index(b"\r\n\r\n") + 4 if self.data.startswith(b"HTTP/1.") else 0


def figures() -> Iterator[Figure]:
    with on_sqlite(matches=1) as site, chromium() as browser, _counting(site.port) as (port, log):
        table = Table(site, HANDS)
        link = f"/join/{series_secret(site.club, table.match)}"
        for where, host in (("plain http at home", HOME), ("localhost or https", "localhost")):
            phone = new_phone(browser, host, port)
            first, again = _visit(phone, link, log), _visit(phone, table.url, log)
            phone.context.close()
            page_alone = {packet.path for packet in again} == {table.url}
            files, whole = _file_sizes(first), _size(first)
            largest = ", ".join(f"{name} {_kb(size)}" for name, size in files.most_common(3))
            behind = f"{largest}; {_kb(whole)} with the headers of its {len(files)} answers"
            size = files.total()
            yield Figure(
                f"First load on {where}, every file", _kb(size), behind, "at most 45 KB", size <= BUDGET
            )
            fetched = ", ".join(_file_sizes(again))
            yield Figure(f"Repeat visit on {where}", _kb(_size(again)), fetched, "the page alone", page_alone)


def _visit(phone: Page, path: str, log: list[Packet]) -> list[Packet]:
    """As far as an open entry form, since some files wait for the first touch."""
    phone.goto("about:blank")
    log.clear()
    phone.goto(path)
    expect(phone.locator(".total")).to_have_text([str(score * HANDS) for score in SCORES])
    phone.evaluate(FETCH_ICONS)
    phone.locator("[data-start]").first.tap()
    phone.wait_for_timeout(3000)
    phone.locator(".entry .back").tap()
    expect(phone.locator("#pad")).to_be_visible()
    return [packet for packet in log if not packet.path.endswith(("/news", "/preview"))]


def _size(packets: list[Packet]) -> int:
    return sum(len(packet.data) for packet in packets)


def _file_sizes(packets: list[Packet]) -> Counter[str]:
    names, sizes = {"matches": "the page", "join": "the link's redirect"}, Counter[str]()
    for packet in packets:
        parts = packet.path.split("/")
        sizes[names.get(parts[1], parts[-1])] += len(packet.data) - packet.header_bytes
    return sizes


def _kb(size: int) -> str:
    return f"{size / 1000:.1f} KB"


@contextmanager
def _counting(server_port: int) -> Iterator[tuple[int, list[Packet]]]:
    """A relay's port, and all that it has passed back to the browser."""
    log: list[Packet] = []

    class Relay(BaseRequestHandler):
        def handle(self) -> None:
            browser, path = self.request, ""
            with suppress(OSError), socket.create_connection(("127.0.0.1", server_port)) as server:
                while ready := select([browser, server], [], [], IDLE_SECONDS)[0]:
                    if not (data := ready[0].recv(65536)):
                        return
                    if ready[0] is server:
                        log.append(Packet(path, data))
                    elif data.startswith((b"GET ", b"POST ")):
                        path = urlsplit(data.split()[1].decode()).path
                    (browser if ready[0] is server else server).sendall(data)

    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        Thread(target=relay.serve_forever, daemon=True).start()
        try:
            yield relay.server_address[1], log
        finally:
            relay.shutdown()
