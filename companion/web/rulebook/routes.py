"""A game's rules page, for a preset or for a match."""

from typing import Any

from flask import render_template, request

from companion.matches.scoring import scorer_of
from companion.rules import Scorer
from companion.rules.scorer import GAMES, game_named
from companion.rules.settings import dotted
from companion.web.access import open_match
from companion.web.rulebook import blueprint
from companion.web.rulebook.game import RulesPage
from companion.words.settings import differences, preset_name, setting_phrase


@blueprint.get("/rules")
def index() -> str:
    game = game_named(request.args.get("game") or next(iter(GAMES)))
    preset = request.args.get("preset") or "rulebook"
    table = RulesPage.of(game.name).table_for(preset) or game.tables[0]
    scorer = Scorer.of(game.name, {"preset": preset}, table)
    presets = {name: preset_name(name) for name in scorer.rules.PRESETS}
    return _page(scorer, games=GAMES, presets=presets, same_rules={"preset": preset})


@blueprint.get("/matches/<id:match_id>/rules")
def of_match(match_id: str) -> str:
    match = open_match(match_id, "viewer")
    return _page(scorer_of(match), match=match, same_rules={"match": match.id})


def _page(scorer: Scorer, **context: Any) -> str:
    """`same_rules` is the query that opens the calculator and the referee under these rules."""
    game, rules, table = scorer.game.name, scorer.rules, scorer.table
    return render_template(
        [f"{game}/rules.html", "rulebook/plain.html"],
        game=game,
        rules=rules,
        table=table,
        differences=differences(scorer),
        settings=dotted(rules.model_dump()),
        setting_phrase=setting_phrase,
        written_with=scorer.game.written_with,
        **RulesPage.of(game).context(rules, table if "match" in context else None),
        **context,
    )
