"""What the Burraco picker shows for a side's cards."""

from typing import Any

from flask import request

from companion.rules.burraco.building import extensions
from companion.rules.burraco.deck import card_points, pack
from companion.rules.burraco.melds import Meld, NoMeld, read_meld
from companion.rules.burraco.places import SHORTEST_MELD, in_order
from companion.rules.burraco.settings import Bonus, BurracoRules
from companion.rules.cards import Card, Cards, beyond_the_pack
from companion.rules.faults import Fault
from companion.web.calculator.piles import Pile, all_cards, counted
from companion.web.calculator.tableau import Tableau
from companion.web.calculator.taps import replay, show


def alone(rules: BurracoRules, **page: Any) -> str:
    melds = [Pile.read(text) for text in request.args.getlist("melds") if text]
    tableau = Tableau(rules, melds, Pile.read(request.args.get("hand", "")))
    tableau.resume(request.args)
    faults = replay(tableau.tap)
    state = [*(("melds", str(pile)) for pile in melds), ("hand", str(tableau.hand)), *tableau.progress]
    return show("burraco", state, **answer(tableau, faults), **page)


def answer(tableau: Tableau, faults: list[Fault]) -> dict[str, Any]:
    rules = tableau.rules
    laid = [(pile, counted(pile, rules)) for pile in tableau.melds]
    current = counted(tableau.meld, rules)
    melds = [each for each in (*(each for _pile, each in laid), current) if each]
    bonus, table = sum(each.bonus for each in melds), sum(each.meld.points for each in melds)
    hand = card_points(tableau.hand.cards)
    return {
        "tableau": tableau,
        "marks": tableau.marks,
        "faults": [*faults, *beyond_the_pack(all_cards(tableau.piles), pack(rules.decks))],
        "picked": current.meld.cards if current and not tableau.in_hand else in_order(tableau.pile.cards),
        "current": current,
        "reason": None if current else _reason(tableau.meld.cards, rules),
        "takes": _takes(current.meld, tableau) if current else {},
        "laid": laid[::-1],
        "sums": {"bonus": bonus, "table": table, "hand": hand, "total": bonus + table - hand},
    }


def _reason(cards: Cards, rules: BurracoRules) -> Fault | None:
    """Too few cards are no mistake yet."""
    try:
        read_meld(cards, rules)
    except NoMeld as refusal:
        return refusal.faults[0] if len(cards) >= SHORTEST_MELD else None
    return None


def _takes(meld: Meld, tableau: Tableau) -> dict[Bonus | None, list[Card]]:
    """The cards that fit, under the burraco that each would make, or None where that doesn't change."""
    takes: dict[Bonus | None, list[Card]] = {}
    for each in extensions(meld, tableau.rules, all_cards(tableau.others)):
        takes.setdefault(each.meld.paid_as if each.meld.paid_as != meld.paid_as else None, []).append(
            each.card
        )
    return takes
