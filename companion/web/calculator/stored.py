"""The cards and calls that were stored with a hand, ready to be shown."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.games.burraco.words import burraco_meld_name
from companion.games.pinochle.words import meld_name
from companion.matches.scoring import scorer_of
from companion.rules.burraco.facts import BurracoHand, BurracoSide, paid_as, place_in_facts
from companion.rules.burraco.melds import read_meld
from companion.rules.burraco.places import in_order
from companion.rules.burraco.settings import BurracoRules
from companion.rules.cards import Cards
from companion.rules.pinochle.called import called_melds
from companion.rules.pinochle.facts import PinochleHand
from companion.rules.pinochle.melds import best_melds
from companion.rules.pinochle.settings import PinochleRules
from companion.store.hands import Hand
from companion.store.models import Match
from companion.words.language import _
from companion.words.names import seat_name


class Shown(NamedTuple):
    label: str
    points: int
    cards: Cards = ()
    any_suits: bool = False
    """The suits don't count here, so the calculator may have picked them."""


def stored_melds(match: Match, hand: Hand, side: int) -> list[Shown]:
    """`side` counts the match's sides, so two allies have the same cards."""
    scorer = scorer_of(match)
    facts, rules = scorer.read(hand.facts), scorer.rules
    if isinstance(facts, BurracoHand) and isinstance(rules, BurracoRules) and facts.sides:
        return list(_burraco(facts.sides[place_in_facts(side, facts.solo)], rules))
    if isinstance(facts, PinochleHand) and isinstance(rules, PinochleRules):
        return list(_pinochle(match, facts, side, rules))
    return []


def _burraco(side: BurracoSide, rules: BurracoRules) -> Iterator[Shown]:
    for cards, grade in side.graded_melds:
        meld = read_meld(cards, rules)
        paid = paid_as(cards, grade, rules)
        bonus = rules.bonuses[paid] if paid else 0
        yield Shown(burraco_meld_name(paid or meld.kind), meld.points + bonus, meld.cards, meld.kind == "set")
    if side.hand and not isinstance(side.hand, int):
        yield Shown(_("Left in hand"), -side.hand_points, in_order(side.hand), any_suits=True)


def _pinochle(match: Match, facts: PinochleHand, side: int, rules: PinochleRules) -> Iterator[Shown]:
    players = facts.meld[side] if facts.meld else 0
    for player, given in enumerate([] if isinstance(players, int) else players):
        name = seat_name(match.sides, match.table.seat(side, player))
        if isinstance(given, int):
            yield from [Shown(name, given)] if given else []
        elif isinstance(given, list):
            # A call doesn't say which suit a marriage was in, so no cards are drawn for it.
            for meld in called_melds(given, rules):
                yield Shown(f"{name} · {meld_name(meld.name)}", meld.points)
        elif given and facts.trump:
            melds = best_melds(given, facts.trump, rules)
            for meld in melds:
                yield Shown(f"{name} · {meld_name(meld.name)}", meld.points, meld.cards)
            if not melds:
                yield Shown(name, 0, given)
