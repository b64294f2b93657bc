"""Instants and days as the reader counts them.

The browser names its time zone, in a cookie, and rewrites each date. Without JavaScript the server's own zone
stands in, which at home is the reader's, and each time says which zone it is in.
"""

import re
from datetime import UTC, date, datetime, time, timedelta
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.dates import format_date, format_time
from flask import has_request_context, request
from markupsafe import Markup

from companion.store.database import iso, now
from companion.words.language import ENGLISH, current_language, current_locale

# Every system can place these years. A date box passes through the year 2 while 2025 is typed.
FIRST_DAY, LAST_DAY = date(1971, 1, 1), date(2999, 1, 1)

ZONE_COOKIE = "companion_zone"

DAY_FIRST = "en_GB"
_MONTH_FIRST = ("en-us", "en-ca", "en-ph")

_known_zones = cache(available_timezones)


def readers_zone() -> ZoneInfo | None:
    name = request.args.get("zone") or request.cookies.get(ZONE_COOKIE, "")
    return ZoneInfo(name) if name and name in _known_zones() else None


def start_of(day: date) -> datetime:
    return datetime.combine(min(max(day, FIRST_DAY), LAST_DAY), time(), readers_zone()).astimezone()


def end_of(day: date) -> datetime:
    return start_of(min(day, LAST_DAY) + timedelta(days=1))


def local_time(instant: datetime) -> datetime:
    return instant.astimezone(readers_zone()) if FIRST_DAY <= instant.date() <= LAST_DAY else instant


def today() -> date:
    return local_time(now()).date()


def moved_to(day: date, instant: datetime | None = None) -> datetime:
    """The same time on another day; or else noon, which is that day in most zones."""
    hour = local_time(instant).time() if instant else time(12)
    if FIRST_DAY <= day <= LAST_DAY:
        return datetime.combine(day, hour, readers_zone()).astimezone(UTC)
    return datetime.combine(day, hour, UTC)


def date_locale() -> Locale:
    """The page says "en"; the browser knows whether that is day first or month first."""
    if current_language() != ENGLISH or not has_request_context():
        return current_locale()
    return _english_of(request.headers.get("Accept-Language", "")[:200].lower())


@lru_cache(maxsize=256)
def _english_of(header: str) -> Locale:
    dialect = re.search(r"\ben-\w+", header)
    return Locale.parse(DAY_FIRST if dialect and dialect[0] not in _MONTH_FIRST else ENGLISH)


def date_text(day: date, style: str = "medium") -> str:
    return format_date(day, style, locale=date_locale())


def day_text(instant: datetime, style: str = "medium") -> str:
    return date_text(local_time(instant).date(), style)


def day_element(instant: datetime, style: str = "medium") -> Markup:
    element = Markup('<time datetime="{}" lang="{}" data-day="{}">{}</time>')
    return element.format(iso(instant), _tag(), style, day_text(instant, style))


def time_element(instant: datetime) -> Markup:
    local = local_time(instant)
    hour = format_time(local.time(), "short", locale=date_locale())
    element = Markup('<time datetime="{}" lang="{}">{}, {} {}</time>')
    return element.format(iso(instant), _tag(), date_text(local.date()), hour, local.tzname())


def _tag() -> str:
    """For `history.js`, which writes the date again in the same style."""
    return str(date_locale()).replace("_", "-")
