"""What makes a Burraco hand unreadable, impossible or unusual."""

from collections.abc import Iterator

from companion.rules.burraco import deck
from companion.rules.burraco.facts import BurracoHand, BurracoSide, counted_sides, is_lower
from companion.rules.burraco.melds import NoMeld, read_meld
from companion.rules.burraco.settings import BurracoRules
from companion.rules.cards import Cards, beyond_the_pack
from companion.rules.faults import Fault, fault
from companion.rules.reading import Json
from companion.rules.table import Table

_LONG_BURRACOS = {"royal": deck.ROYAL_CARDS, "super": deck.SUPER_CARDS}


def missing(hand: BurracoHand) -> Iterator[Fault]:
    if hand.sides is None:
        yield fault("missing", "sides", name="sides")
    for index, side in enumerate(hand.sides or ()):
        if side.pozzetto is None:
            yield fault("pozzetto_missing", f"sides.{index}.pozzetto")


def unreadable(hand: BurracoHand, rules: BurracoRules, table: Table) -> Iterator[Fault]:
    sides = table.sides if hand.solo is None else 2
    if hand.sides is not None and len(hand.sides) != sides:
        yield fault("one_per_side", "sides", sides=sides)
    for index, side in enumerate(hand.sides or ()):
        if side.melds is not None and (side.burracos or side.table):
            yield fault("melds_and_numbers", f"sides.{index}.melds")
        for place, (cards, _) in enumerate(side.graded_melds):
            try:
                read_meld(cards, rules)
            except NoMeld as refusal:
                yield from refusal.under(f"sides.{index}.melds.{place}").faults


def switched_off(hand: BurracoHand, rules: BurracoRules) -> Iterator[Fault]:
    if hand.solo is not None and not rules.alliance:
        yield fault("alliance_off", "solo")
    for index, side in enumerate(hand.sides or ()):
        for kind in ("royal", "super", "semi"):
            if getattr(side, kind) and kind not in rules.bonuses:
                yield fault(f"{kind}_off", f"sides.{index}.{kind}")


def impossible(
    hand: BurracoHand, rules: BurracoRules, table: Table, totals: list[int] | None
) -> Iterator[Fault]:
    sides = counted_sides(hand, rules)
    if hand.solo is not None:
        if totals and rules.alliance_until and max(totals) >= rules.alliance_until:
            yield fault("alliance_too_late", "solo", total=rules.alliance_until)
        if sides and sides[0].pozzetto == "not_taken":
            yield fault("solo_without_pozzetto", "sides.0.pozzetto")
    closers = [index for index, side in enumerate(sides) if side.closed]
    if len(closers) > 1:
        yield fault("two_closed", f"sides.{closers[-1]}.closed")
    for index in closers:
        for found in _closing(sides[index], rules, _plays_alone(hand, table, index)):
            yield found.under(f"sides.{index}")
    for index, side in enumerate(sides):
        for name, points in (("table", side.table), ("hand", side.hand_points)):
            if points % deck.LOWEST_CARD:
                yield fault("card_points_step", f"sides.{index}.{name}", step=deck.LOWEST_CARD)
    if sides:
        yield from _cards_given(hand, rules)
        yield from _beyond_the_decks(sides, rules.decks)


def unusual(hand: BurracoHand, rules: BurracoRules, table: Table) -> Iterator[Fault]:
    sides = counted_sides(hand, rules)
    if not any(side.closed for side in sides):
        yield fault("nobody_closed", "sides.0.closed")
    for index, side in enumerate(sides):
        least = _burraco_cards(side) * deck.LOWEST_CARD
        if side.table < least:
            yield fault("table_too_low", f"sides.{index}.table", least=least)
        if side.pozzetto != "untouched":
            continue
        if side.closed:
            yield fault("closed_untouched", f"sides.{index}.pozzetto")
        elif side.hand and rules.untouched_pozzetto == "penalty" and _plays_alone(hand, table, index):
            yield fault("untouched_and_hand", f"sides.{index}.hand")


def unusual_after(facts: Json, rules: BurracoRules, history: list[list[int]]) -> Iterator[Fault]:
    if facts.get("solo") is not None and rules.alliance_until and not rules.allows_alliance(*history):
        yield fault("alliance_is_over", "solo", total=rules.alliance_until)


def _plays_alone(hand: BurracoHand, table: Table, index: int) -> bool:
    """The allies are one side of two for every check."""
    return table.side_size == 1 and (hand.solo is None or index == 0)


def _closing(side: BurracoSide, rules: BurracoRules, alone: bool) -> Iterator[Fault]:
    if not side.burracos:
        yield fault("closed_without_burraco", "clean")
    elif rules.close_with == "clean" and not (side.clean or side.royal or side.super):
        yield fault("closed_without_clean", "clean")
    if side.pozzetto == "not_taken":
        yield fault("closed_without_pozzetto", "pozzetto")
    if alone and side.pozzetto == "untouched":
        yield fault("closed_alone_untouched", "pozzetto")
    if alone and side.hand:
        yield fault("closed_with_cards", "hand")


def _cards_given(hand: BurracoHand, rules: BurracoRules) -> Iterator[Fault]:
    piles: dict[str, Cards] = {}
    for index, side in enumerate(hand.sides or ()):
        for place, (cards, grade) in enumerate(side.graded_melds):
            field = f"sides.{index}.melds.{place}"
            piles[field] = cards
            if grade is None:
                continue
            best = read_meld(cards, rules).burraco
            if best is None or is_lower(best, grade):
                yield fault("grade_too_high", field)
            elif grade not in rules.bonuses:
                yield fault("semi_off", field)
        if not isinstance(side.hand, int):
            piles[f"sides.{index}.hand"] = side.hand
    last_seen = {str(card): field for field, cards in piles.items() for card in cards}
    for found in beyond_the_pack(
        (card for cards in piles.values() for card in cards), deck.pack(rules.decks)
    ):
        yield found.under(last_seen[str(found.values["card"])])


def _beyond_the_decks(sides: list[BurracoSide], decks: int) -> Iterator[Fault]:
    """Each fault points at the largest number, the likeliest slip."""
    piles = {f"sides.{index}.table": side.table for index, side in enumerate(sides)}
    piles |= {f"sides.{index}.hand": side.hand_points for index, side in enumerate(sides)}
    if (given := sum(piles.values())) > deck.pack_points(decks):
        yield fault(
            "too_many_points", max(piles, key=piles.__getitem__), given=given, most=deck.pack_points(decks)
        )
    if sum(map(_burraco_cards, sides)) > deck.pack_cards(decks):
        counts = {f"sides.{i}.{kind}": n for i, side in enumerate(sides) for kind, n in side.burracos.items()}
        yield fault("too_many_burracos", max(counts, key=counts.__getitem__), most=deck.pack_cards(decks))


def _burraco_cards(side: BurracoSide) -> int:
    """The fewest cards that the side's burracos can hold."""
    return sum(_LONG_BURRACOS.get(kind, deck.BURRACO_CARDS) * count for kind, count in side.burracos.items())
