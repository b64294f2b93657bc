"""A game's rules page, for a preset or for a match."""

from typing import Any

from flask import render_template, request

from companion.matches.scoring import scorer_of
from companion.rules import Scorer
from companion.rules.burraco.settings import BurracoRules
from companion.rules.pinochle.deck import DECKS
from companion.rules.pinochle.settings import PinochleRules
from companion.rules.scorer import GAMES
from companion.web.access import open_match
from companion.web.rulebook import blueprint, burraco, pinochle
from companion.words.settings import differences, preset_name


@blueprint.get("/rules")
def index() -> str:
    game = request.args.get("game") or "burraco"
    preset = request.args.get("preset") or "rulebook"
    deck = DECKS.get(preset) if game == "pinochle" else None
    scorer = Scorer.of(game, {"preset": preset}, deck.table if deck else None)
    presets = {name: preset_name(name) for name in scorer.rules.PRESETS}
    return _page(scorer, games=GAMES, presets=presets, same_rules={"preset": preset})


@blueprint.get("/matches/<id:match_id>/rules")
def of_match(match_id: str) -> str:
    match = open_match(match_id, "viewer")
    return _page(scorer_of(match), match=match, same_rules={"match": match.id})


def _page(scorer: Scorer, **context: Any) -> str:
    """`same_rules` is the query that opens the calculator and the referee under these rules."""
    rules, table = scorer.rules, scorer.table
    if isinstance(rules, BurracoRules):
        context |= burraco.figures(rules, table if "match" in context else None)
    elif isinstance(rules, PinochleRules):
        context |= pinochle.figures(rules)
    return render_template(
        f"rulebook/{scorer.game.name}.html",
        game=scorer.game.name,
        rules=rules,
        table=table,
        differences=differences(scorer),
        **context,
    )
