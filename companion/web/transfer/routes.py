"""The Data page, its upload and its downloads.

Readers and writers of files are imported when needed: the pocket edition's start waits for every import.
"""

import secrets
from functools import partial
from io import BytesIO
from typing import IO

from flask import (
    Response,
    after_this_request,
    current_app,
    flash,
    g,
    redirect,
    render_template,
    request,
    url_for,
)
from markupsafe import Markup
from sqlalchemy.exc import OperationalError
from werkzeug import Response as BaseResponse

from companion.matches.groups import group_keys
from companion.rules.faults import Fault, fault
from companion.store.database import is_disk_full, now
from companion.store.models import Match
from companion.transfer import limits
from companion.transfer.report import Unimportable
from companion.web import access
from companion.web.access import open_match, require_group
from companion.web.group_creation import create_visitors_group
from companion.web.hosting import hosting
from companion.web.templating import is_htmx, see_other
from companion.web.transfer import blueprint
from companion.web.transfer.uploads import BODY_DROPPED, LARGEST_UPLOAD
from companion.words import imports
from companion.words.language import _

Answer = BaseResponse | tuple[str, int]

SHORTEST_NONCE = 32
TYPES = {"json": "application/json", "csv": "text/csv"}


@blueprint.get("/data")
def index() -> str:
    if _is_visitor():
        return _page(
            "transfer/index.html", None, may_import=True, nonce=secrets.token_hex(SHORTEST_NONCE // 2)
        )
    key = require_group("viewer")
    return _page("transfer/index.html", key.group_pk, may_import=key.may("scorer"))


@blueprint.post("/data")
def upload() -> Answer:
    """An export is imported at once. A sheet of one's own is kept, and its reading shown."""
    if len(nonce := request.args.get("new", "")) >= SHORTEST_NONCE and _is_visitor():
        group_pk = _new_group(nonce)
        # Only a key lets a large body in, so the browser sends it again with its new one.
        if (request.content_length or 0) > (request.max_content_length or 0):
            return redirect(url_for(".upload", group=g.group_id), 307)
    else:
        group_pk = require_group("scorer").group_pk
    request.max_content_length, request.max_form_memory_size = LARGEST_UPLOAD, limits.LARGEST_SHEET
    if (request.content_length or 0) > request.max_content_length:
        return _refuse(group_pk, 413, fault("file_too_large", most=limits.LARGEST_FILE // limits.MEGABYTE))
    if request.environ.get(BODY_DROPPED):
        return _no_room(group_pk, "the server could not keep the upload")
    try:
        return _take(group_pk)
    except Unimportable as refusal:
        return _refuse(group_pk, 422, *refusal.faults)
    except OSError as error:
        return _no_room(group_pk, error)
    except OperationalError as error:
        if is_disk_full(error):
            return _no_room(group_pk, error.orig)
        raise


def _is_visitor() -> bool:
    return access.named_group() is None and not access.held_group_keys() and access.may_start_match(None)


def _new_group(nonce: str) -> int:
    group = create_visitors_group(nonce)
    g.group_id = group.id
    after_this_request(partial(_make_owner, group_keys(group.pk)["owner"].secret))
    if hosting().has_links:
        offer = _("Keep your group's link, to find these matches on another phone.")
        flash(Markup('<a href="{}">{}</a>').format(url_for("sharing.group"), offer))
    return group.pk


def _make_owner(secret: str, response: BaseResponse) -> BaseResponse:
    access.remember_key(response, secret)
    return response


def _take(group_pk: int) -> Answer:
    from companion.transfer.importing import import_file, is_export
    from companion.transfer.own_sheet.answers import Answers
    from companion.transfer.own_sheet.sheet import open_sheet, require_small
    from companion.transfer.recent import keep_sheet
    from companion.web.transfer.forms import answers_from, given_in

    sent, pasted = request.files.get("file"), request.form.get("pasted", "")
    if not sent and not pasted.strip():
        raise Unimportable(fault("file_needed"))
    file: IO[bytes] = sent.stream if sent else BytesIO(pasted.encode(errors="replace"))
    name = (sent.filename or "") if sent else ""
    if is_export(file):
        report = import_file(group_pk, file, answers_from(given_in(request.form)), name=name)
        return _outcome(group_pk, report=report), 200
    require_small(file)
    content = file.read()
    open_sheet(file, Answers())
    kept = keep_sheet(group_pk, name, content)
    return see_other(url_for(".sheet", import_id=kept.id, group=g.group_id))


def _no_room(group_pk: int, cause: object) -> Answer:
    current_app.logger.error("An import failed: %s", cause)
    return _refuse(group_pk, 507, fault("file_has_no_room"))


def _refuse(group_pk: int, status: int, *faults: Fault) -> Answer:
    pasted = request.form.get("pasted", "") if status == 422 else ""
    return _outcome(group_pk, refusal=faults, pasted=pasted), status


@blueprint.get("/data/export.<any(json, csv):form>")
def everything(form: str) -> Response:
    return _download(form, f"companion-{now():%Y-%m-%d}", require_group("viewer").group_pk)


@blueprint.get("/matches/<id:match_id>/export.json")
def match_json(match_id: str) -> Response:
    return _download_match("json", open_match(match_id, "viewer"))


@blueprint.get("/matches/<id:match_id>/export.csv")
def match_csv(match_id: str) -> Response:
    return _download_match("csv", open_match(match_id, "viewer"))


def _download_match(form: str, match: Match) -> Response:
    name = f"{match.game}-{match.started_at:%Y-%m-%d}-{match.id[:8]}"
    return _download(form, name, match.group_pk, match.pk)


def _download(form: str, name: str, group_pk: int, match_pk: int | None = None) -> Response:
    from companion.transfer.exporting import export

    response = Response(export(form, group_pk, match_pk), mimetype=TYPES[form])
    response.headers.set("Content-Disposition", "attachment", filename=f"{name}.{form}")
    response.cache_control.no_store = True
    return response


def _outcome(group_pk: int, **values: object) -> str:
    """htmx swaps only what is below the file field, so a question is answered without choosing it again."""
    return _page(f"transfer/{'_outcome' if is_htmx() else 'index'}.html", group_pk, may_import=True, **values)


def _page(template: str, group_pk: int | None, **values: object) -> str:
    from companion.transfer.recent import recent_imports, report_of

    recent = [(each, report_of(each)) for each in recent_imports(group_pk)] if group_pk else []
    return render_template(template, recent=recent, words=imports, limits=limits, **values)
