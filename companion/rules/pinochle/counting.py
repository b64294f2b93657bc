"""Finding the best meld in one player's cards, for programs."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator, Field

from companion.rules.cards import SUITS, Cards, beyond_the_pack, write_cards
from companion.rules.counting import Counting, Question
from companion.rules.faults import Fault, Impossible, fault
from companion.rules.pinochle.advice import best_trump
from companion.rules.pinochle.melds import best_melds, meld_points, read_trump
from companion.rules.pinochle.settings import PinochleRules
from companion.rules.reading import Json, Shape, read


class PinochleQuestion(Question):
    trump: Annotated[str, AfterValidator(read_trump)] | None = Field(
        None, description="C, D, H or S, or `none` for no trump. By default, the suit that melds most."
    )


class PinochleMeld(Shape, defer_build=True):
    name: str
    points: int
    cards: str


class PinochleMelds(Shape, defer_build=True):
    trump: str = Field(description="C, D, H or S, or `none` if that was asked for.")
    points: int
    melds: list[PinochleMeld]
    by_trump: dict[str, int] = Field(description="The points with each of C, D, H and S as trump.")


def count_pinochle(data: object) -> Json:
    question = read(PinochleQuestion, data)
    rules = question.rules_as(PinochleRules)
    Impossible.if_any(holding_faults(question.cards, rules))
    trump = question.trump or best_trump(question.cards, rules)
    melds = {suit: best_melds(question.cards, suit, rules) for suit in (*SUITS, trump)}
    return {
        "trump": trump,
        "points": meld_points(melds[trump]),
        "melds": [{"name": m.name, "points": m.points, "cards": write_cards(m.cards)} for m in melds[trump]],
        "by_trump": {suit: meld_points(melds[suit]) for suit in SUITS},
    }


def holding_faults(cards: Cards, rules: PinochleRules) -> Iterator[Fault]:
    """What keeps these cards from being in one Pinochle player's hand, even a bidder's."""
    yield from beyond_the_pack(cards, rules.deck.pack, "cards")
    if len(cards) > rules.deck.bidder_cards:
        yield fault("too_many_cards", "cards", given=len(cards), most=rules.deck.bidder_cards)


COUNTING = Counting(
    count=lambda data, _say: count_pinochle(data),
    summary="Find the best meld in one player's cards",
    question=PinochleQuestion,
    examples={
        "best trump": {"cards": "KS QS JD 9S"},
        "given trump": {"cards": "KS QS", "trump": "D"},
        "no trump": {"cards": "KS QS 9S", "trump": "none"},
    },
    answer_name="PinochleMelds",
    answer=PinochleMelds,
)
