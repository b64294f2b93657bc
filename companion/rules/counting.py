"""Counting melds for programs: the one answer behind the meld routes and `companion meld`."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field

from companion.rules.burraco.deck import pack
from companion.rules.burraco.melds import NoMeld, read_meld
from companion.rules.burraco.settings import BurracoRules
from companion.rules.cards import SUITS, Cards, beyond_the_pack, write_cards
from companion.rules.faults import Fault, Impossible, fault, under
from companion.rules.pinochle.advice import best_trump
from companion.rules.pinochle.melds import best_melds, meld_points, read_trump
from companion.rules.pinochle.settings import PinochleRules
from companion.rules.reading import CardList, Json, Shape, read
from companion.rules.settings import Settings

S = TypeVar("S", bound=Settings)


class BurracoQuestion(Shape):
    cards: CardList
    rules: dict[str, Any] | None = None


class PinochleQuestion(BurracoQuestion):
    trump: Annotated[str, AfterValidator(read_trump)] | None = Field(
        None, description="C, D, H or S, or `none` for no trump. By default, the suit that melds most."
    )


def count_burraco(data: object, say: Callable[[Fault], str]) -> Json:
    """`say` puts into words why the cards are no meld."""
    question = read(BurracoQuestion, data)
    rules = _rules(BurracoRules, question.rules)
    Impossible.if_any(beyond_the_pack(question.cards, pack(rules.decks), "cards"))
    try:
        meld = read_meld(question.cards, rules)
    except NoMeld as refusal:
        return {"valid": False, "reason": say(refusal.faults[0])}
    return {
        "valid": True,
        "kind": meld.kind,
        "burraco": meld.burraco,
        "points": meld.points,
        "bonus": meld.bonus,
        "cards": write_cards(meld.cards),
    }


def count_pinochle(data: object) -> Json:
    question = read(PinochleQuestion, data)
    rules = _rules(PinochleRules, question.rules)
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


def _rules(settings: type[S], given: Json | None) -> S:
    with under("rules"):
        return settings.of(given)
