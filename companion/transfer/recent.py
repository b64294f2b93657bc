"""A group's latest imports: sheets that wait to be confirmed, and imports that can still be taken back."""

from dataclasses import asdict, replace
from datetime import timedelta

from sqlalchemy import delete, select

from companion.matches.editing import lock_group
from companion.matches.refusals import Unknown
from companion.rules.faults import Fault, fault
from companion.store.database import db, now, writing
from companion.store.models import Import
from companion.transfer.intake.taking_back import Changes, take_back
from companion.transfer.limits import DAYS_KEPT, MOST_KEPT
from companion.transfer.report import Report

LONGEST_NAME = 80


def recent_imports(group_pk: int) -> list[Import]:
    """Newest first."""
    own = (Import.group_pk == group_pk, Import.created_at > now() - timedelta(days=DAYS_KEPT))
    found = select(Import).where(*own).order_by(Import.pk.desc())
    return list(db.session.scalars(found.execution_options(populate_existing=True)))


def find_import(group_pk: int, id: str) -> Import:
    """As it is stored now."""
    for each in recent_imports(group_pk):
        if each.id == id:
            return each
    raise Unknown(fault("no_such_import", days=DAYS_KEPT))


def keep_sheet(group_pk: int, name: str, sheet: bytes) -> Import:
    """A sheet that is waiting already is not kept twice."""
    with writing():
        lock_group(group_pk)
        waiting = (each for each in recent_imports(group_pk) if each.outcome is None)
        return next((each for each in waiting if each.sheet == sheet), None) or new_import(
            group_pk, name, sheet
        )


def new_import(group_pk: int, name: str, sheet: bytes | None = None) -> Import:
    """With the group locked. Of those that have to go, waiting sheets go first."""
    forget_old_imports()
    for old in sorted(recent_imports(group_pk), key=lambda each: each.outcome is None)[MOST_KEPT - 1 :]:
        db.session.delete(old)
    name = "".join(filter(str.isprintable, name))[-LONGEST_NAME:]
    db.session.add(kept := Import(group_pk=group_pk, name=name, sheet=sheet))
    db.session.flush()
    return kept


def forget_old_imports() -> None:
    db.session.execute(delete(Import).where(Import.created_at <= now() - timedelta(days=DAYS_KEPT)))


def note_outcome(kept: Import, report: Report, changes: Changes) -> None:
    report.import_id = kept.id
    told = {name: value for name, value in vars(report).items() if name != "progress"}
    kept.outcome = told | {"warnings": [[*map(asdict, warning)] for warning in report.warnings]}
    kept.changes, kept.created_at = vars(changes), now()


def report_of(kept: Import) -> Report | None:
    """None unless it is imported."""
    if kept.outcome is None:
        return None
    warnings = [tuple(Fault(**each) for each in warning) for warning in kept.outcome["warnings"]]
    return replace(Report(**kept.outcome), warnings=warnings)


def take_import_back(group_pk: int, id: str) -> int:
    """How many of its matches have been changed since. A sheet then waits again."""
    with writing():
        lock_group(group_pk)
        kept = find_import(group_pk, id)
        touched = take_back(Changes(**kept.changes)) if kept.changes else 0
        kept.outcome = kept.changes = None
        return touched
