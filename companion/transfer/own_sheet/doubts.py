"""Where the figures of a match may mean something else than its layout says."""

from itertools import combinations, pairwise

from companion.rules.faults import fault
from companion.rules.race import run_race
from companion.rules.settings import Settings
from companion.transfer.own_sheet.answers import Answers
from companion.transfer.own_sheet.breaks import hand_number
from companion.transfer.own_sheet.found import Found
from companion.transfer.own_sheet.hands import Played, added, figure
from companion.transfer.report import Unimportable, Warn, at_cell

MOSTLY = 0.7


def check_totals(match: Found, hands: list[Played], answers: Answers, warn: Warn) -> bool:
    """Tells whether the sheet's own totals show that its rows are hands."""
    block, is_shown = match.block, False
    for count, own in enumerate(match.hands, 1):
        if own.total and block.scores:
            totals = added(hands[:count])
            claimed = [sum(figure(own.total.cell(each)) for each in side) for side in block.scores]
            is_shown |= claimed == totals and count > 1
            is_of_its_hand = len(own.rows) > 1 and claimed == hands[count - 1].scores
            if claimed != totals and not is_of_its_hand and all(len(side) == 1 for side in block.scores):
                differ = fault("totals_differ", claimed=_listed(claimed), found=_listed(totals))
                warn(at_cell(own.total.number), differ)
    first, last = hands[0].rows[0], hands[-1].rows[0]
    if hand_number(block, last) is None and len(hands[-1].rows) == 1 and last.number not in answers.lines:
        agrees = any(
            total == own != 0 for total, own in zip(added(hands[:-1]), hands[-1].scores, strict=False)
        )
        is_nearly_total = agrees and len(hands) > 3 and answers.rows != "totals" and not is_shown
        if is_nearly_total or (hand_number(block, first) is not None and not block.cell(last, "hand")):
            raise Unimportable(at_cell(last.number), fault("totals_or_hand"))
    return is_shown or len(hands[0].rows) > 1 or any(len(side) > 1 for side in block.scores)


def likeness_to_totals(hands: list[Played], rules: Settings) -> int:
    """2 if these can hardly be hands, 1 if they may be either, and 0 if they don't look like totals."""
    rows = [hand.scores for hand in hands]
    if rows[0] == rows[-1]:
        return 0
    rises = [later >= earlier for side in zip(*rows, strict=False) for earlier, later in pairwise(side)]
    is_rising = sum(rises) >= MOSTLY * len(rises)
    goes_past_the_end = len(run_race(rules, [0] * len(rows[0]), hands).running) < len(rows)
    if (len(rows) > 2 and all(rises)) or max(rows[-1]) >= rules.target or (is_rising and goes_past_the_end):
        return 2
    # However often totals dip, the lead climbs in the long run.
    climbs = [later > earlier for earlier, later in combinations(map(max, rows), 2)]
    return int(len(rows) > 2 and (is_rising or sum(climbs) >= MOSTLY * len(climbs)))


def likely_target(matches: list[list[list[int]]], target: int) -> int | None:
    """A target like the usual one that each match reached with its last hand, and no sooner."""
    below = max(max(map(sum, zip(*hands[:-1], strict=True)), default=0) for hands in matches)
    reached = min(max(map(sum, zip(*hands, strict=True))) for hands in matches)
    step = 500 if target >= 1000 else 50
    likely = reached - (reached - target) % step
    return likely if max(below, target // 3) < likely < target else None


def _listed(points: list[int]) -> str:
    return " / ".join(map(str, points))
