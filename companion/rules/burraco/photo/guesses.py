"""What each stretch of a line may be: a meld, if need be with some guesses; clutter; or no meld."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from companion.rules.burraco.melds import Meld
from companion.rules.burraco.photo.lines import WIDE, Line, widths
from companion.rules.burraco.places import PLACES, SHORTEST_MELD, card_at, gaps, may_be_wild, placings
from companion.rules.cards import JOKER, SUITS, Card, Cards
from companion.rules.photo.cards import SURE, SeenCard

NO_MELD = 9.0
NO_MELD_PER_CARD = 0.7
LEAVING_OUT = 1.5
"""Beyond the doubt that it is real: clutter would seldom happen to fit a meld."""
CHANGING = 1.0
GUESSING_A_WILD = 1.5
"""A wild fits any meld, so its fitting says little."""
ALL_IN_DOUBT = 4.0
COUNTED_TWICE = 6.0
SAME_COLOUR = 7.0
HIDDEN_IN_A_GAP = 2.0
HIDDEN_WHOLLY = 7.0
WILD_OUT_OF_PLACE = 3.0
JOKER_OUT_OF_PLACE = 1.5
"""A star has no top, so a joker is easily put at the end of its line. It is then the card in the gap."""
DEAREST = 13.0
MOST_TRIED = 8
LONGEST_STRETCH = 20

OF_ITS_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}

Taken = tuple[Card | None, ...]
"""What each seen card is taken for: None if it is left out."""
MeldOf = Callable[[Cards], Meld | None]
Choices = dict[Card | None, float]


class Hidden(NamedTuple):
    after: int
    """A place in the line."""
    card: Card


class Guess(NamedTuple):
    cost: float
    start: int
    taken: Taken
    points: int | None
    """None for cards that are no meld."""
    hidden: Hidden | None = None

    @property
    def end(self) -> int:
        return self.start + len(self.taken)


def guesses(line: Line, meld_of: MeldOf) -> Iterator[Guess]:
    """In the order of their starts."""
    choices = [_choices(seen, line) for seen in line.cards]
    for start in range(len(choices)):
        tried: list[tuple[float, Taken]] = [(0, ())]
        for end in range(start + 1, min(start + LONGEST_STRETCH, len(choices)) + 1):
            tried = _carried_on(tried, choices[end - 1])
            joining = sum(link.joining for link in line.links[start : end - 1])
            for cost, taken in tried:
                yield from _melds(Guess(cost + joining, start, taken, 0), line, meld_of)
            as_seen = tuple(seen.card for seen in line.cards[start:end])
            if not (_may_grow_into_a_meld(as_seen) and meld_of(as_seen)):
                yield Guess(NO_MELD + NO_MELD_PER_CARD * len(as_seen) + joining, start, as_seen, None)


def _choices(seen: SeenCard, line: Line) -> Choices:
    likeliest = seen.candidates[0].chance
    choices: Choices = {
        card: math.log(likeliest / chance)
        + CHANGING * (card != seen.card)
        + GUESSING_A_WILD * (seen.doubtful and may_be_wild(card))
        for card, chance in seen.candidates
        if chance
    }
    if seen.card != JOKER:
        alike = Card(seen.card.rank, OF_ITS_COLOUR[seen.card.suit])
        choices[alike] = min(choices.get(alike, DEAREST), SAME_COLOUR)
    if seen.doubtful or seen.real < 0.99:
        choices[None] = LEAVING_OUT + math.log(seen.real * likeliest / max(1 - seen.real, 0.002))
    if any(other is not seen and other.card == seen.card for other in line.cards):
        choices[None] = min(choices.get(None, DEAREST), COUNTED_TWICE + seen.real)
    least = min(choices.values())
    return {card: cost - least for card, cost in choices.items() if cost < NO_MELD + 1}


def _carried_on(tried: list[tuple[float, Taken]], choices: Choices) -> list[tuple[float, Taken]]:
    longer = [
        (cost + more, (*taken, card))
        for cost, taken in tried
        for card, more in choices.items()
        if cost + more < DEAREST and _may_grow_into_a_meld((*taken, card))
    ]
    return sorted(longer, key=lambda each: each[0])[:MOST_TRIED]


def _may_grow_into_a_meld(taken: Taken) -> bool:
    cards = list(filter(None, taken))
    plain = [card for card in cards if not may_be_wild(card)]
    ranks, suits = {card.rank for card in plain}, {card.suit for card in plain}
    if plain and len(cards) - len(plain) > 2:
        return False
    return len(ranks) <= 1 or (len(suits) == 1 and len(ranks) == len(plain))


def _melds(guess: Guess, line: Line, meld_of: MeldOf) -> Iterator[Guess]:
    """The cards as they are taken, and with one more hidden among them."""
    kept = {at: card for at, card in enumerate(guess.taken, guess.start) if card}
    cards = tuple(kept.values())
    if not cards:
        yield guess
    if len(cards) < SHORTEST_MELD - 1:
        return
    if all(line.cards[at].real < SURE for at in kept):
        guess = guess._replace(cost=guess.cost + ALL_IN_DOUBT)
    steps = {at: step for at in kept if at + 1 in kept and (step := line.links[at].step)}
    width = widths(steps)
    if meld := meld_of(cards):
        cost = guess.cost + _cost_of_lying_so(meld, cards, width)
        yield guess._replace(cost=cost, points=meld.points + meld.bonus)
        if guess.cost == cost and max(width.values(), default=1) <= WIDE:
            return
    for hidden in _hidden_cards(kept):
        is_wide = width.get(hidden.after, 1) > WIDE or (len(steps) == 1 and steps.get(hidden.after, 1) > WIDE)
        if (is_wide or len(cards) > SHORTEST_MELD) and (meld := meld_of((*cards, hidden.card))):
            cost = guess.cost + (HIDDEN_IN_A_GAP if is_wide else HIDDEN_WHOLLY)
            yield guess._replace(cost=cost, points=meld.points + meld.bonus, hidden=hidden)


def _cost_of_lying_so(meld: Meld, laid: Cards, width: dict[int, float]) -> float:
    if not _wild_is_out_of_place(meld, laid):
        return _cost_of_gaps(width)
    return JOKER_OUT_OF_PLACE if meld.wild == JOKER else WILD_OUT_OF_PLACE + _cost_of_gaps(width)


def _cost_of_gaps(width: dict[int, float]) -> float:
    """Hands lay cards unevenly, so only a double step in an even pile is likelier a card than not."""
    *others, widest = sorted(width.values()) or [1]
    is_even = len(others) > 1 and others[-1] < 1.35 * others[0]
    return HIDDEN_IN_A_GAP + 0.5 if is_even and 1.8 < widest < 2.4 else 0


def _wild_is_out_of_place(meld: Meld, laid: Cards) -> bool:
    """It lies at an end, though the run needs it within: so the card that it stands for may be hidden."""
    is_within = meld.kind == "run" and meld.wild_at not in (None, 0, len(laid) - 1)
    return is_within and meld.wild not in laid[1:-1]


def _hidden_cards(kept: dict[int, Card]) -> Iterator[Hidden]:
    """Any of a set's rank, anywhere; or one that a run lacks, beside its neighbour."""
    plain = [card for card in kept.values() if not may_be_wild(card)]
    if not plain:
        return
    places = list(kept)
    if len(plain) > 1 and plain[0].rank == plain[1].rank:
        rarest = min((Card(plain[0].rank, suit) for suit in SUITS), key=plain.count)
        yield from (Hidden(at, rarest) for at in places[:-1])
        return
    suit = plain[0].suit
    naturals = {card for card in kept.values() if card.suit == suit}
    lacking = {*min(map(gaps, placings(plain)), key=len), *min(map(gaps, placings(naturals)), key=len)}
    for at, following in pairwise(places):
        beside = [PLACES[card.rank] for card in (kept[at], kept[following]) if card in naturals]
        for place in sorted(lacking):
            if beside and all((place - each) % len(PLACES) in (1, len(PLACES) - 1) for each in beside):
                yield Hidden(at, card_at(place, suit))
