"""Instants and days as the reader counts them.

The browser names its time zone, in a cookie, and rewrites each date. Without JavaScript the server's own zone
stands in, which at home is the reader's, and each time says which zone it is in.
"""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import format_date, format_time
from flask import request
from markupsafe import Markup

from companion.store.database import iso, now
from companion.words.language import current_locale

# Every system can place these years. A date box passes through the year 2 while 2025 is typed.
FIRST_DAY, LAST_DAY = date(1971, 1, 1), date(2999, 1, 1)

ZONE_COOKIE = "companion_zone"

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


def day_text(instant: datetime, style: str = "medium") -> str:
    return format_date(local_time(instant).date(), style, locale=current_locale())


def day_element(instant: datetime, style: str = "medium") -> Markup:
    element = Markup('<time datetime="{}" data-day="{}">{}</time>')
    return element.format(iso(instant), style, day_text(instant, style))


def time_element(instant: datetime) -> Markup:
    local = local_time(instant)
    day = format_date(local.date(), locale=current_locale())
    hour = format_time(local.time(), "short", locale=current_locale())
    return Markup('<time datetime="{}">{}, {} {}</time>').format(iso(instant), day, hour, local.tzname())
