"""What only the pocket edition keeps: when it was last backed up, and the language that was chosen."""

from datetime import datetime

from flask import Blueprint, Response, request
from sqlalchemy import func, select

from companion.store.database import db, now, writing
from companion.store.models import Match, Setting

REMIND_AFTER = 5
"""Matches that no backup holds as they now are."""

blueprint = Blueprint("pocket", __name__)


@blueprint.post("/backed-up")
def note_backup() -> tuple[str, int]:
    _keep("backed_up_at", now().isoformat())
    return "", 204


@blueprint.app_template_global()
def backed_up_at() -> datetime | None:
    kept = _kept("backed_up_at")
    return datetime.fromisoformat(kept) if kept else None


@blueprint.app_template_global()
def needs_backup() -> bool:
    finished = select(Match.pk).where(Match.state != "running", Match.binned_at.is_(None))
    if since := backed_up_at():
        finished = finished.where(Match.changed_at > since)
    return (
        db.session.scalar(select(func.count()).select_from(finished.limit(REMIND_AFTER).subquery()))
        == REMIND_AFTER
    )


@blueprint.after_app_request
def keep_language(response: Response) -> Response:
    if request.endpoint == "language.choose" and response.status_code == 303:
        _keep("language", request.form["language"])
    return response


def kept_language() -> str | None:
    return _kept("language")


def _keep(name: str, value: str) -> None:
    with writing():
        db.session.merge(Setting(name=name, value=value))


def _kept(name: str) -> str | None:
    return db.session.scalar(select(Setting.value).where(Setting.name == name))
