"""The leaderboards, the rivalries, the record book and each player's figures."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from flask import render_template, request

from companion.history.career import career_of
from companion.history.chart import lead_chart
from companion.history.figures import Scale
from companion.history.leaderboard import leaderboard
from companion.history.records import record_book
from companion.history.rivalry import rivalries
from companion.history.roster import player_names
from companion.history.scales import Period, first_played, scales_played
from companion.matches.identities import find_player
from companion.store.models import Player
from companion.web.access import require_group
from companion.web.history import blueprint
from companion.web.history.dates import FIRST_DAY, LAST_DAY, local_time, start_of, today
from companion.web.history.tallies import RECORDS

MOST_PAIRS = 50
MOST_RIVALRIES = 6


class Choice(NamedTuple):
    """Which matches a page counts, and what else it could."""

    scales: list[Scale]
    scale: Scale | None
    years: list[str]
    period: str | None
    span: Period | None


@blueprint.get("/statistics")
def statistics() -> str:
    key = require_group("viewer")
    choice = _choice(key.group_pk)
    scale, span = choice.scale, choice.span
    found = rivalries(key.group_pk, scale, span, MOST_RIVALRIES) if scale else []
    asked = (each for each in found if each.match_id == request.args.get("rivalry"))
    rivalry = next(asked, found[0] if found else None)
    return render_template(
        "history/statistics.html",
        key=key,
        board=leaderboard(key.group_pk, scale, span) if scale else None,
        most_pairs=MOST_PAIRS,
        rivalries=found,
        rivalry=rivalry,
        chart=lead_chart(rivalry.standings) if rivalry and rivalry.dates else None,
        **choice._asdict(),
    )


@blueprint.get("/records")
def records() -> str:
    key = require_group("viewer")
    choice = _choice(key.group_pk)
    book = record_book(key.group_pk, choice.scale, choice.span) if choice.scale else {}
    return render_template("history/records.html", key=key, book=book, labels=RECORDS, **choice._asdict())


@blueprint.get("/players/<id:player_id>")
def player(player_id: str) -> str:
    key = require_group("viewer")
    player = find_player(key.group_pk, player_id)
    choice = _choice(key.group_pk, player)
    return render_template(
        "history/player.html",
        key=key,
        player=player,
        career=career_of(player, choice.scale, choice.span) if choice.scale else None,
        names=player_names(key.group_pk),
        **choice._asdict(),
    )


def _choice(group_pk: int, player: Player | None = None) -> Choice:
    scales = scales_played(group_pk, player)
    asked = (scale for scale in scales if scale.name == request.args.get("game"))
    first, period = first_played(group_pk), request.args.get("period", "")
    since = max(local_time(first).year, FIRST_DAY.year) if first else LAST_DAY.year
    years = [str(year) for year in reversed(range(since, today().year))]
    days = _days_of(period)
    span = Period(*map(start_of, days)) if days else None
    return Choice(scales, next(asked, scales[0] if scales else None), years, period if days else None, span)


def _days_of(period: str) -> tuple[date, date] | None:
    """Its first day, and the one after its last."""
    if period == "month":
        first = today().replace(day=1)
        return first, (first + timedelta(days=31)).replace(day=1)
    year = today().year if period == "year" else int(period) if re.fullmatch("[12][0-9]{3}", period) else None
    return (date(year, 1, 1), date(year + 1, 1, 1)) if year else None
