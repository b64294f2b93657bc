"""Cards for hand entry. The entry form's fields come here whole, and go back with the cards filled in."""

from collections.abc import Iterable
from typing import Any, NamedTuple
from urllib.parse import urlencode

from flask import redirect, request, url_for
from werkzeug import Response

from companion.games.pinochle.card_fields import read_player_meld, write_player_meld
from companion.matches.scoring import scorer_of
from companion.rules.burraco.settings import BurracoRules
from companion.rules.cards import beyond_the_pack, read_cards, read_suit, write_cards
from companion.rules.faults import Fault, fault
from companion.rules.pinochle.melds import meld_points
from companion.rules.pinochle.settings import PinochleRules
from companion.rules.table import Table
from companion.store.models import Match
from companion.web.calculator import burraco, pinochle
from companion.web.calculator.holding import Holding, Melder, read_calls
from companion.web.calculator.piles import Pile, counted, read_piles, write_piles
from companion.web.calculator.tableau import Tableau
from companion.web.calculator.taps import Fields, replay, show
from companion.web.scorepad.sheets import sheet_for
from companion.web.templating import is_htmx
from companion.words.names import seat_name

OWN_FIELDS = {"cards", "suit", "in_hand", "fresh", "readings", "whose", "keys", "tap", "taps", "done"}


class Tab(NamedTuple):
    name: str
    side: int
    points: int | None
    chosen: bool


def cards_page(match: Match) -> Response | str:
    rules = scorer_of(match).rules
    if isinstance(rules, BurracoRules):
        return _burraco(match, rules)
    assert isinstance(rules, PinochleRules)
    return _pinochle(match, rules)


def _burraco(match: Match, rules: BurracoRules) -> Response | str:
    args = request.args
    sheet = sheet_for(scorer_of(match), {"solo": args.get("solo", "")})
    columns = sheet.columns
    sides = [
        Tableau(
            rules, read_piles(args.get(f"sides.{n}.melds", "")), Pile.read(args.get(f"sides.{n}.cards", ""))
        )
        for n in columns
    ]
    if args.get("hand"):
        # A stored hand doesn't say which suits were guessed, and a real card must not be refused for one.
        for pile in (pile for side in sides for pile in side.piles):
            pile.guessed = True

    def turn_to(index: int) -> Tableau:
        others = (side for side in sides if side is not sides[index])
        sides[index].elsewhere = [pile for side in others for pile in (*side.melds, side.hand)]
        return sides[index]

    closer = _index(args.get("closed", ""), columns)
    tableau = turn_to(_index(args["whose"], range(len(sides))) if "whose" in args else closer)

    def tap(verb: str, argument: str) -> None:
        nonlocal tableau
        if verb == "whose":
            tableau.tap("table", "")
            tableau = turn_to(_index(argument, range(len(sides))))
        else:
            tableau.tap(verb, argument)

    tableau.resume(args)
    faults = replay(tap)
    if args.get("done") == "numbers":
        tableau.clear()
    if "done" in args:
        if counted(tableau.meld, rules):
            tableau.lay()
        broken = [
            (n, pile) for n, side in enumerate(sides) for pile in side.melds if not counted(pile, rules)
        ]
        if tableau.meld.cards or broken:
            faults.append(fault("meld_unfinished"))
        if broken and not tableau.meld.cards:
            whose, pile = broken[0]
            tap("whose", str(whose))
            tap("open", write_cards(pile.cards))
    filled = [
        field
        for n, side in zip(columns, sides, strict=True)
        for field in ((f"sides.{n}.melds", write_piles(side.melds)), (f"sides.{n}.cards", str(side.hand)))
    ]
    tabs = [
        Tab(sheet.column_name(match.sides, n), n, burraco.total(side), side is tableau)
        for n, side in zip(columns, sides, strict=True)
    ]
    values = burraco.answer(tableau, faults, advise=False)
    return _show(match, filled, tableau.progress, tabs, values)


