"""A match's own page."""

from functools import partial
from urllib.parse import parse_qsl, urlencode

from flask import render_template, request, url_for

from companion.history.chart import race_chart, standings_by_hand
from companion.history.highlights import highlights
from companion.matches.ledger import hand_count
from companion.matches.scoring import race_of, scorer_of
from companion.web.access import open_match
from companion.web.history import blueprint
from companion.web.history.tallies import new_records, tallies_of
from companion.words.settings import differences


@blueprint.get("/matches/<id:match_id>/report")
def report(match_id: str) -> str:
    match = open_match(match_id, "viewer")
    rules, race = scorer_of(match).rules, race_of(match)
    standings = standings_by_hand(match, race)
    return render_template(
        "history/report.html",
        match=match,
        rules=rules,
        race=race,
        house_rules=differences(scorer_of(match)),
        standings=standings,
        hand_count=partial(hand_count, match),
        chart=race_chart(standings, None if rules.hands else rules.target),
        highlights=highlights(match, race),
        tallies=tallies_of(match) if match.state != "running" else {},
        in_history=_place_in_history(match.id),
    )


@blueprint.get("/matches/<id:match_id>/new-records")
def records_set(match_id: str) -> str:
    records = new_records(open_match(match_id, "viewer"), at_once=False)
    return render_template("history/_new_records.html", records=records)


def _place_in_history(match_id: str) -> str:
    """`back` holds the search that the reader came from."""
    search = urlencode(parse_qsl(request.args.get("back", "")))
    return f"{url_for('.index')}{'?' if search else ''}{search}#match-{match_id}"
