"""Templates and static files: where they are, and how they travel."""

import hashlib
from functools import cache
from pathlib import Path

from flask import Flask, Response, request
from flask_compress import Compress

YEAR = 365 * 24 * 3600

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
    app.config.update(
        COMPRESS_ALGORITHM=["br", "gzip"], COMPRESS_ALGORITHM_STREAMING=["br", "deflate"], COMPRESS_BR_LEVEL=5
    )
    Compress(app)
    app.after_request(_set_caching)


def _set_caching(response: Response) -> Response:
    if request.endpoint == "static" and response.status_code < 400:
        response.headers["Cache-Control"] = f"public, max-age={YEAR}, immutable"
        if request.path.endswith("/worker.js"):
            response.headers["Service-Worker-Allowed"] = "/"
        # Read whole, since a stream is compressed less tightly and never with gzip.
        response.direct_passthrough = False
        response.make_sequence()
    else:
        # Back or a restored tab must never show old totals.
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers["Vary"] = "HX-Request, Accept-Language"
    return response
