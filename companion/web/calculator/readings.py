"""The ways in which the last few touches can be read. The first is the one that counts."""

from dataclasses import replace

from companion.rules.burraco.building import stretches
from companion.rules.cards import Card, Cards
from companion.web.calculator.piles import Pile, read_piles, write_piles

MOST_READINGS = 4

Reading = list[Pile]
"""The meld being picked, after the one before it if this reading ends that one."""


def read_readings(text: str) -> list[Reading]:
    return [piles for each in text.split("/")[:MOST_READINGS] if (piles := read_piles(each))]


def write_readings(readings: list[Reading]) -> str:
    return "/".join(map(write_piles, readings))


def with_card(readings: list[Reading], card: Card, guessed: bool) -> list[Reading]:
    return [_ending(reading, (*reading[-1].cards, card), guessed) for reading in readings]


def run_to(readings: list[Reading], card: Card) -> list[Reading]:
    """A suit and two ranks are a run of their own, so a reading that began a new meld now comes first."""
    longer, unchanged = [], []
    for reading in sorted(readings, key=len, reverse=True):
        ways = stretches(reading[-1].cards, card)
        longer += [_ending(reading, cards) for cards in ways]
        if not ways and card in reading[-1].cards:
            unchanged.append(reading)
    different = {write_piles(reading): reading for reading in (*longer, *unchanged)}
    return list(different.values())[:MOST_READINGS] or with_card(readings[:1], card, guessed=False)


def _ending(reading: Reading, cards: Cards, guessed: bool = False) -> Reading:
    *laid, last = reading
    return [*laid, replace(last, cards=cards, guessed=guessed or (last.guessed and bool(last.cards)))]
