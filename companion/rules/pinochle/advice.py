"""What a Pinochle hand is worth knowing while bidding and exchanging."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from companion.rules.cards import SUITS, Card, Cards
from companion.rules.pinochle.melds import Meld, best_melds, meld_points
from companion.rules.pinochle.rows import cards_needed
from companion.rules.pinochle.settings import PinochleRules


@dataclass(frozen=True)
class Prospect:
    """A card that would raise the hand's meld."""

    card: Card
    gain: int
    melds: tuple[Meld, ...]
    """The melds that it would bring."""
    chance: Fraction | None
    """That the partner holds it; None where there is no partner."""


def best_trump(cards: Cards, rules: PinochleRules) -> str:
    """The suit that melds most; of equals, the longest and then the strongest."""

    def merit(suit: str) -> tuple[int, int, list[bool]]:
        ranks = [card.rank for card in cards if card.suit == suit]
        strength = [
            ranks.count(rank) > copy for rank in rules.deck.ranks for copy in range(rules.deck.copies)
        ]
        return meld_points(best_melds(cards, suit, rules)), len(ranks), strength

    return max(SUITS, key=merit)


def one_card_away(cards: Cards, trump: str, rules: PinochleRules) -> tuple[Prospect, ...]:
    """The greatest gain first, and of equal gains the likeliest."""
    melds = best_melds(cards, trump, rules)
    points = meld_points(melds)
    prospects = []
    for card, copies in rules.deck.pack.items():
        if cards.count(card) < copies:
            better = best_melds((*cards, card), trump, rules)
            if (gain := meld_points(better) - points) > 0:
                new = tuple((Counter(better) - Counter(melds)).elements())
                prospects.append(Prospect(card, gain, new, partner_chance(card, cards, rules)))
    return tuple(sorted(prospects, key=lambda each: (each.gain, each.chance or 0), reverse=True))


def partner_chance(card: Card, cards: Cards, rules: PinochleRules) -> Fraction | None:
    """That the partner holds at least one copy, when every deal of the unseen cards is as likely."""
    deck = rules.deck
    if deck.table.side_size == 1:
        return None
    unseen = deck.pack_cards - len(cards)
    copies = max(deck.pack.get(card, 0) - cards.count(card), 0)
    # Cards beyond a full hand came from the partner, who holds so many fewer.
    held = max(deck.hand_cards - max(len(cards) - deck.hand_cards, 0), 0)
    if not copies or not held:
        return Fraction(0)
    return 1 - Fraction(comb(unseen - copies, held), comb(unseen, held))


def cards_to_shed(cards: Cards, rules: PinochleRules) -> int:
    """How many must be passed back or buried, if these are all of a bidder's cards."""
    return len(cards) - rules.deck.hand_cards if len(cards) == rules.deck.bidder_cards else 0


def free_cards(cards: Cards, trump: str, rules: PinochleRules) -> Cards:
    """The cards in no meld, which can all be passed back or buried at no cost. By suit, high to low."""
    melds = best_melds(cards, trump, rules)
    free = Counter(cards) - cards_needed((meld.name, meld.cards) for meld in melds)
    return tuple(card for card in rules.deck.pack for _ in range(free[card]))
