"""The app as it runs on the phone, which `static/js/pocket/python.js` starts and hands each request."""

from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from flask import Flask, Response, request, session
from jinja2 import ModuleLoader
from werkzeug.test import Client

from companion import web
from companion.matches.groups import group_keys, home_group
from companion.options import Options
from companion.pocket import routes
from companion.rules.faults import fault
from companion.store.database import db
from companion.web import cookies, errors, language
from companion.web.assets import static_path
from companion.web.headers import HEADERS
from companion.web.history.dates import ZONE_COOKIE
from companion.web.hosting import Hosting

COMPILED_TEMPLATES = Path(__file__).parent / "compiled_templates"
# The pages are shown in the shell's frame.
FRAMED = {
    "Content-Security-Policy": HEADERS["Content-Security-Policy"].replace(
        "ancestors 'none'", "ancestors 'self'"
    ),
    "X-Frame-Options": "SAMEORIGIN",
}
REFUSAL = "companion.refusal"


class OnAPhone(Hosting):
    has_links = False
    is_pocket = True


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


def create_app(options: Options) -> Flask:
    # The browser's database keeps the files whole, and reading them through would delay every start.
    app = web.create_app(options, with_api=False, check_up_to=0, with_links=False)
    app.extensions["hosting"] = OnAPhone()
    app.register_blueprint(routes.blueprint)
    app.before_request(_refuse_if_told)
    app.after_request(_allow_the_frame)
    if COMPILED_TEMPLATES.exists():
        app.jinja_env.loader = ModuleLoader(COMPILED_TEMPLATES)
    return app


class Pocket:
    """A service worker's answers can't set cookies, so this holds them: the one group's key, and the rest."""

    def __init__(self, folder: str, base_url: str, zone: str = "UTC") -> None:
        self.app = create_app(Options(data=folder))
        self.base_url, self.zone = base_url, zone
        self.app.jinja_env.globals["static"] = urlsplit(base_url).path + static_path()
        self.take_key()

    def take_key(self) -> None:
        with self.app.app_context():
            key, chosen = group_keys(home_group().pk)["owner"], routes.kept_language()
        self.client = Client(self.app)
        held = {cookies.COOKIE: key.secret, language.COOKIE: chosen or "", ZONE_COOKIE: self.zone}
        for name, value in held.items():
            self.client.set_cookie(name, value, domain=urlsplit(self.base_url).hostname or "")

    def answer(
        self, method: str, url: str, headers: list[list[str]], body: bytes, refusal: str = ""
    ) -> Answer:
        """With the code of a `refusal`, it does nothing but word that for this request."""
        path, _, query = url.removeprefix(self.base_url).partition("#")[0].partition("?")
        response = self.client.open(
            unquote(path),
            base_url=self.base_url,
            query_string=query,
            method=method,
            headers=[(name, value) for name, value in headers],
            data=bytes(body),
            environ_base={REFUSAL: refusal},
            buffered=True,
        )
        del response.headers["Set-Cookie"]
        return Answer(response.status_code, list(response.headers), response.data)

    def close_store(self) -> None:
        """Before its files are put back as they were. The next request opens them again."""
        with self.app.app_context():
            db.engine.dispose()


def _refuse_if_told() -> Response | None:
    if not (code := request.environ.get(REFUSAL)):
        return None
    # The first try may have left word that all went well.
    session.clear()
    return errors.answer([fault(code)], 507)


def _allow_the_frame(response: Response) -> Response:
    response.headers.update(FRAMED)
    return response
