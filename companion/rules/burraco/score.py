"""Scoring a Burraco hand."""

from companion.rules.burraco.deck import BURRACO_CARDS, pack_cards, pack_points
from companion.rules.burraco.facts import BurracoHand, BurracoSide, counted_sides
from companion.rules.burraco.settings import THREE_PLAYERS, BurracoRules
from companion.rules.score import Reason, Score, total
from companion.rules.table import Table


def score(hand: BurracoHand, rules: BurracoRules) -> Score:
    sides = counted_sides(hand, rules)
    due = _pozzetto_is_due(sides, rules)
    reasons = [side_reasons(side, rules, due) for side in sides]
    if hand.solo is None:
        return Score(reasons)
    solo, allies = reasons
    return Score([solo if seat == hand.solo else _ally(allies, rules) for seat in range(THREE_PLAYERS.seats)])


def score_range(rules: BurracoRules, table: Table) -> range:
    cards = pack_points(rules.decks)
    burracos = pack_cards(rules.decks) // BURRACO_CARDS * max(rules.bonuses.values())
    return range(-cards - rules.pozzetto, cards + burracos + rules.closing + 1)


def side_reasons(side: BurracoSide, rules: BurracoRules, pozzetto_is_due: bool) -> list[Reason]:
    reasons = [Reason(kind, rules.bonuses[kind] * count, count) for kind, count in side.burracos.items()]
    if side.closed:
        reasons.append(Reason("closing", rules.closing))
    if pozzetto_is_due and _owes_pozzetto(side, rules):
        reasons.append(Reason(f"pozzetto_{side.pozzetto}", -rules.pozzetto))
    if side.table:
        reasons.append(Reason("table", side.table))
    if side.hand_points:
        reasons.append(Reason("hand", -side.hand_points))
    return reasons


def _pozzetto_is_due(sides: list[BurracoSide], rules: BurracoRules) -> bool:
    if all(side.pozzetto == "not_taken" for side in sides):
        return False
    return not rules.penalty_needs_closing or any(side.closed for side in sides)


def _owes_pozzetto(side: BurracoSide, rules: BurracoRules) -> bool:
    if side.pozzetto == "untouched":
        return rules.untouched_pozzetto == "penalty"
    return side.pozzetto == "not_taken"


def _ally(reasons: list[Reason], rules: BurracoRules) -> list[Reason]:
    if rules.allies_score == "whole":
        return [*reasons]
    return [*reasons, Reason("allies_half", rules.ally_share(total(reasons)) - total(reasons))]
