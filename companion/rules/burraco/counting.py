"""Reading one run or set, for programs."""

from collections.abc import Callable
from typing import Literal

from pydantic import Field

from companion.rules.burraco import melds
from companion.rules.burraco.deck import pack
from companion.rules.burraco.settings import BurracoRules, Grade
from companion.rules.cards import beyond_the_pack, write_cards
from companion.rules.counting import Counting, Question
from companion.rules.faults import Fault, Impossible
from companion.rules.reading import Json, Shape, read


class BurracoMeld(Shape, defer_build=True):
    valid: Literal[True]
    kind: Literal["run", "set"]
    burraco: Grade | None
    points: int = Field(description="The cards' own points, without the bonus.")
    bonus: int
    cards: str


class NoMeld(Shape, defer_build=True):
    valid: Literal[False]
    reason: str


def count_burraco(data: object, say: Callable[[Fault], str]) -> Json:
    """`say` puts into words why the cards are no meld."""
    question = read(Question, data)
    rules = question.rules_as(BurracoRules)
    Impossible.if_any(beyond_the_pack(question.cards, pack(rules.decks), "cards"))
    try:
        meld = melds.read_meld(question.cards, rules)
    except melds.NoMeld as refusal:
        return {"valid": False, "reason": say(refusal.faults[0])}
    return {
        "valid": True,
        "kind": meld.kind,
        "burraco": meld.burraco,
        "points": meld.points,
        "bonus": meld.bonus,
        "cards": write_cards(meld.cards),
    }


COUNTING = Counting(
    count=count_burraco,
    summary="Read one run or set",
    question=Question,
    examples={"run": {"cards": "8S 9S 10S JK"}, "no meld": {"cards": "8S 9H KD"}},
    answer_name="BurracoReading",
    answer=BurracoMeld | NoMeld,
)
