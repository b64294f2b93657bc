"""Templates and static files: where they are, and how static files are served."""

import hashlib
import mimetypes
from functools import cache
from pathlib import Path

from flask import Flask, Response, current_app

YEAR = 365 * 24 * 3600
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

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
    app.static_folder = STATIC
    app.add_url_rule(f"{static_path()}/<path:filename>", "static", _send_static)


def _send_static(filename: str) -> Response:
    response = current_app.send_static_file(filename)
    response.headers["Cache-Control"] = f"max-age={YEAR}, immutable"
    # A file that never changes at its address is never asked about again.
    for name in ("Content-Disposition", "Date", "ETag", "Last-Modified"):
        del response.headers[name]
    if Path(filename).name == "worker.js":
        response.headers["Service-Worker-Allowed"] = "/"
    if response.status_code == 200:
        response.direct_passthrough = False
        # Whole, since a streamed file would be compressed with no length, and never with gzip.
        response.set_data(_minified(response.get_data(), Path(filename)))
        del response.headers["Accept-Ranges"]
    return response


def as_served(file: Path) -> bytes:
    return _minified(file.read_bytes(), file.relative_to(STATIC))


@cache
def _minified(content: bytes, path: Path) -> bytes:
    if path.suffix not in (".js", ".css") or path.parts[0] == "vendor":
        return content
    from rcssmin import cssmin
    from rjsmin import jsmin

    # Neither parses its language. ESLint and tests/browser/test_assets.py catch what they would misread.
    minified: bytes = jsmin(content) if path.suffix == ".js" else cssmin(content)
    return minified
