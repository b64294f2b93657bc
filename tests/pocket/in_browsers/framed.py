"""The pocket edition, made to look to a test like a page and a group on a server."""

import json
import re
from base64 import b64decode, b64encode

import pytest
from werkzeug import Request, Response
from werkzeug.test import Client

from tests.driver import Club

STARTING = 90_000
OF_THE_FRAME = re.compile(
    "check|click|content|eval.*|expect_navigation|fill|select_option|set_input_files|wait_for_(f|l|s).*"
)
ONLY_WITH_A_SERVER = ("request", "route", "set_offline", "clear_cookies", "new_page", "set_content")

# The pocket edition has no API. Tests put one beside it, on the same store, to set matches up and read them.
ADD_API = """
from companion import web
from companion.matches.groups import delete_group, group_keys, home_group
from companion.store.database import db, writing
from companion.store.models import Setting

if not hasattr(pocket, "api"):
    pocket.api, pages = web.create_app(pocket.app.config["OPTIONS"], check_up_to=0), pocket.app.wsgi_app
    app_for = lambda environ: pocket.api if "/api/" in environ["PATH_INFO"] else pages
    pocket.app.wsgi_app = lambda environ, start: app_for(environ)(environ, start)
"""
START_AFRESH = """
import json

with pocket.app.app_context():
    delete_group(home_group().pk)
    with writing():
        db.session.query(Setting).filter(Setting.name.in_(["language", "backed_up_at"])).delete()
    pocket.take_key()
    group = home_group()
    about = [group.pk, group.id, {role: key.secret for role, key in group_keys(group.pk).items()}]
json.dumps(about)
"""
IN_TURN = """async ([code, request]) => {
  const { answer, inTurn, python } = await import(location.href);
  return inTurn(async () => {
    const globals = python.pyodide.toPy({ pocket: python.pocket });
    const result = python.pyodide.runPython(code, { globals });
    if (!request) return result;
    const answered = await answer({ ...request, body: Uint8Array.fromBase64(request.body).buffer });
    return { ...answered, body: answered.body.toBase64() };
  });
}"""


def needs_a_server(what):
    pytest.skip(f"needs a server: {what}")


class NoNetwork:
    """A page or context, less what has no meaning where nothing crosses a network."""

    def __init__(self, real):
        self.real = real

    def __getattr__(self, name):
        return needs_a_server(name) if name in ONLY_WITH_A_SERVER else getattr(self.real, name)


class FramedPage(NoNetwork):
    """Finds things in the frame. Its address is the shell's, and a reload is the shell's too."""

    has_network = False

    def __init__(self, shell, root):
        super().__init__(shell)
        self.root, self.app = root, f"{root}app"
        self.context = NoNetwork(shell.context)
        self.is_spoilt = False
        """Whether a test has changed it in a way that the next one must not meet."""

    def __getattr__(self, name):
        if name == "locator" or name.startswith("get_by_"):
            return getattr(self.real.frame_locator("iframe"), name)
        self.is_spoilt |= name in ("close", "on")
        return getattr(self.frame, name) if OF_THE_FRAME.fullmatch(name) else super().__getattr__(name)

    def add_init_script(self, script):
        if "isSteady" not in script:
            self.is_spoilt = True
        self.real.add_init_script(script)

    @property
    def frame(self):
        return self.real.frame("app")

    @property
    def url(self):
        return self.app + self.real.evaluate("location.hash.slice(1)")

    def open(self, fragment=""):
        self.real.goto(self.root + fragment)
        self.wait_for_app()
        return self

    def wait_for_app(self):
        self.real.locator("iframe").wait_for(timeout=STARTING)
        self.frame.wait_for_load_state()

    def goto(self, path):
        return self.frame.goto(path if path.startswith("http") else self.app + path)

    def reload(self, wait_until=None):
        self.real.reload()
        self.wait_for_app()
        self.run_python("1")
        self.frame.wait_for_load_state(wait_until)

    def wait_for_url(self, url):
        self.frame.wait_for_url(self.app + url if isinstance(url, str) and url.startswith("/") else url)

    def go_back(self, wait_until=None):
        self._traverse(-1, wait_until)

    def go_forward(self):
        self._traverse(1, None)

    def _traverse(self, steps, wait_until):
        with self.real.expect_event("framenavigated", lambda frame: frame.name == "app"):
            self.real.evaluate("steps => history.go(steps)", steps)
        self.frame.wait_for_load_state(wait_until)

    def run_python(self, code, request=None):
        while not self.real.workers:
            self.real.wait_for_timeout(20)
        return self.real.workers[-1].evaluate(IN_TURN, [code, request])


class PocketClub(Club):
    """The pocket edition's one group, emptied."""

    def __init__(self, page):
        self.page = page
        self.pk, self.id, self.keys = json.loads(page.run_python(ADD_API + START_AFRESH))
        self.client = self.client_with(self.keys["owner"])
        # Any write takes the new group to the disk.
        self.client.post("/nowhere")

    @property
    def app(self):
        needs_a_server("its app")

    def client_with(self, key):
        @Request.application
        def pass_on(request):
            asked = {
                "method": request.method,
                "url": self.page.app + request.full_path,
                "headers": [["Authorization", f"Bearer {key}"], ["Content-Type", request.content_type or ""]],
                "body": b64encode(request.get_data()).decode(),
            }
            answer = self.page.run_python(ADD_API, asked)
            return Response(b64decode(answer["body"]), answer["status"], list(map(tuple, answer["headers"])))

        return Client(pass_on)
