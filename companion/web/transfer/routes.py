"""The Data page, its upload and its downloads."""

from flask import Response, current_app, render_template, request
from sqlalchemy.exc import OperationalError

from companion.rules.faults import fault
from companion.store.database import is_disk_full, now
from companion.store.models import Match
from companion.transfer.exporting import export
from companion.transfer.importing import import_file
from companion.transfer.limits import LARGEST_FILE, MEGABYTE
from companion.transfer.own_sheet.reading import QUESTIONS
from companion.transfer.report import Unimportable
from companion.web.access import open_match, require_group
from companion.web.templating import is_htmx
from companion.web.transfer import blueprint
from companion.web.transfer.forms import ImportForm
from companion.web.transfer.uploads import BODY_DROPPED, LARGEST_UPLOAD
from companion.words import imports

TYPES = {"json": "application/json", "csv": "text/csv"}


@blueprint.get("/data")
def index() -> str:
    return _page("transfer/index.html", ImportForm(), may_import=require_group("viewer").may("scorer"))


@blueprint.post("/data")
def upload() -> tuple[str, int]:
    group_pk = require_group("scorer").group_pk
    request.max_content_length = LARGEST_UPLOAD
    if (request.content_length or 0) > request.max_content_length:
        return _outcome(ImportForm(), refusal=[fault("file_too_large", most=LARGEST_FILE // MEGABYTE)]), 413
    if request.environ.get(BODY_DROPPED):
        return _no_room("the server could not keep the upload")
    try:
        return _import(group_pk)
    except OSError as error:
        return _no_room(error)
    except OperationalError as error:
        if is_disk_full(error):
            return _no_room(error.orig)
        raise


def _no_room(cause: object) -> tuple[str, int]:
    current_app.logger.error("An import failed: %s", cause)
    return _outcome(ImportForm(), refusal=[fault("file_has_no_room")]), 507


def _import(group_pk: int) -> tuple[str, int]:
    form, file = ImportForm(request.form), request.files.get("file")
    if not form.validate():
        return _outcome(form, refusal=[fault("bad_request")]), 422
    if not file:
        return _outcome(form, refusal=[fault("file_needed")]), 422
    try:
        report = import_file(group_pk, file.stream, form.answers())
    except Unimportable as refusal:
        return _outcome(form, refusal=refusal.faults, question=QUESTIONS.get(refusal.faults[-1].code)), 422
    return _outcome(ImportForm(), report=report), 200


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
    response = Response(export(form, group_pk, match_pk), mimetype=TYPES[form])
    response.headers.set("Content-Disposition", "attachment", filename=f"{name}.{form}")
    response.cache_control.no_store = True
    return response


def _outcome(form: ImportForm, **values: object) -> str:
    """htmx swaps only what is below the file field, so a question is answered without choosing it again."""
    return _page(f"transfer/{'_outcome' if is_htmx() else 'index'}.html", form, may_import=True, **values)


def _page(template: str, form: ImportForm, **values: object) -> str:
    return render_template(template, form=form, words=imports, megabytes=LARGEST_FILE // MEGABYTE, **values)
