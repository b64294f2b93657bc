"""Importing a file of any kind: read and score all of it, then store all of it."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from tempfile import TemporaryFile
from typing import IO, TextIO

from companion.matches.editing import lock_group
from companion.rules.faults import fault
from companion.store.database import writing
from companion.transfer.csv_file.reading import csv_matches, is_export_header
from companion.transfer.files import is_workbook, opened
from companion.transfer.intake.arrivals import Arrival, arrive, id_from
from companion.transfer.intake.storing import Intake
from companion.transfer.json_file.reading import json_matches
from companion.transfer.limits import MEGABYTE, MOST_MATCHES
from companion.transfer.own_sheet.answers import QUESTIONS, Answers
from companion.transfer.own_sheet.earlier import continued
from companion.transfer.own_sheet.reading import Reading
from companion.transfer.own_sheet.sheet import open_sheet
from companion.transfer.recent import find_import, new_import, note_outcome, report_of
from companion.transfer.report import Incoming, Report, Unimportable
from companion.transfer.spreadsheets.rows import read_rows

BATCH = 200
ROWS_ABOVE_HEADER = 30

# With something above it too, so that the refusal speaks of JSON.
_LIKE_JSON = re.compile(r'\{|\[\s*[{\]]|.{0,200}\{\s*"format"', re.S)


def import_file(
    group_pk: int,
    file: IO[bytes],
    answers: Answers | None = None,
    progress: Callable[[float], None] | None = None,
    *,
    name: str = "",
    show: Callable[[Reading], None] | None = None,
) -> Report:
    """With `show` nothing is stored: it is given a sheet's reading, and the report tells what would be."""
    answers, report = answers or Answers(), Report(progress) if progress else Report()
    with TemporaryFile() as spool:
        intake = Intake(group_pk, spool, report)
        with _export(file) as read:
            if read:
                _set_aside(intake, _each_once(read(answers, intake, report)))
        if not read:
            reading = Reading(group_pk, open_sheet(file, answers), answers)
            if show:
                show(reading)
            _set_aside(intake, _sheet(reading, intake, report))
        if show:
            intake.foresee()
            return report
        with writing():
            intake.store()
            if any(vars(intake.changes).values()):
                note_outcome(new_import(group_pk, name), report, intake.changes)
    return report


def confirm(group_pk: int, import_id: str, reading: Reading, query: str) -> None:
    """Store a waiting sheet as it was read, unless that is done already. `query` brings that reading back."""
    report = Report()
    with TemporaryFile() as spool:
        intake = Intake(group_pk, spool, report)
        _set_aside(intake, _sheet(reading, intake, report))
        with writing():
            lock_group(group_pk)
            kept = find_import(group_pk, import_id)
            if report_of(kept) is None:
                intake.store()
                # Its page has shown them.
                report.warnings, report.more_warnings, kept.query = [], 0, query
                note_outcome(kept, report, intake.changes)


def is_export(file: IO[bytes]) -> bool:
    with _export(file) as read:
        return read is not None


@contextmanager
def _export(file: IO[bytes]) -> Iterator[Callable[[Answers, Intake, Report], Iterator[Incoming]] | None]:
    """What reads the file, if it is one of Companion's own."""
    if is_workbook(file):
        yield None
        return
    with opened(file) as (text, length):
        if _is_json(text):
            yield lambda _, intake, report: json_matches(
                text, length, intake.roster, intake.presets, intake.evenings, report
            )
            return
        rows = read_rows(text)
        header = next(filter(is_export_header, islice(rows, ROWS_ABOVE_HEADER)), None)
        yield header and (lambda answers, _, report: csv_matches(header, rows, length, answers.dates, report))


def _is_json(text: TextIO) -> bool:
    head = text.read(MEGABYTE).lstrip()
    text.seek(0)
    return bool(_LIKE_JSON.match(head))


def _set_aside(intake: Intake, arrivals: Iterator[Arrival]) -> None:
    while batch := list(islice(arrivals, BATCH)):
        intake.set_aside(batch)


def _sheet(reading: Reading, intake: Intake, report: Report) -> Iterator[Arrival]:
    if reading.refusal:
        raise Unimportable(*reading.refusal)
    # Questions come first, so that none is lost among many remarks.
    for warning in sorted(reading.warnings, key=lambda each: each[-1].code not in QUESTIONS):
        report.warn(*warning)
    for match, arrival in zip(reading.matches, reading.arrivals, strict=True):
        earlier, choice = match.earlier, reading.answers.choice_for(match.number)
        if earlier is None:
            yield arrival
        elif match.fate == "grown":
            yield arrive(Incoming(continued(match, earlier), match.place))
        elif match.fate == "changed" and choice == "replace":
            intake.replace(earlier)
            yield arrival
        elif match.fate == "changed" and choice == "add":
            id = arrival.match["id"]
            yield arrival._replace(match=arrival.match | {"id": id_from(id) if id == earlier.id else id})
        else:
            report.already_there += 1


def _each_once(matches: Iterable[Incoming]) -> Iterator[Arrival]:
    ids = set()
    for incoming in matches:
        arrival = arrive(incoming)
        if arrival.match["id"] in ids:
            raise Unimportable(arrival.place, fault("given_twice", name=arrival.match["id"]))
        ids.add(arrival.match["id"])
        if len(ids) > MOST_MATCHES:
            raise Unimportable(fault("too_many_matches", most=MOST_MATCHES))
        yield arrival
