"""What the Burraco picker shows for a side's cards."""

from collections import Counter
from typing import Any

from flask import request

from companion.rules import score
from companion.rules.burraco.building import extensions
from companion.rules.burraco.deck import card_points, pack
from companion.rules.burraco.facts import BurracoSide
from companion.rules.burraco.melds import Meld, NoMeld, read_meld
from companion.rules.burraco.places import SHORTEST_MELD, in_order
from companion.rules.burraco.score import side_reasons
from companion.rules.burraco.settings import Bonus, BurracoRules
from companion.rules.cards import Card, Cards, beyond_the_pack
from companion.rules.faults import Fault
from companion.web.calculator.piles import Counted, Pile, all_cards, counted, read_piles, write_piles
from companion.web.calculator.readings import Reading
from companion.web.calculator.tableau import Tableau
from companion.web.calculator.taps import replay, show


def alone(rules: BurracoRules, **page: Any) -> str:
    melds = read_piles(request.args.get("melds", ""))
    tableau = Tableau(rules, melds, Pile.read(request.args.get("hand", "")))
    tableau.resume(request.args)
    faults = replay(tableau.tap)
    state = [("melds", write_piles(tableau.melds)), ("hand", str(tableau.hand)), *tableau.progress]
    return show("burraco", state, **answer(tableau, faults), **page)


def answer(tableau: Tableau, faults: list[Fault], advise: bool = True) -> dict[str, Any]:
    rules = tableau.rules
    laid = [(pile, counted(pile, rules)) for pile in tableau.melds]
    current = counted(tableau.meld, rules)
    return {
        "rules": rules,
        "tableau": tableau,
        "marks": tableau.marks,
        "faults": [*faults, *beyond_the_pack(all_cards(tableau.piles), pack(rules.decks))],
        "picked": current.meld.cards if current and not tableau.in_hand else in_order(tableau.pile.cards),
        "current": current,
        "reason": None if current else _reason(tableau.meld.cards, rules),
        "choices": [_choice(reading, rules) for reading in tableau.choices],
        "takes": _takes(current.meld, tableau) if current and advise else {},
        "laid": laid[::-1],
        "sums": _sums([*(each for _pile, each in laid), current], tableau.hand, rules),
    }


def total(tableau: Tableau) -> int | None:
    """None for a side that has no cards, and so goes by numbers."""
    melds = [*tableau.melds, tableau.meld]
    if not all_cards([*melds, tableau.hand]):
        return None
    return _sums([counted(pile, tableau.rules) for pile in melds], tableau.hand, tableau.rules)["total"]


def _sums(melds: list[Counted | None], hand: Pile, rules: BurracoRules) -> dict[str, int]:
    """The cards alone, scored as a side that neither closed nor owes a pozzetto."""
    laid = [each for each in melds if each]
    burracos = Counter(each.paid_as for each in laid if each.paid_as)
    cards = {"table": sum(each.meld.points for each in laid), "hand": card_points(hand.cards)}
    reasons = side_reasons(BurracoSide.model_validate({**burracos, **cards}), rules, pozzetto_is_due=False)
    return cards | {"bonus": sum(each.bonus for each in laid), "total": score.total(reasons)}


def _choice(reading: Reading, rules: BurracoRules) -> dict[str, Any]:
    melds = [counted(pile, rules) for pile in reading]
    return {
        "piles": write_piles(reading),
        "melds": [each.meld.cards if each else pile.cards for pile, each in zip(reading, melds, strict=True)],
        "points": _sums(melds, Pile(), rules)["total"] if all(melds) else None,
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
    known = [pile for pile in tableau.others if not tableau.is_by_rank(pile)]
    found = extensions(meld, tableau.rules, all_cards(known))
    if tableau.is_by_rank(tableau.meld):
        found = tuple({each.card.rank: each for each in found}.values())
    for each in found:
        takes.setdefault(each.meld.paid_as if each.meld.paid_as != meld.paid_as else None, []).append(
            each.card
        )
    return takes
