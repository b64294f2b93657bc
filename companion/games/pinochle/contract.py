"""How a Pinochle contract stands."""

from companion.rules import Table
from companion.rules.pinochle.contract import tricks_needed
from companion.rules.pinochle.facts import PinochleHand, meld_points
from companion.rules.pinochle.settings import PinochleRules
from companion.rules.reading import Json
from companion.rules.score import Score
from companion.words.language import _
from companion.words.names import seat_name, side_name, suit_sign


def bid_text(facts: Json) -> str:
    """ "300 ♥"."""
    return f"{facts['bid']}\u00a0{suit_sign(facts['trump'])}" if facts.get("trump") else str(facts["bid"])


def bidder_name(facts: Json, sides: list[list[str]]) -> str:
    if facts.get("by") is None:
        return side_name(sides, facts["bidder"])
    return seat_name(sides, Table.of(sides).seat(facts["bidder"], facts["by"]))


def open_bid_text(hand: PinochleHand, rules: PinochleRules, sides: list[list[str]]) -> str:
    """The hand in play: "Ada bid 300 ♥, needs 120"."""
    if hand.bidder is None or hand.bid is None:
        return _("A hand is in play.")
    facts = hand.dump()
    said = {"name": bidder_name(facts, sides), "bid": bid_text(facts)}
    if hand.meld is None:
        return _("%(name)s bid %(bid)s", **said)
    if hand.moon:
        return _("%(name)s bid %(bid)s, needs every trick", **said)
    needed = _needed(hand, rules)
    if needed is None:
        return _("%(name)s bid %(bid)s, and can't make it", **said)
    if needed == 0 and rules.save_meld == "trick":
        return _("%(name)s bid %(bid)s, needs one trick", **said)
    return _("%(name)s bid %(bid)s, needs %(needed)s", needed=needed, **said)


def contract_note(
    hand: PinochleHand, rules: PinochleRules, sides: list[list[str]], score: Score | None
) -> str:
    """What the bidders need, or how it went once there is a score."""
    assert hand.bidder is not None
    needed = _needed(hand, rules)
    if hand.thrown_in:
        return _("Thrown in: the bidders lose %(bid)s.", bid=hand.bid)
    if score is None or hand.tricks is None:
        return open_bid_text(hand, rules, sides)
    if hand.moon:
        return _("They shot the moon.") if score.made else _("They missed the moon.")
    if needed is None:
        return _("Set: the contract was out of reach.")
    tricks = {"needed": needed, "took": hand.tricks[hand.bidder]}
    if score.made:
        return _("Contract made: needed %(needed)s in tricks, took %(took)s.", **tricks)
    if tricks["took"] >= needed:
        return _("Set: the meld needed a trick to save it.")
    return _("Set: needed %(needed)s in tricks, took %(took)s.", **tricks)


def _needed(hand: PinochleHand, rules: PinochleRules) -> int | None:
    assert hand.bidder is not None
    assert hand.bid is not None
    return tricks_needed(hand.bid, meld_points(hand, rules)[hand.bidder], rules)
