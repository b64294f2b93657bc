"""Every refusal, as JSON for programs and as a page or a notice for people."""

from collections.abc import Sequence

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from sqlalchemy import exc
from werkzeug.exceptions import HTTPException

from companion.matches.refusals import Conflict, Locked, Stale, Unknown
from companion.rules.faults import Fault, Refused, fault
from companion.rules.reading import Json
from companion.store.health import Sick
from companion.web.access import NoKey, TooWeak
from companion.web.templating import is_htmx
from companion.words.faults import fault_text


class NotJson(Refused):
    """The body can't be parsed."""


class WrongHost(Refused):
    """The server was called by a name that is not its own."""


class CrossSite(Refused):
    """A write that did not come from one of our own pages."""


class TooOften(Refused):
    def __init__(self, code: str, seconds: int) -> None:
        super().__init__(fault(code))
        self.seconds = seconds


STATUSES: dict[type[Refused], int] = {
    NotJson: 400,
    WrongHost: 400,
    NoKey: 401,
    CrossSite: 403,
    TooWeak: 403,
    Locked: 403,
    Unknown: 404,
    Conflict: 409,
    Stale: 412,
    TooOften: 429,
}
STORAGE_ERRORS = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)


def init_app(app: Flask) -> None:
    app.register_error_handler(Refused, _refused)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Sick, _sick)
    for error in STORAGE_ERRORS:
        app.register_error_handler(error, lambda error: answer([storage_fault(error)], 503))


def status_of(refusal: Refused) -> int:
    return STATUSES.get(type(refusal), 422)


def storage_fault(error: exc.SQLAlchemyError) -> Fault:
    # The driver's own words alone: SQLAlchemy's would put the statement's keys in the log.
    current_app.logger.error("Storage failed: %s", getattr(error, "orig", None) or type(error).__name__)
    return fault("not_read" if request.method in ("GET", "HEAD") else "not_saved")


def log_sickness(sickness: Sick) -> None:
    """Once, though every phone's every poll may meet it."""
    if current_app.extensions.get("sickness") != str(sickness):
        current_app.extensions["sickness"] = str(sickness)
        current_app.logger.error("%s", sickness)


def fault_document(found: Fault) -> Json:
    return {"code": found.code, "message": fault_text(found), "field": found.field}


def answer(faults: Sequence[Fault], status: int) -> Response:
    if request.path.startswith(("/api/", "/healthz")):
        documents = [fault_document(found) for found in faults]
        response = jsonify(error=documents[0], faults=documents)
    elif is_htmx():
        response = make_response(render_template("_notice.html", faults=faults))
        response.headers.update({"HX-Retarget": "#notice", "HX-Reswap": "innerHTML", "HX-Push-Url": "false"})
    else:
        response = make_response(render_template("error.html", faults=faults, status=status))
    response.status_code = status
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _refused(refusal: Refused) -> Response:
    return with_retry_after(answer(refusal.faults, status_of(refusal)), refusal)


def with_retry_after(response: Response, refusal: Refused) -> Response:
    if isinstance(refusal, TooOften):
        response.headers["Retry-After"] = str(refusal.seconds)
    return response


def _sick(sickness: Sick) -> Response:
    log_sickness(sickness)
    return answer([fault(sickness.fault_code)], 503)


def _http_error(error: HTTPException) -> Response:
    status = error.code or 400
    known = {
        404: fault("not_found"),
        405: fault("method_not_allowed"),
        413: fault("too_large_a_request", most=request.max_content_length or 0),
        500: fault("server_fault"),
    }
    response = answer([known.get(status, fault("bad_request"))], status)
    response.headers.extend((name, value) for name, value in error.get_headers() if name == "Allow")
    return response
