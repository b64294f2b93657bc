"""Importing a file of any kind: read and score all of it, then store all of it."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from tempfile import TemporaryFile
from typing import IO, TextIO

from companion.rules.faults import fault
from companion.transfer.csv_file.reading import csv_matches, is_export_header
from companion.transfer.files import opened
from companion.transfer.intake.arrivals import Arrival, arrive
from companion.transfer.intake.storing import Intake
from companion.transfer.json_file.reading import json_matches
from companion.transfer.limits import MEGABYTE, MOST_MATCHES
from companion.transfer.own_sheet.reading import Answers, own_matches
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
) -> Report:
    report = Report(progress) if progress else Report()
    with opened(file) as (text, length), TemporaryFile() as spool:
        intake = Intake(group_pk, spool, report)
        arrivals = _each_once(_matches(text, length, answers or Answers(), intake, report))
        while batch := list(islice(arrivals, BATCH)):
            intake.set_aside(batch)
        intake.store()
    return report


def _matches(
    text: TextIO, length: int, answers: Answers, intake: Intake, report: Report
) -> Iterator[Incoming]:
    head = text.read(MEGABYTE).lstrip()
    text.seek(0)
    if not head:
        raise Unimportable(fault("file_is_empty"))
    if _LIKE_JSON.match(head):
        return json_matches(text, length, intake.roster, intake.presets, report)
    rows = read_rows(text)
    top = []
    for row in islice(rows, ROWS_ABOVE_HEADER):
        if is_export_header(row):
            return csv_matches(row, rows, length, answers.dates, report)
        top.append(row)
    return own_matches(chain(top, rows), answers, report)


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
