"""Piles of cards as a form's fields keep them, and the ways in which the last few taps can be read."""

from dataclasses import dataclass, replace
from typing import Self

from companion.games.burraco.card_fields import read_melds, write_melds
from companion.rules.burraco.building import build_set, resuited, stretches
from companion.rules.burraco.deck import pack
from companion.rules.burraco.facts import MOST_MELDS, is_lower, paid_as
from companion.rules.burraco.melds import Meld, find_meld
from companion.rules.burraco.places import may_be_wild
from companion.rules.burraco.settings import GRADES, Bonus, BurracoRules, Grade
from companion.rules.cards import JOKER, Card, Cards, beyond_the_pack, read_cards, write_cards
from companion.rules.faults import Fault, Impossible, Malformed, fault

MOST_READINGS = 4
AUTO_SUITS = ";"
"""Ends the cards of a pile whose suits Companion picked. Any reader of cards takes it for a space."""


@dataclass
class Pile:
    """A meld, finished or not, or the cards left in a hand."""

    cards: Cards = ()
    grade: Grade | None = None
    auto_suits: bool = False
    """Some cards were given by rank alone, so their suits give way when another pile needs those cards."""

    @classmethod
    def read(cls, text: str, lowered: str = "") -> Self:
        grade = next((grade for grade in GRADES if grade == lowered), None)
        if lowered and not grade:
            raise Malformed(fault("not_a_choice", "burraco", choices=", ".join(GRADES)))
        return cls(read_cards(text), grade, text.endswith(AUTO_SUITS))

    @property
    def is_set_by_rank(self) -> bool:
        return self.auto_suits and len({card.rank for card in self.cards if not may_be_wild(card)}) <= 1

    def __str__(self) -> str:
        return write_cards(self.cards) + (AUTO_SUITS if self.auto_suits and self.cards else "")


Reading = list[Pile]
"""The meld being picked, after the one before it if this reading ends that one."""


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
    """Let the other piles give up automatic suits to these cards, and refuse what the decks still lack."""

    def lacking() -> list[Fault]:
        elsewhere = (card for card in all_cards(others) if card in cards)
        return list(beyond_the_pack((*cards, *elsewhere), pack(rules.decks)))

    for pile in others:
        if pile.auto_suits and lacking():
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


def read_readings(text: str) -> list[Reading]:
    return [piles for each in text.split("/")[:MOST_READINGS] if (piles := read_piles(each))]


def write_readings(readings: list[Reading]) -> str:
    return "/".join(map(write_piles, readings))


def with_card(readings: list[Reading], card: Card, auto_suits: bool) -> list[Reading]:
    return [_ending(reading, (*reading[-1].cards, card), auto_suits) for reading in readings]


def run_to(readings: list[Reading], card: Card) -> list[Reading]:
    """A suit and two ranks are a run of their own, so a reading that began a new meld now comes first."""
    longer, unchanged = [], []
    for reading in sorted(readings, key=len, reverse=True):
        ways = stretches(reading[-1].cards, card)
        longer += [_ending(reading, cards) for cards in ways]
        if not ways and card in reading[-1].cards:
            unchanged.append(reading)
    different = {write_piles(reading): reading for reading in (*longer, *unchanged)}
    return list(different.values())[:MOST_READINGS] or with_card(readings[:1], card, auto_suits=False)


def _ending(reading: Reading, cards: Cards, auto_suits: bool = False) -> Reading:
    *laid, last = reading
    return [
        *laid,
        replace(last, cards=cards, auto_suits=auto_suits or (last.auto_suits and bool(last.cards))),
    ]
