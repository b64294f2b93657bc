"""The product's own reader, on a blank page."""

import mimetypes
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
from companion.web.assets import STATIC, as_served

RUNTIME = next(STATIC.glob("vendor/onnxruntime-web-*/")).relative_to(STATIC).as_posix()
ADDRESSES = {
    "worker": "js/photo/finder.js",
    "runtime": f"{RUNTIME}/ort.wasm.bundle.min.mjs",
    "wasm": f"{RUNTIME}/ort-wasm-simd-threaded.wasm.gz",
    "finder": "models/finder.onnx",
    "namer": "models/namer.onnx",
}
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
        file = (STATIC / self.path.lstrip("/")).resolve()
        if self.path == "/":
            kind, packing, body = "text/html", None, b"<input type=file>"
        elif file.is_file() and file.is_relative_to(STATIC.resolve()):
            kind, packing = mimetypes.guess_type(file)
            kind, body = "text/javascript" if file.suffix in (".js", ".mjs") else kind, as_served(file)
        else:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Encoding", packing or "identity")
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
