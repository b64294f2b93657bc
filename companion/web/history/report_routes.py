"""A match's own page."""

from functools import partial

from flask import render_template

from companion.history.chart import race_chart, standings_by_hand
from companion.history.highlights import highlights
from companion.matches.ledger import hand_count
from companion.matches.scoring import race_of, scorer_of
from companion.web.access import open_match
from companion.web.history import blueprint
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
    )
