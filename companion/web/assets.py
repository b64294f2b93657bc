"""Templates and static files: where they are, and how they travel."""

import gzip
import hashlib
import mimetypes
from collections.abc import Callable
from functools import cache
from pathlib import Path

import brotli
import rcssmin
import rjsmin
from flask import Flask, Response, request
from flask_compress import Compress

YEAR = 365 * 24 * 3600
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

# Neither parses its language. ESLint and tests/browser/test_assets.py catch what they would misread.
_MINIFIERS: dict[str, Callable[[bytes], bytes]] = {".js": rjsmin.jsmin, ".css": rcssmin.cssmin}
_TIGHTEST: dict[str, Callable[[bytes], bytes]] = {"br": brotli.compress, "gzip": gzip.compress}

# A wheel carries both folders inside the package; a checkout has them beside it.
_PACKAGE = Path(__file__).parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"


@cache
def static_path() -> str:
    """Changes with any static file, so that phones can keep them all for good."""
    digest = hashlib.sha256()
    for file in sorted(STATIC.rglob("*.*")):
        digest.update(file.read_bytes())
    return f"/static/{digest.hexdigest()[:8]}"


def init_app(app: Flask) -> None:
    # Windows takes these from its registry, where scripts are often plain text, which browsers won't run.
    for ending, kind in TYPES.items():
        mimetypes.add_type(kind, ending)
    app.config.update(
        COMPRESS_ALGORITHM=["br", "gzip"], COMPRESS_ALGORITHM_STREAMING=["br", "deflate"], COMPRESS_BR_LEVEL=5
    )
    Compress(app)
    app.after_request(_set_caching)


def _set_caching(response: Response) -> Response:
    if request.endpoint == "static" and response.status_code < 400:
        _pack_static(response)
    else:
        # Back or a restored tab must never show old totals.
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers["Vary"] = "HX-Request, Accept-Language"
    return response


def _pack_static(response: Response) -> None:
    response.headers["Cache-Control"] = f"max-age={YEAR}, immutable"
    # A file that never changes at its address is never asked about again.
    for name in ("Content-Disposition", "Date", "ETag", "Last-Modified"):
        del response.headers[name]
    if request.path.endswith("/worker.js"):
        response.headers["Service-Worker-Allowed"] = "/"
    if response.status_code == 200:
        response.direct_passthrough = False
        content = response.get_data()
        ending = Path(request.path).suffix
        if ending in _MINIFIERS and "/vendor/" not in request.path:
            content = _minified(content, ending)
        if encoding := request.accept_encodings.best_match(_TIGHTEST):
            content, response.content_encoding = _compressed(content, encoding), encoding
        response.set_data(content)
        del response.headers["Accept-Ranges"]


@cache
def _minified(content: bytes, ending: str) -> bytes:
    return _MINIFIERS[ending](content)


@cache
def _compressed(content: bytes, encoding: str) -> bytes:
    """Once for each file, so far more tightly than a page can wait for."""
    return _TIGHTEST[encoding](content)
