"""A result, a starting tally and a date as their forms have them, read into the API's fields."""

from collections.abc import Mapping
from datetime import date

from companion.matches.results import YEARS
from companion.rules.faults import Malformed, fault
from companion.rules.reading import Json
from companion.store.database import iso, now
from companion.store.models import Match
from companion.web.history.dates import local_time, moved_to, today
from companion.web.setup.forms import Texts, score_texts, start_scores


def read_result(typed: Mapping[str, str], sides: int) -> Json:
    blank = [side for side in range(sides) if not typed.get(f"result.{side}", "").strip()]
    winner = {str(side): side for side in range(sides)}.get(typed.get("winner", ""))
    if len(blank) == sides and winner is None:
        raise Malformed(fault("result_missing", "result.0"))
    if 0 < len(blank) < sides:
        raise Malformed(fault("total_missing", f"result.{blank[0]}"))
    return {"result": start_scores(typed, sides, "result"), "winner": winner}


def read_tally(typed: Mapping[str, str], sides: int) -> Json:
    wins = start_scores(typed, sides, "wins")
    if not any(wins):
        raise Malformed(fault("wins_missing", "wins.0"))
    return {"wins": wins}


def read_day(typed: Mapping[str, str], match: Match | None = None) -> Json:
    """A blank is a date that nobody knows. A day that is the match's already, or today's, changes nothing."""
    if typed.get("undated") or not typed.get("day", "").strip():
        return {"dated": False}
    try:
        day = date.fromisoformat(typed["day"].strip())
    except ValueError:
        day = date.min
    if day.year not in YEARS:
        raise Malformed(fault("not_a_day", "day"))
    if day == (local_time(match.started_at).date() if match else today()):
        return {"dated": True}
    if day > today():
        raise Malformed(fault("day_to_come", "day"))
    moved = moved_to(day, match.started_at if match and match.dated else None)
    return {"started_at": iso(min(moved, now())), "dated": True}


def result_texts(match: Match) -> Texts:
    """The winner is marked only where the totals don't tell."""
    totals, winner = match.totals, match.winner
    is_marked = winner is not None and sum(total >= totals[winner] for total in totals) > 1
    scores = score_texts(match.wins, "wins") if match.wins else score_texts(totals, "result")
    day = local_time(match.started_at).date().isoformat() if match.dated else ""
    return scores | {"winner": str(winner) if is_marked else "", "day": day}
