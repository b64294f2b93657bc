"""Counting a player's meld: on the Melds tab with advice for bidding, in hand entry and in a saved hand."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from flask import request
from werkzeug import Response
from wtforms import Form

from companion.games.pinochle import referee
from companion.games.pinochle.card_fields import read_player_meld, write_player_meld
from companion.games.pinochle.holding import Holding, MeldPicker, callable_melds, point_steps, read_calls
from companion.games.pinochle.setting_words import SETTINGS
from companion.games.pinochle.words import meld_name
from companion.rules.cards import SUITS, Cards, beyond_the_pack, read_cards, read_suit, write_cards
from companion.rules.faults import Fault, fault
from companion.rules.pinochle.advice import best_trump, cards_to_shed, free_cards, one_card_away
from companion.rules.pinochle.called import ROUNDHOUSE, called_melds, called_points, least_worth
from companion.rules.pinochle.contract import counting_meld, tricks_needed
from companion.rules.pinochle.counting import holding_faults
from companion.rules.pinochle.facts import PinochleHand
from companion.rules.pinochle.melds import NO_TRUMP, best_melds, meld_points, read_trump
from companion.rules.pinochle.rows import ROWS, row_points
from companion.rules.pinochle.settings import PinochleRules
from companion.rules.table import Table
from companion.store.models import Match
from companion.web.calculator.entry import Tab, index_of, render_entry_picker
from companion.web.calculator.game import Calculator, SavedMeld
from companion.web.calculator.taps import is_partial, render_picker, replay_taps
from companion.web.fields import SumField, unreadable_numbers
from companion.words.names import seat_name


class BidForm(Form):
    bid = SumField()
    partner = SumField()


class PinochleCalculator(Calculator):
    counts_cards = True
    choices: Mapping[str, Iterable[object]] = {"counters": SETTINGS["counters"].values}
    numbers = ("min_bid", "min_meld", *(f"meld_values.{row}" for row in ROWS))
    referee_page = staticmethod(referee.page)

    def page(self, rules: PinochleRules, **context: Any) -> str:
        args = request.args
        by_name = args.get("keys") == "names"
        # Calls that were made by other rules stay, and are named as a fault until they are taken out.
        holding = Holding(read_cards(args.get("cards", "")), read_calls(args.get("calls", ""), ROWS))
        picker = MeldPicker(rules, holding, read_trump(args["trump"]) if args.get("trump") else "")

        def tap(verb: str, argument: str) -> None:
            if verb == "trump":
                picker.trump = read_trump(argument)
            else:
                picker.tap(verb, argument)
            if verb == "clear":
                picker.trump = ""

        refused = replay_taps(tap)
        faults = (
            picker.call_faults(holding.calls) if holding.calls else [*holding_faults(holding.cards, rules)]
        )
        trump = picker.trump or best_trump(holding.cards, rules)
        values = _answer(picker, trump, refused, faults)
        form = BidForm(args) if not by_name and ("advice" in args or not is_partial()) else None
        advice = form and not faults and _advice(holding.cards, trump, values["points"], rules, form)
        state = [
            ("cards", write_cards(holding.cards)),
            ("calls", " ".join(holding.calls)),
            ("trump", picker.trump),
        ]
        values |= {"by_name": by_name, "form": form, "advice": advice}
        return render_picker("pinochle", "calculator", state, **values, **context)

    def entry_page(self, match: Match, rules: PinochleRules) -> Response | str:
        args, table = request.args, match.table
        places = [(side, player) for side in range(table.sides) for player in range(table.side_size)]
        holdings = [_holding(args.get(f"meld.{side}.{player}", ""), rules) for side, player in places]
        picker = MeldPicker(rules, holdings[0], read_suit(args["trump"]) if args.get("trump") else "")

        def turn_to(index: int) -> None:
            picker.holding, picker.others = holdings[index], [*holdings[:index], *holdings[index + 1 :]]

        def tap(verb: str, argument: str) -> None:
            if verb == "whose":
                turn_to(index_of(argument, range(len(holdings))))
            else:
                picker.tap(verb, argument)

        tap("whose", args.get("whose", str(places.index(bidders_place(table)))))
        refused = replay_taps(tap)
        if args.get("done") == "numbers":
            side = next(
                side for (side, _), each in zip(places, holdings, strict=True) if each is picker.holding
            )
            for holding in holdings[side * table.side_size :][: table.side_size]:
                holding.clear()
        most = rules.deck.melding_cards
        if "done" in args:
            for index in (index for index, holding in enumerate(holdings) if len(holding.cards) > most):
                turn_to(index)
            if not picker.trump and any(holding.cards for holding in holdings):
                refused.append(fault("trump_missing"))
        faults = _table_faults(picker, most)
        filled = [(f"meld.{side}.{n}", _text(each)) for (side, n), each in zip(places, holdings, strict=True)]
        filled.append(("trump", picker.trump))
        tabs = [
            Tab(
                seat_name(match.sides_at(args.get("hand")), table.seat(*place)),
                place[0],
                _points(each, picker),
                each is picker.holding,
            )
            for place, each in zip(places, holdings, strict=True)
        ]
        values = _answer(picker, picker.trump or "S", refused, faults)
        opens_by = None if "whose" in args or "keys" in args else picker.holding.given_by
        buttons = {
            "by_name": args.get("keys") == "names" or opens_by == "name",
            "by_number": args.get("keys") == "points" or opens_by == "points",
        }
        return render_entry_picker(match, filled, [], tabs, values | buttons)

    def saved_melds(
        self, sides: list[list[str]], facts: PinochleHand, side: int, rules: PinochleRules
    ) -> Iterator[SavedMeld]:
        players = facts.meld[side] if facts.meld else 0
        for player, given in enumerate([] if isinstance(players, int) else players):
            name = seat_name(sides, Table.of(sides).seat(side, player))
            if isinstance(given, int):
                yield from [SavedMeld(name, given)] if given else []
            elif isinstance(given, list):
                # A call doesn't say which suit a marriage was in, so no cards are drawn for it.
                for meld in called_melds(given, rules):
                    yield SavedMeld(f"{name} · {meld_name(meld.name)}", meld.points)
            elif given and facts.trump:
                melds = best_melds(given, facts.trump, rules)
                for meld in melds:
                    yield SavedMeld(f"{name} · {meld_name(meld.name)}", meld.points, meld.cards)
                if not melds:
                    yield SavedMeld(name, 0, given)

    def preset_numbers(self, preset: PinochleRules) -> dict[str, int | None]:
        melds = {f"meld_values.{row}": row_points(row, preset) for row in ROWS if row in preset.meld_values}
        return {"min_bid": preset.min_bid, "min_meld": preset.min_meld, **melds}


PART = PinochleCalculator()


def _answer(picker: MeldPicker, trump: str, refused: list[Fault], faults: list[Fault]) -> dict[str, Any]:
    """`refused` taps changed nothing. With `faults` the meld can't be held, and isn't counted."""
    rules, holding = picker.rules, picker.holding
    suits = SUITS if picker.others else (*SUITS, NO_TRUMP)
    melds = {suit: () if faults else holding.melds(suit, rules) for suit in suits}
    points = meld_points(melds[trump])
    return {
        "NO_TRUMP": NO_TRUMP,
        "callable_melds": callable_melds,
        "point_steps": point_steps,
        "roundhouse_points": partial(called_points, ROUNDHOUSE),
        "rules": rules,
        "meld_picker": picker,
        "marks": picker.marks,
        "faults": [*refused, *(each for each in faults if each not in refused)],
        "countable": not faults,
        "trump": trump,
        "melds": melds[trump],
        "points": points,
        "too_little": counting_meld(points, rules) != points,
        "least_worth": 0 if faults else least_worth(holding.calls, rules),
        "strays": [card for card in holding.cards if card not in rules.deck.pack],
        "by_trump": {suit: meld_points(melds[suit]) for suit in suits},
    }


def _advice(cards: Cards, trump: str, meld: int, rules: PinochleRules, form: BidForm) -> dict[str, Any]:
    bid = rules.min_bid if form.bid.data is None else form.bid.data
    partner = form.partner.data or 0
    faults = list(unreadable_numbers(form))
    if bid < rules.min_bid:
        faults.append(fault("bid_too_low", "bid", least=rules.min_bid))
    if partner < 0:
        faults.append(fault("negative", "partner"))
    to_shed = cards_to_shed(cards, rules)
    return {
        "faults": faults,
        "bid": bid,
        "meld": meld + partner,
        "needed": tricks_needed(bid, meld + partner, rules),
        "prospects": () if to_shed else one_card_away(cards, trump, rules),
        "to_shed": to_shed,
        "free": free_cards(cards, trump, rules) if to_shed else (),
    }


def _table_faults(picker: MeldPicker, most: int) -> list[Fault]:
    cards = picker.holding.cards
    shown = (*cards, *(card for other in picker.others for card in other.cards))
    faults = list(beyond_the_pack(shown, picker.rules.deck.pack))
    if len(cards) > most:
        faults.append(fault("too_many_cards", given=len(cards), most=most))
    return faults or picker.call_faults(picker.holding.calls, cards)


def _points(holding: Holding, picker: MeldPicker) -> int | None:
    if holding.calls or (holding.cards and picker.trump):
        return meld_points(holding.melds(picker.trump or "S", picker.rules))
    return holding.points or None


def _holding(text: str, rules: PinochleRules) -> Holding:
    given = read_player_meld(text)
    if isinstance(given, list):
        return Holding(calls=read_calls(" ".join(given), rules.meld_names))
    return Holding(points=given) if isinstance(given, int) else Holding(read_cards(given))


def _text(holding: Holding) -> str:
    given = holding.calls or write_cards(holding.cards) or holding.points
    return write_player_meld(given) if given else ""


def bidders_place(table: Table) -> tuple[int, int]:
    """The side that bid and its player, as far as the sheet says."""
    if request.args.get("seat"):
        return table.place(index_of(request.args["seat"], range(table.seats)))
    return index_of(request.args.get("bidder", ""), range(table.sides)), 0
