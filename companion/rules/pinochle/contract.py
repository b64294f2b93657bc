"""Bids, and what it takes to make one."""

from companion.rules.pinochle.settings import PinochleRules


def is_on_the_ladder(bid: int, rules: PinochleRules) -> bool:
    start, step = rules.bid_ladder(bid)
    return bid >= start and (bid - start) % step == 0


def counting_meld(meld: int, rules: PinochleRules) -> int:
    return meld if meld >= rules.min_meld else 0


def tricks_needed(bid: int, meld: int, rules: PinochleRules) -> int | None:
    """The fewest trick points that make the contract, or None if it is out of reach."""
    to_save_meld = 1 if rules.save_meld == "points" else 0
    needed = max(bid - meld, rules.min_tricks, to_save_meld)
    needed += -needed % rules.trick_step
    return needed if meld >= rules.min_meld and needed <= rules.trick_points else None


def fill_in_tricks(tricks: list[int | None], rules: PinochleRules) -> list[int]:
    """The one side not counted took the rest. With more left blank, each took none."""
    rest = rules.trick_points - sum(points or 0 for points in tricks)
    blank = max(rest, 0) if tricks.count(None) == 1 else 0
    return [blank if points is None else points for points in tricks]


def lowest_bids(rules: PinochleRules, count: int) -> list[int]:
    bid = rules.min_bid
    bids = [bid]
    while len(bids) < count:
        start, step = rules.bid_ladder(bid + 1)
        bid += step - (bid - start) % step
        # A step can carry it to a height where the steps are longer.
        if is_on_the_ladder(bid, rules):
            bids.append(bid)
    return bids
