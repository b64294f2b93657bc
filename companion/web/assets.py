"""Templates and static files: where they are, and how static files are served."""

import gzip
import hashlib
import mimetypes
from functools import cache
from pathlib import Path

from flask import Flask, Response, current_app, request

YEAR = 365 * 24 * 3600
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}

# A wheel carries both folders inside the package; a checkout has them beside it.
_PACKAGE = Path(__file__).parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"

RUNTIME = "vendor/onnxruntime-web-1.31.1"
READER = {
    "runtime": f"{RUNTIME}/ort.wasm.bundle.min.mjs",
    "wasm": f"{RUNTIME}/ort-wasm-simd-threaded.wasm",
    "finder": "models/finder.onnx",
    "namer": "models/namer.onnx",
}
"""The photo reader's large files, which a phone fetches only when it first takes a photo."""
READERS_WORKER = "js/photo/finder.js"
KEPT_GZIPPED = {READER["wasm"]}
"""Too large to compress while a phone waits, so they lie in `static/` with .gz after their names."""


@cache
def static_path() -> str:
    """Changes with any static file, so that phones can keep them all for good."""
    digest = hashlib.sha256()
    for file in sorted(filter(Path.is_file, STATIC.rglob("*.*"))):
        digest.update(file.read_bytes())
    return f"/static/{digest.hexdigest()[:8]}"


def init_app(app: Flask) -> None:
    # Windows takes these from its registry, where scripts are often plain text, which browsers won't run.
    for ending, kind in TYPES.items():
        mimetypes.add_type(kind, ending)
    app.static_folder = STATIC
    app.add_url_rule(f"{static_path()}/<path:filename>", "static", _send_static)


def _send_static(filename: str) -> Response:
    is_gzipped = filename in KEPT_GZIPPED
    response = _send_gzipped(filename) if is_gzipped else current_app.send_static_file(filename)
    response.headers["Cache-Control"] = f"max-age={YEAR}, immutable"
    # A file that never changes at its address is never asked about again.
    for name in ("Content-Disposition", "Date", "ETag", "Last-Modified"):
        del response.headers[name]
    if filename == "js/worker.js":
        response.headers["Service-Worker-Allowed"] = "/"
    if response.status_code == 200 and filename.endswith((".css", ".js", ".json", ".mjs", ".svg")):
        response.direct_passthrough = False
        # Whole, since a streamed file would be compressed with no length, and never with gzip.
        response.set_data(_minified(response.get_data(), Path(filename)))
        del response.headers["Accept-Ranges"]
    return response


def _send_gzipped(filename: str) -> Response:
    packed = (STATIC / f"{filename}.gz").read_bytes()
    # A gzip file ends with the size of its content, by which a phone shows how far it has come.
    headers = {"Vary": "Accept-Encoding", "Companion-Size": str(int.from_bytes(packed[-4:], "little"))}
    if request.accept_encodings["gzip"]:
        headers["Content-Encoding"] = "gzip"
    body = packed if "Content-Encoding" in headers else gzip.decompress(packed)
    return Response(body, headers=headers, mimetype=TYPES[Path(filename).suffix])


def static_names() -> list[str]:
    """Every static file, as an address names it."""
    files = filter(Path.is_file, STATIC.rglob("*"))
    return [file.relative_to(STATIC).as_posix().removesuffix(".gz") for file in files]


def as_served(name: str) -> bytes:
    if name in KEPT_GZIPPED:
        return gzip.decompress((STATIC / f"{name}.gz").read_bytes())
    return _minified((STATIC / name).read_bytes(), Path(name))


@cache
def _minified(content: bytes, path: Path) -> bytes:
    if path.suffix not in (".js", ".css") or path.parts[0] == "vendor":
        return content
    from rcssmin import cssmin
    from rjsmin import jsmin

    # Neither parses its language. ESLint and tests/browser/test_assets.py catch what they would misread.
    minified: bytes = jsmin(content) if path.suffix == ".js" else cssmin(content)
    return minified
