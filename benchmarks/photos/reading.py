"""The product's own reader, on a blank page."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from time import perf_counter
from typing import NamedTuple

from pydantic import TypeAdapter

from benchmarks.chromium import HOME, chromium
from companion.rules.photo.corners import Corner, Corners
from companion.rules.photo.piles import Pile, find_piles
from companion.web.assets import READER, READERS_WORKER, TYPES, as_served, static_names

ADDRESSES = {"worker": READERS_WORKER, **READER}
READ = """async (input, addresses) => {
  const { readPhoto } = await import("/js/photo/reader.js");
  try {
    const { corners, brightness, sharpness } = await readPhoto(input.files[0], addresses);
    return { corners, brightness, sharpness };
  } catch (error) {
    return { failure: error.message };
  }
}"""


class Unreadable(Exception):
    pass


class Reading(NamedTuple):
    corners: list[Corner]
    piles: list[Pile]
    brightness: float
    sharpness: float
    seconds: float


class _StaticFiles(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        name = self.path.lstrip("/")
        if not name:
            kind, body = "text/html", b"<input type=file>"
        elif name in static_names():
            kind, body = TYPES.get(Path(name).suffix, "application/octet-stream"), as_served(name)
        else:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def photo_reader() -> Iterator[Callable[[Path], Reading]]:
    with ThreadingHTTPServer(("127.0.0.1", 0), _StaticFiles) as server, chromium() as browser:
        Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page()
        page.set_default_timeout(0)
        page.goto(f"http://{HOME}:{server.server_port}/")

        def read(file: Path) -> Reading:
            page.set_input_files("input", file)
            start = perf_counter()
            answer = page.locator("input").evaluate(READ, ADDRESSES)
            if "failure" in answer:
                raise Unreadable(answer["failure"])
            corners = TypeAdapter(Corners).validate_python(answer["corners"])
            piles = find_piles(corners)
            return Reading(corners, piles, answer["brightness"], answer["sharpness"], perf_counter() - start)

        try:
            yield read
        finally:
            server.shutdown()
