"""Scoring a Pinochle hand."""

from companion.rules.pinochle.ceiling import meld_ceiling
from companion.rules.pinochle.contract import counting_meld
from companion.rules.pinochle.facts import PinochleHand, meld_points
from companion.rules.pinochle.settings import PinochleRules
from companion.rules.score import Reason, Score, total
from companion.rules.table import Table


def score(hand: PinochleHand, rules: PinochleRules) -> Score:
    bidder, bid, meld = hand.bidder, hand.bid, meld_points(hand, rules)
    assert bidder is not None
    assert bid is not None
    if hand.tricks is None:
        reasons = [_after_throw_in(points, rules) for points in meld]
        reasons[bidder] = [Reason("thrown_in", -bid)]
        return Score(reasons, bidder, made=False)

    takers = hand.trick_takers
    reasons = [_played(*side, rules) for side in zip(meld, hand.tricks, takers, strict=True)]
    if hand.moon and rules.moon:
        made = not any(took for side, took in enumerate(takers) if side != bidder)
        reasons[bidder] = [Reason("moon_made", rules.moon) if made else Reason("moon_missed", -rules.moon)]
    else:
        made = meld[bidder] >= rules.min_meld and total(reasons[bidder]) >= bid
        if not made:
            reasons[bidder] = [Reason("set", -bid)]
    return Score(reasons, bidder, made)


def highest_bid(rules: PinochleRules, table: Table) -> int:
    """No higher bid can be made, whatever the cards."""
    return max(meld_ceiling(rules, table.side_size) + rules.trick_points, rules.min_bid)


def score_range(rules: PinochleRules, table: Table) -> range:
    most = max(highest_bid(rules, table), rules.moon or 0)
    return range(-most, most + 1)


def _played(meld: int, tricks: int, took_trick: bool, rules: PinochleRules) -> list[Reason]:
    reasons = _meld(meld, rules)
    saved = {"points": tricks > 0, "trick": took_trick, "always": True}[rules.save_meld]
    if not saved and total(reasons):
        reasons.append(Reason("meld_lost", -meld))
    reasons.append(Reason("tricks", tricks))
    if tricks < rules.min_tricks and total(reasons):
        reasons.append(Reason("tricks_short", -total(reasons)))
    return reasons


def _after_throw_in(meld: int, rules: PinochleRules) -> list[Reason]:
    if rules.throw_in == "nothing":
        return []
    tricks = [Reason("tricks", rules.trick_points)] if rules.throw_in == "meld_and_tricks" else []
    return _meld(meld, rules) + tricks


def _meld(meld: int, rules: PinochleRules) -> list[Reason]:
    short = meld - counting_meld(meld, rules)
    return [Reason("meld", meld), Reason("meld_short", -short)] if short else [Reason("meld", meld)]
