"""What is said under a result: its date, the evening's and the all-time tally, and any new record."""

from datetime import datetime
from typing import NamedTuple

from flask import g

from companion.history.records import TooManyToRead, records_set_by
from companion.history.rivalry import all_time
from companion.history.tonight import tally
from companion.matches.rematches import EVENING
from companion.store.database import now
from companion.store.models import Match
from companion.web.access import presented_secrets
from companion.web.history import blueprint
from companion.web.history.dates import day_text
from companion.words.language import N_, _, ngettext
from companion.words.names import seat_names, side_names

READ_AT_ONCE = 300
RECORDS = {
    "hand": N_("Best hand"),
    "win": N_("Biggest win"),
    "comeback": N_("Biggest comeback"),
    "streak": N_("Longest streak"),
    "bid": N_("Highest bid made"),
}


class Tally(NamedTuple):
    label: str
    score: str

    def __str__(self) -> str:
        return f"{self.label} {self.score}".strip()


@blueprint.app_template_global()
def day_of(match: Match) -> str:
    return day_text(match.started_at) if match.dated else _("No date")


@blueprint.app_template_filter()
def stored_day(instant: str) -> str:
    return day_text(datetime.fromisoformat(instant))


@blueprint.app_template_global()
def tallies_of(match: Match) -> dict[str, Tally]:
    """Those that there are. A table's key is told nothing of the group's other matches."""
    tallies = {"tonight": _tonight(match), "all-time": _all_time(match) if g.grant.group_role else None}
    return {name: each for name, each in tallies.items() if each}


@blueprint.app_template_global()
def new_records(match: Match, at_once: bool = True) -> list[str] | None:
    """None if they can't be told `at_once`: the scorepad then asks for them after it is shown."""
    if not g.grant.group_role or now() - match.changed_at > EVENING:
        return []
    try:
        records = records_set_by(match, READ_AT_ONCE if at_once else None)
    except TooManyToRead:
        return None
    return [f"{_(RECORDS[kind])} {each.value} ({each.holder})" for kind, each in records.items()]


@blueprint.app_template_global()
def standing(sides: list[list[str]], wins: list[int]) -> Tally:
    """ "Ada leads" and "19–12"."""
    ranked = sorted(zip(side_names(sides), wins, strict=True), key=lambda side: -side[1])
    if len(ranked) > 2:
        return Tally("", _each(ranked))
    score = "–".join(str(count) for _name, count in ranked)
    if wins[0] == wins[1]:
        return Tally(_("level at"), score)
    one_or_two = len(sides[0])
    return Tally(ngettext("%(name)s leads", "%(name)s lead", one_or_two, name=ranked[0][0]), score)


def _all_time(match: Match) -> Tally | None:
    if not (wins := all_time(match)):
        return None
    label, score = standing(match.sides, wins)
    return Tally(_("All time: %(standing)s", standing=label).strip(), score)


def _tonight(match: Match) -> Tally | None:
    evening = tally(match, presented_secrets())
    if evening.matches <= (0 if evening.is_tonight else 1):
        return None
    by_seat = list(zip(seat_names(match.sides), evening.by_seat, strict=True))
    score = "–".join(map(str, evening.by_side)) if evening.by_side else _each(by_seat)
    return Tally(_("Tonight") if evening.is_tonight else _("That evening"), score)


def _each(wins: list[tuple[str, int]]) -> str:
    return " · ".join(f"{name}\u00a0{count}" for name, count in wins)
