"""A server that a test may stop, and whose pages note their own errors. WebDriver can do neither."""

from threading import Thread

from werkzeug import Request, Response
from werkzeug.serving import WSGIRequestHandler, make_server

from tests.browser.thumb import STEADY

NOTE_ERRORS = """(() => {
  const note = error => localStorage.errors = `${localStorage.errors ?? ""}${error}\\n`;
  addEventListener("error", event => note(`${event.message} in ${event.filename}:${event.lineno}`));
  addEventListener("unhandledrejection", event => note(event.reason));
  addEventListener("securitypolicyviolation", event => note(`CSP: ${event.violatedDirective}`));
})()"""


class QuietHandler(WSGIRequestHandler):
    def log_request(self, *_):
        pass


class Site:
    def __init__(self, app):
        self.app = app
        self.port = 0
        self.first_script = ""

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        answer = Request.application(self._answer)
        self.server = make_server("127.0.0.1", self.port, answer, threaded=True, request_handler=QuietHandler)
        self.port = self.server.port
        self.thread = Thread(target=self.server.serve_forever, args=(0.02,), daemon=True)
        self.thread.start()

    def stop(self):
        self.server.shutdown()
        self.thread.join()

    def _answer(self, request):
        if request.path == "/first.js":
            return Response(f"{NOTE_ERRORS};{STEADY};{self.first_script}", mimetype="text/javascript")
        response = Response.from_app(self.app, request.environ | {"HTTP_ACCEPT_ENCODING": ""}, buffered=True)
        if response.mimetype == "text/html":
            response.data = response.data.replace(b"</head>", b'<script src="/first.js"></script></head>')
        return response
