"""One import's page: its sheet and reading until it is confirmed, and then its outcome.

As in `routes.py`, the readers are imported when needed.
"""

from collections.abc import Mapping
from io import BytesIO
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from flask import flash, g, render_template, request, url_for
from werkzeug import Response

from companion.store.models import Import
from companion.web.access import require_group
from companion.web.templating import is_htmx, see_other
from companion.web.transfer import blueprint
from companion.words import imports
from companion.words.language import _, ngettext

if TYPE_CHECKING:
    from companion.web.transfer.sheet_view import SheetView


@blueprint.get("/data/imports/<id:import_id>")
def sheet(import_id: str) -> Response | str:
    from companion.transfer.recent import find_import, report_of

    kept = find_import(require_group("scorer").group_pk, import_id)
    if report := report_of(kept):
        page = render_template("transfer/done.html", kept=kept, report=report, words=imports)
        return see_other(_url(kept)) if is_htmx() else page
    if kept.sheet is None:
        return see_other(url_for(".index", group=g.group_id))
    return render_template("transfer/sheet.html", view=_view(kept, request.args), words=imports)


@blueprint.post("/data/imports/<id:import_id>")
def store(import_id: str) -> Response:
    from companion.transfer.importing import confirm
    from companion.transfer.recent import find_import

    kept = find_import(require_group("scorer").group_pk, import_id)
    if kept.outcome is None and kept.sheet is not None:
        view = _view(kept, request.form)
        if view.reading.refusal or request.form.get("seen") != view.mark:
            flash(_("The reading has changed. Look it over, and then import."))
            return see_other(view.url())
        query = urlencode({**view.given, "game": view.reading.game})
        confirm(kept.group_pk, kept.id, view.reading, query)
    return see_other(_url(kept))


@blueprint.post("/data/imports/<id:import_id>/take-back")
def take_back(import_id: str) -> Response:
    from companion.transfer.recent import find_import, take_import_back

    kept = find_import(require_group("scorer").group_pk, import_id)
    touched = take_import_back(kept.group_pk, kept.id)
    flash(_("The import is taken back."))
    if touched:
        flash(
            ngettext(
                "%(num)d match had been changed since. It is in the bin, or stays if it is older.",
                "%(num)d matches had been changed since. They are in the bin, or stay if they are older.",
                touched,
            )
        )
    return see_other(f"{_url(kept)}&{kept.query}" if kept.sheet else url_for(".index", group=g.group_id))


def _url(kept: Import) -> str:
    return url_for(".sheet", import_id=kept.id, group=g.group_id)


def _view(kept: Import, fields: Mapping[str, str]) -> "SheetView":
    from companion.transfer.own_sheet.reading import Reading
    from companion.transfer.own_sheet.sheet import open_sheet
    from companion.web.transfer.forms import answers_from, given_in
    from companion.web.transfer.sheet_view import SheetView, likely_game

    given = given_in(fields)
    rows = open_sheet(BytesIO(kept.sheet or b""), answers_from(given))
    answers = answers_from(given, likely_game(kept.group_pk, rows))
    return SheetView(kept, Reading(kept.group_pk, rows, answers), given)
