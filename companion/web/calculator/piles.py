"""Burraco cards as they are kept in a form's fields."""

from dataclasses import dataclass
from typing import Self

from companion.games.burraco.card_fields import read_melds, write_melds
from companion.rules.burraco.building import build_set, resuited
from companion.rules.burraco.deck import pack
from companion.rules.burraco.facts import MOST_MELDS, is_lower, paid_as
from companion.rules.burraco.melds import Meld, find_meld
from companion.rules.burraco.places import may_be_wild
from companion.rules.burraco.settings import GRADES, Bonus, BurracoRules, Grade
from companion.rules.cards import JOKER, Cards, beyond_the_pack, read_cards, write_cards
from companion.rules.faults import Fault, Impossible, Malformed, fault

GUESSED = ";"
"""Ends the cards of a pile whose suits were guessed. Any reader of cards takes it for a space."""


@dataclass
class Pile:
    """A meld, finished or not, or the cards left in a hand."""

    cards: Cards = ()
    grade: Grade | None = None
    guessed: bool = False
    """Some cards were given by rank alone, so their suits give way when another pile needs those cards."""

    @classmethod
    def read(cls, text: str, lowered: str = "") -> Self:
        grade = next((grade for grade in GRADES if grade == lowered), None)
        if lowered and not grade:
            raise Malformed(fault("not_a_choice", "burraco", choices=", ".join(GRADES)))
        return cls(read_cards(text), grade, text.endswith(GUESSED))

    @property
    def is_set_by_rank(self) -> bool:
        return self.guessed and len({card.rank for card in self.cards if not may_be_wild(card)}) <= 1

    def __str__(self) -> str:
        return write_cards(self.cards) + (GUESSED if self.guessed and self.cards else "")


def read_piles(text: str) -> list[Pile]:
    melds = read_melds(text)
    if len(melds) > MOST_MELDS:
        raise Malformed(fault("too_many_items", "melds", most=MOST_MELDS))
    return [Pile.read(m) if isinstance(m, str) else Pile.read(m["cards"], m["burraco"]) for m in melds]


def write_piles(piles: list[Pile]) -> str:
    return write_melds([{"cards": str(pile), "burraco": pile.grade} for pile in piles])


@dataclass(frozen=True)
class Counted:
    """A pile that is a meld, at the grade that the players gave it."""

    pile: Pile
    meld: Meld
    paid_as: Bonus | None
    bonus: int
    grades: list[Grade]
    """Its best grade, and those that it can be lowered to."""

    @property
    def grade(self) -> Grade | None:
        return self.pile.grade if self.pile.grade in self.grades else self.meld.burraco


def counted(pile: Pile, rules: BurracoRules) -> Counted | None:
    meld = find_meld(pile.cards, rules)
    if meld is None:
        return None
    if meld.burraco is None:
        return Counted(pile, meld, None, 0, [])
    bonuses = rules.bonuses
    paid = paid_as(pile.cards, pile.grade, rules) if pile.grade else meld.paid_as
    grades = [grade for grade in GRADES if grade in bonuses and not is_lower(meld.burraco, grade)]
    return Counted(pile, meld, paid, bonuses[paid] if paid else 0, grades)


def all_cards(piles: list[Pile]) -> Cards:
    return tuple(card for pile in piles for card in pile.cards)


def make_room(cards: Cards, others: list[Pile], rules: BurracoRules) -> None:
    """Let the other piles give up guessed suits to these cards, and refuse what the decks still lack."""

    def lacking() -> list[Fault]:
        elsewhere = (card for card in all_cards(others) if card in cards)
        return list(beyond_the_pack((*cards, *elsewhere), pack(rules.decks)))

    for pile in others:
        if pile.guessed and lacking():
            used = (*cards, *all_cards([other for other in others if other is not pile]))
            pile.cards = _other_suits(pile.cards, rules, used)
    Impossible.if_any(lacking())


def _other_suits(cards: Cards, rules: BurracoRules, used: Cards) -> Cards:
    if find_meld(cards, rules):
        return resuited([cards], rules, used)[0]
    held = list(cards)
    for at, card in enumerate(cards):
        if card != JOKER and (*used, *held).count(card) > rules.decks:
            try:
                (held[at],) = build_set(card.rank, 1, rules, (*used, *held))
            except Impossible:
                continue
    return tuple(held)
