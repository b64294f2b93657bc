"""The calculator's pages."""

from typing import Any
from urllib.parse import urlencode

from flask import redirect, render_template, request, url_for
from werkzeug import Response

from companion.games.burraco.words import BURRACOS
from companion.rules.burraco.settings import BurracoRules
from companion.rules.cards import RANKS, SUITS
from companion.rules.pinochle.melds import NO_TRUMP
from companion.rules.pinochle.settings import PinochleRules
from companion.rules.scorer import GAMES
from companion.web.access import open_match
from companion.web.calculator import blueprint, burraco, pinochle, tricks
from companion.web.calculator.entry import cards_page
from companion.web.calculator.holding import callable_melds, point_steps, roundhouse_points
from companion.web.calculator.house import (
    CHOICES,
    KEYS,
    House,
    asked_game,
    house_of_request,
    preset_numbers,
    rule_faults,
    rules_from,
)
from companion.web.calculator.stored import stored_melds
from companion.web.calculator.tableau import COUNTS
from companion.words import settings

blueprint.add_app_template_global(stored_melds)


@blueprint.context_processor
def _keys() -> dict[str, Any]:
    return {
        "RANKS": RANKS,
        "SUITS": SUITS,
        "COUNTS": COUNTS,
        "BURRACOS": BURRACOS,
        "callable_melds": callable_melds,
        "point_steps": point_steps,
        "roundhouse_points": roundhouse_points,
        "NO_TRUMP": NO_TRUMP,
        "words": settings,
    }


@blueprint.get("/melds")
def index() -> str:
    house = house_of_request()
    if isinstance(house.rules, BurracoRules):
        return burraco.alone(house.rules, **_page(house))
    assert isinstance(house.rules, PinochleRules)
    return pinochle.alone(house.rules, **_page(house))


@blueprint.get("/referee")
def referee() -> str:
    house = house_of_request(only="pinochle")
    assert isinstance(house.rules, PinochleRules)
    return tricks.page(house.rules, **_page(house))


@blueprint.get("/matches/<id:match_id>/cards")
def for_hand(match_id: str) -> Response | str:
    return cards_page(open_match(match_id, "scorer"))


@blueprint.get("/melds/rules")
def house_rules() -> Response | tuple[str, int]:
    """Choosing the rules of a picker that belongs to no match. Its cards are carried along."""
    game = asked_game()
    faults = rule_faults(game)
    fields = [
        (key, text) for key, text in request.args.items(multi=True) if text and key not in ("use", "for")
    ]
    if "use" in request.args and not faults:
        endpoint = ".referee" if request.args["use"] == "referee" else ".index"
        return redirect(f"{url_for(endpoint)}?{urlencode(fields)}", 303)
    presets = GAMES[game].settings.PRESETS
    preset = request.args["preset"] if request.args.get("preset") in presets else "rulebook"
    usual = rules_from(game, (("preset", preset),))
    page = render_template(
        "calculator/rules.html",
        carried=[field for field in fields if field[0] not in KEYS[game]],
        presets=presets,
        usual=usual,
        choices=CHOICES[game],
        numbers=preset_numbers(game, usual),
        faults=faults,
    )
    return page, 422 if faults else 200


def _page(house: House) -> dict[str, Any]:
    return {"match": house.match, "carried": house.fields, "links": _links(house)}


def _links(house: House) -> dict[str, str]:
    """The pickers to choose between. Pinochle's meld and its referee share their rules."""
    if house.match and house.match.game != "pinochle":
        return {}
    same_rules: dict[str, Any] = dict(house.fields if house.game == "pinochle" else (), game="pinochle")
    links = {"pinochle": url_for(".index", **same_rules), "referee": url_for(".referee", **same_rules)}
    return links if house.match else {"burraco": url_for(".index", game="burraco"), **links}
