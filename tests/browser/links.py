"""A proxy in front of the app, with a link to each phone that can fail."""

from dataclasses import dataclass, field

from werkzeug import Request, Response


@dataclass
class Link:
    state: str = "up"
    """Or "cut", or "503"."""
    after_loss: str | None = None
    """If set, the next write is done but its answer is lost, and the link is left in this state."""
    lost: list[str] = field(default_factory=list)
    """The last word of the path of each write whose answer was lost."""


class Proxy:
    """Tells the phones apart by their User-Agent."""

    def __init__(self, app):
        self.app, self.links = app, {}

    def __call__(self, environ, start_response):
        request = Request(environ)
        link = self.links[request.user_agent.string]
        answer = self.app
        if link.state != "up" and not request.path.startswith("/static"):
            answer = Response("<h1>Service unavailable</h1>", 503, mimetype="text/html")
        elif link.after_loss and request.method == "POST":
            Response.from_app(self.app, environ, buffered=True)
            link.state, link.after_loss = link.after_loss, None
            link.lost.append(request.path.rpartition("/")[2])
            # The connection closes short of the length that was promised.
            answer = Response(iter([b" "]), headers={"Content-Length": "1000"})
        return answer(environ, start_response)
