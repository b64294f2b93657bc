"""The calculator's pages. Each asks the game for its own."""

from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import urlencode

from flask import redirect, render_template, request, url_for
from werkzeug import Response

from companion.matches.scoring import scorer_of
from companion.rules.cards import RANKS, SUITS
from companion.rules.faults import Fault, Refused
from companion.rules.scorer import GAMES, game_named
from companion.rules.settings import Settings
from companion.store.hands import Hand
from companion.store.models import Match
from companion.web.access import open_match
from companion.web.assets import READER, READERS_WORKER
from companion.web.calculator import blueprint
from companion.web.calculator.counting_rules import rule_choices, rule_names, rules_from, rules_in_address
from companion.web.calculator.game import Calculator, SavedMeld
from companion.web.calculator.taps import Fields
from companion.web.hosting import hosting
from companion.words import settings

LARGEST_PHOTO = 40
"""In megabytes. The phone checks it, since the photo goes nowhere."""


@blueprint.app_template_global()
def saved_melds(match: Match, hand: Hand, side: int) -> list[SavedMeld]:
    scorer = scorer_of(match)
    facts = scorer.read(hand.facts)
    if not isinstance(facts, scorer.game.facts):
        return []
    return list(Calculator.of(match.game).saved_melds(match.sides_in(hand), facts, side, scorer.rules))


@blueprint.app_template_global()
def photo_reader() -> dict[str, Any]:
    return {"files": {"worker": READERS_WORKER, **READER}, "megabytes": LARGEST_PHOTO}


@blueprint.context_processor
def _template_names() -> dict[str, Any]:
    return {"RANKS": RANKS, "SUITS": SUITS, "words": settings}


@blueprint.get("/melds")
def index() -> Response | str:
    match = _asked_match()
    game = match.game if match else _asked_game()
    keys = partial(_picker, Calculator.of(game).page, game, match)
    if "photo" not in request.args:
        return keys()
    from companion.web.calculator.photo.pages import review_page

    return review_page(game, _rules(game, match), match, keys, for_hand=False)


@blueprint.post("/melds/corners")
def corners() -> Response:
    """Takes what a phone has found in a photo, and stores nothing."""
    from companion.web.calculator.photo.pages import read_corners

    hosting().count_photo()
    match = _asked_match()
    game = match.game if match else _asked_game()
    return read_corners(game, _rules(game, match))


@blueprint.get("/referee")
def referee() -> str:
    """For a game with no referee, that of the first game that has one."""
    match = _asked_match()
    pages = {game: page for game in GAMES if (page := Calculator.of(game).referee_page)}
    asked = match.game if match else request.args.get("game", "")
    game = asked if asked in pages else next(iter(pages))
    return _picker(pages[game], game, match)


@blueprint.get("/matches/<id:match_id>/cards")
def for_hand(match_id: str) -> Response | str:
    match = open_match(match_id, "scorer")
    rules = scorer_of(match).rules
    keys = partial(Calculator.of(match.game).entry_page, match, rules)
    if "photo" not in request.args:
        return keys()
    from companion.web.calculator.photo.pages import review_page

    return review_page(match.game, rules, match, keys, for_hand=True)


@blueprint.get("/melds/rules")
def house_rules() -> Response | tuple[str, int]:
    """Choosing the rules of a picker that belongs to no match. Its cards are carried along."""
    game = _asked_game()
    faults: tuple[Fault, ...] = ()
    try:
        rules_from(game, rules_in_address(game))
    except Refused as refusal:
        faults = refusal.faults
    fields = [
        (name, text) for name, text in request.args.items(multi=True) if text and name not in ("use", "for")
    ]
    if "use" in request.args and not faults:
        endpoint = ".referee" if request.args["use"] == "referee" else ".index"
        return redirect(f"{url_for(endpoint)}?{urlencode(fields)}", 303)
    presets = GAMES[game].settings.PRESETS
    preset = request.args["preset"] if request.args.get("preset") in presets else "rulebook"
    usual = rules_from(game, (("preset", preset),))
    page = render_template(
        "calculator/rules.html",
        carried=[field for field in fields if field[0] not in rule_names(game)],
        presets=presets,
        usual=usual,
        choices=rule_choices(game),
        numbers=Calculator.of(game).preset_numbers(usual),
        faults=faults,
    )
    return page, 422 if faults else 200


def _asked_match() -> Match | None:
    return open_match(request.args["match"], "viewer") if request.args.get("match") else None


def _asked_game() -> str:
    return game_named(request.args.get("game") or next(iter(GAMES))).name


def _rules(game: str, match: Match | None) -> Settings:
    """The match's if it is a match of this game, or else those in the address."""
    if match and match.game == game:
        return scorer_of(match).rules
    return rules_from(game, rules_in_address(game))


def _picker(page: Callable[..., str], game: str, match: Match | None) -> str:
    carried = [("match", match.id) if match else ("game", game)]
    if not match or match.game != game:
        carried += rules_in_address(game)
    return page(
        _rules(game, match), game=game, match=match, carried=carried, links=_links(game, match, carried)
    )


def _links(shown: str, match: Match | None, carried: Fields) -> dict[str, str]:
    """The pickers to choose between. A game's calculator and its referee share their rules."""
    links = {}
    for game in [match.game] if match else GAMES:
        same_rules: dict[str, Any] = dict(carried if game == shown else (), game=game)
        if Calculator.of(game).counts_cards:
            links[game] = url_for(".index", **same_rules)
        if Calculator.of(game).referee_page:
            links["referee"] = url_for(".referee", **same_rules)
    return links if len(links) > 1 else {}
