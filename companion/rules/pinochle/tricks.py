"""The referee: who takes a Pinochle trick, what it is worth, and which cards may be played to it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from companion.rules.cards import Card, Cards, beyond_the_pack
from companion.rules.faults import Fault, fault
from companion.rules.pinochle.settings import PinochleRules

Win = Literal["only_trump", "highest_trump", "highest_of_suit"]
Duty = Literal[
    "lead_any",
    "follow_and_beat",
    "follow_cannot_beat",
    "follow_trumped",
    "trump",
    "overtrump",
    "trump_cannot_beat",
    "play_any",
]
Breach = Literal["must_follow", "must_trump", "must_beat"]


@dataclass(frozen=True)
class Trick:
    winner: int
    """The index of the card that takes the trick, or that leads it while cards are still to come."""
    card: Card
    why: Win
    points: int
    complete: bool
    first_of_equals: bool
    """Its twin was played too, later."""


@dataclass(frozen=True)
class Choice:
    duty: Duty
    allowed: Cards
    barred: dict[Card, Breach]
    """The hand's other cards, each with the rule that it would break."""


def trick_faults(played: Cards, hand: Cards, rules: PinochleRules) -> Iterator[Fault]:
    """What keeps these cards from being a trick and the hand of the next to play."""
    deck = rules.deck
    if len(played) > deck.table.seats:
        yield fault("trick_too_long", "played", most=deck.table.seats)
    if len(hand) > deck.hand_cards:
        yield fault("hand_too_long", "hand", most=deck.hand_cards)
    in_trick = list(beyond_the_pack(played, deck.pack, "played"))
    yield from in_trick or beyond_the_pack((*played, *hand), deck.pack, "hand")


def judge_trick(played: Cards, trump: str, rules: PinochleRules, last: bool = False) -> Trick:
    """For one card or more of the deck, in the order played. `last` adds the points for the last trick."""
    card = _leading(played, trump, rules)
    why: Win = "highest_of_suit"
    if card.suit == trump:
        why = "highest_trump" if sum(each.suit == trump for each in played) > 1 else "only_trump"
    counters = sum(rules.counter_points.get(each.rank, 0) for each in played)
    points = counters + (rules.deck.last_trick if last else 0)
    complete = len(played) == rules.deck.table.seats
    return Trick(played.index(card), card, why, points, complete, first_of_equals=played.count(card) > 1)


def playable(hand: Cards, played: Cards, trump: str, rules: PinochleRules) -> Choice:
    """What the next player may play, each card once and in the hand's order. A partner must be beaten too."""
    cards = tuple(dict.fromkeys(hand))
    if not played:
        return Choice("lead_any", cards, {})
    led = played[0].suit
    suit = next((suit for suit in (led, trump) if any(card.suit == suit for card in cards)), None)
    if suit is None:
        return Choice("play_any", cards, {})
    leading = _leading(played, trump, rules)
    of_suit = tuple(card for card in cards if card.suit == suit)
    beating = tuple(card for card in of_suit if _beats(card, leading, trump, rules))
    duty: Duty
    if suit == led and leading.suit != led:
        duty = "follow_trumped"
    elif suit == led:
        duty = "follow_and_beat" if beating else "follow_cannot_beat"
    elif leading.suit != trump:
        duty = "trump"
    else:
        duty = "overtrump" if beating else "trump_cannot_beat"
    allowed = beating or of_suit
    wrong_suit: Breach = "must_follow" if suit == led else "must_trump"
    barred: dict[Card, Breach] = {
        card: "must_beat" if card.suit == suit else wrong_suit for card in cards if card not in allowed
    }
    return Choice(duty, allowed, barred)


def _leading(played: Cards, trump: str, rules: PinochleRules) -> Card:
    leading = played[0]
    for card in played[1:]:
        if _beats(card, leading, trump, rules):
            leading = card
    return leading


def _beats(card: Card, leading: Card, trump: str, rules: PinochleRules) -> bool:
    if card.suit != leading.suit:
        return card.suit == trump
    return rules.deck.ranks.index(card.rank) < rules.deck.ranks.index(leading.rank)
