"""Instants and days as the reader counts them.

The browser names its time zone and rewrites each date. Without JavaScript the server's own zone
stands in, which at home is the reader's, and each time says which zone it is in.
"""

from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import format_date, format_time
from flask import request
from markupsafe import Markup

from companion.store.database import iso
from companion.words.language import current_locale

# Every system can place these years. A date box passes through the year 2 while 2025 is typed.
FIRST_DAY, LAST_DAY = date(1971, 1, 1), date(2999, 1, 1)

_known_zones = cache(available_timezones)


def readers_zone() -> ZoneInfo | None:
    name = request.args.get("zone", "")
    return ZoneInfo(name) if name and name in _known_zones() else None


def start_of(day: date) -> datetime:
    return datetime.combine(min(max(day, FIRST_DAY), LAST_DAY), time(), readers_zone()).astimezone()


def end_of(day: date) -> datetime:
    return start_of(min(day, LAST_DAY) + timedelta(days=1))


def time_element(instant: datetime) -> Markup:
    is_placeable = FIRST_DAY <= instant.date() <= LAST_DAY
    local = instant.astimezone(readers_zone()) if is_placeable else instant
    day = format_date(local.date(), locale=current_locale())
    hour = format_time(local.time(), "short", locale=current_locale())
    return Markup('<time datetime="{}">{}, {} {}</time>').format(iso(instant), day, hour, local.tzname())