def _pinochle(match: Match, rules: PinochleRules) -> Response | str:
    args, table = request.args, match.table
    places = [(side, player) for side in range(table.sides) for player in range(table.side_size)]
    holdings = [_holding(args.get(f"meld.{side}.{player}", ""), rules) for side, player in places]
    melder = Melder(rules, holdings[0], read_suit(args["trump"]) if args.get("trump") else "")

    def turn_to(index: int) -> None:
        melder.holding, melder.others = holdings[index], [*holdings[:index], *holdings[index + 1 :]]

    def tap(verb: str, argument: str) -> None:
        if verb == "whose":
            turn_to(_index(argument, range(len(holdings))))
        else:
            melder.tap(verb, argument)

    tap("whose", args.get("whose", str(places.index(_bidder(table)))))
    refused = replay(tap)
    if args.get("done") == "numbers":
        side = next(side for (side, _), each in zip(places, holdings, strict=True) if each is melder.holding)
        for holding in holdings[side * table.side_size :][: table.side_size]:
            holding.clear()
    most = rules.deck.melding_cards
    if "done" in args:
        for index in (index for index, holding in enumerate(holdings) if len(holding.cards) > most):
            turn_to(index)
        if not melder.trump and any(holding.cards for holding in holdings):
            refused.append(fault("trump_missing"))
    faults = _table_faults(melder, most)
    filled = [(f"meld.{side}.{n}", _text(each)) for (side, n), each in zip(places, holdings, strict=True)]
    filled.append(("trump", melder.trump))
    tabs = [
        Tab(
            seat_name(match.sides, table.seat(*place)),
            place[0],
            _points(each, melder),
            each is melder.holding,
        )
        for place, each in zip(places, holdings, strict=True)
    ]
    values = pinochle.answer(melder, melder.trump or "S", refused, faults)
    opens_by = None if "whose" in args or "keys" in args else melder.holding.given_by
    keys = {
        "by_name": args.get("keys") == "names" or opens_by == "name",
        "by_number": args.get("keys") == "points" or opens_by == "points",
    }
    return _show(match, filled, [], tabs, values | keys)


def _table_faults(melder: Melder, most: int) -> list[Fault]:
    cards = melder.holding.cards
    shown = (*cards, *(card for other in melder.others for card in other.cards))
    faults = list(beyond_the_pack(shown, melder.rules.deck.pack))
    if len(cards) > most:
        faults.append(fault("too_many_cards", given=len(cards), most=most))
    return faults or melder.call_faults(melder.holding.calls, cards)


def _points(holding: Holding, melder: Melder) -> int | None:
    if holding.calls or (holding.cards and melder.trump):
        return meld_points(holding.melds(melder.trump or "S", melder.rules))
    return holding.points or None


def _holding(text: str, rules: PinochleRules) -> Holding:
    given = read_player_meld(text)
    if isinstance(given, list):
        return Holding(calls=read_calls(" ".join(given), rules.meld_names))
    return Holding(points=given) if isinstance(given, int) else Holding(read_cards(given))


def _text(holding: Holding) -> str:
    given = holding.calls or write_cards(holding.cards) or holding.points
    return write_player_meld(given) if given else ""


def _index(text: str, among: Iterable[int]) -> int:
    """Where the number that a field holds comes among these, or else the first place."""
    return next((index for index, number in enumerate(among) if str(number) == text), 0)


def _bidder(table: Table) -> tuple[int, int]:
    """The side that bid and its player, as far as the sheet says."""
    if request.args.get("seat"):
        return table.place(_index(request.args["seat"], range(table.seats)))
    return _index(request.args.get("bidder", ""), range(table.sides)), 0


def _carried(filled: Fields) -> Fields:
    ours = OWN_FIELDS | {name for name, _text in filled}
    return [field for field in request.args.items(multi=True) if field[0] not in ours]


def _back(match: Match, filled: Fields) -> Response:
    fields = urlencode([*_carried(filled), *(field for field in filled if field[1])])
    return redirect(f"{url_for('scorepad.entry', match_id=match.id)}?{fields}", 303)


def _show(
    match: Match, filled: Fields, progress: Fields, tabs: list[Tab], values: dict[str, Any]
) -> Response | str:
    accepted = "done" in request.args and not values["faults"]
    if accepted and not is_htmx():
        return _back(match, filled)
    values |= {"filled": dict(filled), "accepted": accepted}
    whose = next(str(index) for index, tab in enumerate(tabs) if tab.chosen)
    state = [*filled, *progress, ("whose", whose)]
    return show(match.game, state, match=match, carried=_carried(filled), tabs=tabs, done=True, **values)
