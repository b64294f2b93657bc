"""Export and import."""

from flask import Blueprint, Response, render_template

from companion.store.database import now
from companion.store.models import Match
from companion.transfer.exporting import export
from companion.web.access import open_match, require_group

blueprint = Blueprint("transfer", __name__)

TYPES = {"json": "application/json", "csv": "text/csv"}


@blueprint.get("/data")
def index() -> str:
    return render_template("transfer/index.html", may_import=require_group("viewer").may("scorer"))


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
