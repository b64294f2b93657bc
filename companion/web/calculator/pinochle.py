"""What the Pinochle picker shows for a player's cards, and its advice for bidding."""

from typing import Any

from flask import request
from wtforms import Form

from companion.rules.cards import SUITS, Cards, read_cards, write_cards
from companion.rules.faults import Fault, fault
from companion.rules.pinochle.advice import best_trump, cards_to_shed, free_cards, one_card_away
from companion.rules.pinochle.called import least_worth
from companion.rules.pinochle.contract import counting_meld, tricks_needed
from companion.rules.pinochle.counting import holding_faults
from companion.rules.pinochle.melds import NO_TRUMP, meld_points, read_trump
from companion.rules.pinochle.rows import ROWS
from companion.rules.pinochle.settings import PinochleRules
from companion.web.calculator.holding import Holding, Melder, read_calls
from companion.web.calculator.taps import replay, show
from companion.web.fields import SumField, unreadable_numbers
from companion.web.templating import is_htmx


class BidForm(Form):
    bid = SumField()
    partner = SumField()


def alone(rules: PinochleRules, **page: Any) -> str:
    args = request.args
    by_name = args.get("keys") == "names"
    # Calls that were made by other rules stay, and are named as a fault until they are taken out.
    holding = Holding(read_cards(args.get("cards", "")), read_calls(args.get("calls", ""), ROWS))
    melder = Melder(rules, holding, read_trump(args["trump"]) if args.get("trump") else "")

    def tap(verb: str, argument: str) -> None:
        if verb == "trump":
            melder.trump = read_trump(argument)
        else:
            melder.tap(verb, argument)
        if verb == "clear":
            melder.trump = ""

    refused = replay(tap)
    faults = melder.call_faults(holding.calls) if holding.calls else [*holding_faults(holding.cards, rules)]
    trump = melder.trump or best_trump(holding.cards, rules)
    values = answer(melder, trump, refused, faults)
    form = BidForm(args) if not by_name and ("advice" in args or not is_htmx()) else None
    advice = form and not faults and _advice(holding.cards, trump, values["points"], rules, form)
    state = [
        ("cards", write_cards(holding.cards)),
        ("calls", " ".join(holding.calls)),
        ("trump", melder.trump),
    ]
    return show("pinochle", state, by_name=by_name, form=form, advice=advice, **values, **page)


def answer(melder: Melder, trump: str, refused: list[Fault], faults: list[Fault]) -> dict[str, Any]:
    """`refused` taps changed nothing. With `faults` the meld can't be held, and isn't counted."""
    rules, holding = melder.rules, melder.holding
    suits = SUITS if melder.others else (*SUITS, NO_TRUMP)
    melds = {suit: () if faults else holding.melds(suit, rules) for suit in suits}
    points = meld_points(melds[trump])
    return {
        "rules": rules,
        "melder": melder,
        "marks": melder.marks,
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
