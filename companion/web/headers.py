"""What browsers are told to allow, and to keep."""

from flask import Response, request

from companion.web.assets import READERS_WORKER

PARTS_OF_PAGES = ("text/css", "text/javascript", "video/mp4")
NO_SNIFFING = {"X-Content-Type-Options": "nosniff"}
HEADERS = NO_SNIFFING | {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob: data:; media-src 'self' blob: data:; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    # With no-referrer, browsers blank the Origin of our own forms too.
    "Referrer-Policy": "same-origin",
    "X-Frame-Options": "DENY",
    # Scripts show no answer without it, such as a proxy's error page or a hotspot's login.
    "Companion": "1",
}


# A worker is bound by its own script's policy, so no page needs leave to compile WebAssembly.
READERS_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"


def add_headers(response: Response) -> Response:
    if request.endpoint == "static" and request.view_args == {"filename": READERS_WORKER}:
        response.headers["Content-Security-Policy"] = READERS_POLICY
    # The rest bind documents and workers, and would outweigh a small script.
    is_part = response.mimetype in PARTS_OF_PAGES and not request.path.endswith("/worker.js")
    for name, value in (NO_SNIFFING if is_part else HEADERS).items():
        if name not in response.headers:
            response.headers.add(name, value)
    if request.endpoint != "static" or response.status_code >= 400:
        # Back or a restored tab must never show old totals.
        response.headers.setdefault("Cache-Control", "no-store")
        response.vary.update(("HX-Request", "Accept-Language"))
    return response
