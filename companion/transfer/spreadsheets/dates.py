"""Dates as people and spreadsheets write them, in English, Italian and Norwegian."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cache, lru_cache
from typing import Literal

from babel.dates import get_day_names, get_month_names

from companion.matches.results import YEARS
from companion.rules.faults import Malformed, fault
from companion.store.database import now

Order = Literal["dmy", "mdy"]

LANGUAGES = ("en", "it", "nb")
NOON = time(12)
"""For a date with no time, so that it is the same day in nearly every time zone."""

_SERIAL_ZERO = datetime.combine(date(1899, 12, 30), time())
_SERIAL = re.compile(r"[2-7]\d{4}([.,]\d{1,15})?", re.A)
_CLOCK = re.compile(
    r"[ ,t]+(?:kl\.? |ore |at )?(\d\d?)[:.](\d\d)(?:[:.](\d\d)(?:[.,]\d+)?)? ?([ap]m)? ?(z|utc|gmt)?"
    r" ?(?:([+-]\d\d):?(\d\d))?$",
    re.A,
)
_FIGURES = re.compile(r"(\d{1,4}) ?([-/. ]) ?(\d\d?) ?\2 ?(\d{1,4})\.?", re.A)
_OF_THE_FILE = re.compile(
    r"\b(export|print|generat|creat|updat|saved|esport|stampat|aggiornat|eksport|utskrift|oppdat)", re.I
)
_FILLERS = ("st", "nd", "rd", "th", "of", "the", "den", "il")


def is_date(cell: str) -> bool:
    """A bare number is none, though a column headed as dates may hold a spreadsheet's count of days."""
    return not re.fullmatch(r"\d+[.,]?\d*", cell) and bool(_readings(cell))


def with_year(cell: str, year: int) -> str:
    """The full date, if the cell is one like 25/03 or 25 marzo. Otherwise the cell as it is."""
    figures = re.fullmatch(r"\d\d?([-/.])\d\d?\.?", cell)
    full = f"{cell.rstrip('.')}{figures[1]}{year}" if figures else f"{cell} {year}"
    is_day = figures or re.search(r"[^\W\d]", cell)
    return full if is_day and not is_date(cell) and is_date(full) else cell


def date_in(title: str) -> str:
    """The date within words such as "Partita del 21/03/2024", or nothing. When it was printed is none."""
    if _OF_THE_FILE.search(title):
        return ""
    words = [word.strip(",;:()") for word in title.split()[:12]]
    runs = (
        " ".join(words[at : at + size]) for size in (5, 4, 3, 2, 1) for at in range(len(words) - size + 1)
    )
    return next((run for run in runs if re.search(r"\d{4}|\d[-/.]\d", run) and is_date(run)), "")


def order_shown(cells: Iterable[str]) -> Order | None:
    """Whether day or month comes first, if dates such as 25/12/2024 settle it."""
    orders = [*{order for found in map(_readings, cells) if len(found) == 1 for order in found if order}]
    return orders[0] if len(orders) == 1 else None


def read_date(cell: str, order: Order | None, zone: tzinfo | None = UTC) -> datetime:
    """A time that names no zone is in `zone`; None is this computer's."""
    read = _read(cell, order)
    if read.tzinfo:
        return read
    # Not every system can place older days.
    return read.replace(tzinfo=zone if read.year > 1970 else UTC).astimezone(UTC)


def day_of(instant: datetime, zone: tzinfo | None) -> date:
    return instant.astimezone(zone if instant.year > 1970 else UTC).date()


def _read(cell: str, order: Order | None) -> datetime:
    found = _readings(cell)
    if not found:
        raise Malformed(fault("not_a_date", cell=cell[:40]))
    if None in found:
        return found[None]
    if order in found:
        return found[order]
    if order or len(set(found.values())) > 1:
        raise Malformed(fault("date_against_order" if order else "date_ambiguous", cell=cell[:40]))
    return next(iter(found.values()))


@lru_cache(maxsize=4096)
def _readings(cell: str) -> dict[Order | None, datetime]:
    """Under None where the order is not in doubt."""
    text = " ".join(cell[:80].casefold().split())
    if _SERIAL.fullmatch(text):
        days = float(text.replace(",", "."))
        return {None: _SERIAL_ZERO + timedelta(seconds=round((days if days % 1 else days + 0.5) * 86400))}
    clock = _CLOCK.search(text)
    # In "sabato 3.02.24" the figures are the date.
    if clock and not any(letter.isdigit() for letter in text[: clock.start()]):
        clock = None
    found: dict[Order | None, datetime] = {}
    for order, (year, month, day) in _days(text[: clock.start()] if clock else text).items():
        with suppress(ValueError, OverflowError):
            if (year := _in_full(year)) in YEARS:
                found[order] = _at(date(year, month, day), clock)
    return found


def _days(text: str) -> dict[Order | None, tuple[int, int, int]]:
    words = [word for word in re.findall(r"[^\W\d]+", text) if word not in _FILLERS]
    months = [_months()[word] for word in words if word in _months()]
    if any(word not in _months() and word not in _weekdays() for word in words):
        return {}
    numbers = [int(each) for each in re.findall(r"\d{1,8}", text, re.A)]
    if months and len(numbers) == 2:
        # "mar" is Tuesday in Italian, so the last name is the month.
        day, year = numbers[::-1] if numbers[0] > 31 else numbers
        return {None: (year, months[-1], day)}
    if len(numbers) == 1 and numbers[0] > 10**7 and not words:
        return {None: (numbers[0] // 10000, numbers[0] // 100 % 100, numbers[0] % 100)}
    figures = _FIGURES.search(text)
    if not figures or len(numbers) != 3:
        return {}
    first, second, last = numbers
    if len(figures[1]) == 4:
        return {None: (first, second, last)}
    if len(figures[4]) not in (2, 4):
        return {}
    # Those who write the month first don't use dots.
    if figures[2] == ".":
        return {None: (last, second, first)}
    return {"dmy": (last, second, first), "mdy": (last, first, second)}


def _at(day: date, clock: re.Match[str] | None) -> datetime:
    if clock is None:
        return datetime.combine(day, NOON)
    hour, minute, second = (int(each or 0) for each in clock.group(1, 2, 3))
    if clock[4]:
        hour = hour % 12 + (12 if clock[4] == "pm" else 0)
    ahead = timedelta(hours=int(clock[6]), minutes=int(clock[6][0] + clock[7])) if clock[6] else timedelta()
    return datetime.combine(day, time(hour, minute, second), UTC if clock[5] or clock[6] else None) - ahead


def _in_full(year: int) -> int:
    if year >= 100:
        return year
    return 2000 + year if 2000 + year <= now().year + 1 else 1900 + year


@cache
def _months() -> dict[str, int]:
    return {"sept": 9} | {
        name.casefold().rstrip("."): number
        for language in LANGUAGES
        for width in ("wide", "abbreviated")
        for number, name in get_month_names(width, locale=language).items()
    }


@cache
def _weekdays() -> set[str]:
    return {
        name.casefold().rstrip(".")
        for language in LANGUAGES
        for width in ("wide", "abbreviated")
        for name in get_day_names(width, locale=language).values()
    }
