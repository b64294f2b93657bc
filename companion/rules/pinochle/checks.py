"""What makes a Pinochle hand unreadable, impossible or unusual."""

from collections.abc import Iterator

from companion.rules.cards import beyond_the_pack
from companion.rules.faults import Fault, Refused, fault
from companion.rules.pinochle.called import call_faults, called_points
from companion.rules.pinochle.ceiling import meld_ceiling
from companion.rules.pinochle.contract import is_on_the_ladder, tricks_needed
from companion.rules.pinochle.facts import PinochleHand, meld_points
from companion.rules.pinochle.settings import PinochleRules
from companion.rules.table import Table


def missing(hand: PinochleHand) -> Iterator[Fault]:
    for name in ("bidder", "bid", "meld"):
        if getattr(hand, name) is None:
            yield fault(f"{name}_missing", name)
    if hand.tricks is None and not hand.thrown_in:
        yield fault("tricks_missing", "tricks")


def unreadable(hand: PinochleHand, rules: PinochleRules, table: Table) -> Iterator[Fault]:
    if hand.bidder is not None and hand.bidder >= table.sides:
        yield fault("no_such_side", "bidder")
    for name in ("meld", "tricks", "took_trick"):
        per_side = getattr(hand, name)
        if per_side is not None and len(per_side) != table.sides:
            yield fault("one_per_side", name, sides=table.sides)
    if hand.thrown_in and (hand.tricks is not None or hand.took_trick or hand.moon):
        yield fault("thrown_in_and_played", "thrown_in")
    for index, side in enumerate(hand.meld or ()):
        if isinstance(side, list) and len(side) > table.side_size:
            yield fault("no_such_player", f"meld.{index}")
    melds = hand.players_melds
    if hand.trump is None and any(isinstance(meld, tuple) and meld for meld in melds.values()):
        yield fault("trump_missing", "trump")
    for field, meld in melds.items():
        if isinstance(meld, tuple):
            yield from beyond_the_pack(meld, rules.deck.pack, field)
        elif isinstance(meld, list):
            try:
                called_points(meld, rules)
            except Refused as refusal:
                yield from refusal.under(field).faults


def switched_off(hand: PinochleHand, rules: PinochleRules) -> Iterator[Fault]:
    if hand.moon and rules.moon is None:
        yield fault("moon_off", "moon")


def impossible(
    hand: PinochleHand, rules: PinochleRules, table: Table, totals: list[int] | None
) -> Iterator[Fault]:
    if hand.bid is not None and hand.bid < rules.min_bid:
        yield fault("bid_too_low", "bid", least=rules.min_bid)
    elif hand.bid is not None and not is_on_the_ladder(hand.bid, rules):
        start, step = rules.bid_ladder(hand.bid)
        yield fault("bid_step", "bid", start=start, step=step)
    yield from _meld(hand, rules, table)
    yield from _cards_and_calls(hand, rules)
    if hand.tricks is not None:
        yield from _tricks(hand, hand.tricks, rules)


def unusual(hand: PinochleHand, rules: PinochleRules, table: Table) -> Iterator[Fault]:
    assert hand.bidder is not None
    assert hand.bid is not None
    meld = meld_points(hand, rules)
    if hand.thrown_in and not rules.deck.needs_trump_marriage:
        needed = tricks_needed(hand.bid, meld[hand.bidder], rules)
        if needed is not None:
            yield fault("could_be_made", "thrown_in", needed=needed)
    for index, points in enumerate(meld):
        if rules.deck.rare_meld and points >= rules.deck.rare_meld:
            yield fault("rare_meld", f"meld.{index}", points=points)


def _meld(hand: PinochleHand, rules: PinochleRules, table: Table) -> Iterator[Fault]:
    claims = [
        (f"meld.{index}", points, table.side_size) for index, points in enumerate(meld_points(hand, rules))
    ]
    own = [(field, meld, 1) for field, meld in hand.players_melds.items() if isinstance(meld, int)]
    for field, points, players in own + claims:
        if points % rules.meld_step:
            yield fault("meld_step", field, step=rules.meld_step)
        elif points > meld_ceiling(rules, players):
            yield fault("meld_too_high", field, most=meld_ceiling(rules, players))


def _cards_and_calls(hand: PinochleHand, rules: PinochleRules) -> Iterator[Fault]:
    melds = hand.players_melds
    hands = {field: meld for field, meld in melds.items() if isinstance(meld, tuple)}
    for field, cards in hands.items():
        most = rules.deck.melding_cards if field.startswith(f"meld.{hand.bidder}.") else rules.deck.hand_cards
        if len(cards) > most:
            yield fault("too_many_cards", field, given=len(cards), most=most)
    shown = tuple(card for cards in hands.values() for card in cards)
    surplus = list(beyond_the_pack(shown, rules.deck.pack, "meld"))
    yield from surplus
    calls = {field: meld for field, meld in melds.items() if isinstance(meld, list)}
    if calls and not surplus:
        for found in call_faults(list(calls.values()), hand.trump, rules, shown):
            yield Fault(found.code, list(calls)[int(found.field)] if found.field else "meld", found.values)


def _tricks(hand: PinochleHand, tricks: list[int], rules: PinochleRules) -> Iterator[Fault]:
    off_step = [index for index, points in enumerate(tricks) if points % rules.trick_step]
    for index in off_step:
        yield fault("tricks_step", f"tricks.{index}", step=rules.trick_step)
    if sum(tricks) != rules.trick_points:
        yield fault("tricks_total", "tricks", given=sum(tricks), total=rules.trick_points)
    if hand.took_trick is None:
        return
    if rules.save_meld != "trick" and rules.moon is None:
        yield fault("took_trick_off", "took_trick")
    # The widow's counters reach the bidder with no trick.
    widow = rules.deck.widow * max(rules.counter_points.values())
    for index, (points, took) in enumerate(zip(tricks, hand.took_trick, strict=True)):
        if not took and points > (widow if index == hand.bidder else 0):
            yield fault("points_without_trick", f"took_trick.{index}")
