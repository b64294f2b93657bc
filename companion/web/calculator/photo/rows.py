"""The cards under review, as one field of a form keeps them."""

import re
from dataclasses import dataclass, replace
from typing import Self, get_args

from companion.rules.cards import Card, Cards
from companion.rules.faults import Malformed, fault
from companion.rules.photo.found import Found, Group, Mark
from companion.web.calculator.taps import no_such_button, one_card

MOST_CARDS = 120
MARKS: tuple[Mark | None, ...] = (None, *get_args(Mark))
PLACES = 1000
"""A place is in so many parts of its photo's width and height."""
PHOTO_NAME = "[a-z0-9]{0,4}"

_IN_HAND = "hand"
_CARD = re.compile(
    rf"(\d{{1,4}})\.(\w+)\.(\w*)\.([0-{len(MARKS) - 1}])\.({PHOTO_NAME})\.(\d{{1,3}})\.(\d{{1,3}})", re.ASCII
)


@dataclass(frozen=True)
class Shown:
    number: int
    """What taps know it by, since it may have moved while they travelled."""
    card: Card
    as_seen: Card | None
    """Before the rules of a meld had their say. None for a hidden card."""
    mark: Mark | None = None
    photo: str = ""
    """The phone's name for the photo that it is in. One that was added by hand has none."""
    x: int = 0
    y: int = 0

    @classmethod
    def of(cls, found: Found, photo: str, size: tuple[int, int]) -> Self:
        x, y = (
            min(max(round(at * PLACES / side), 0), PLACES - 1)
            for at, side in zip(found.position, size, strict=True)
        )
        return cls(
            0, found.card, found.candidates[0].card if found.candidates else None, found.mark, photo, x, y
        )

    @classmethod
    def read(cls, text: str) -> Self:
        number, card, seen, mark, photo, x, y = (_CARD.fullmatch(text) or no_such_button(text)).groups()
        as_seen = None if seen == "0" else one_card(seen or card)
        return cls(int(number), one_card(card), as_seen, MARKS[int(mark)], photo, int(x), int(y))

    def __str__(self) -> str:
        seen = "" if self.as_seen == self.card else self.as_seen or "0"
        return f"{self.number}.{self.card}.{seen}.{MARKS.index(self.mark)}.{self.photo}.{self.x}.{self.y}"

    def settled(self, card: Card) -> Self:
        """As the player says it is."""
        return replace(self, card=card, as_seen=card, mark=None)


@dataclass(eq=False)
class Row:
    cards: list[Shown]
    in_hand: bool = False

    @property
    def shown(self) -> list[Shown]:
        """Cards in a hand form no meld, so what was guessed for a meld's sake doesn't hold there."""
        if not self.in_hand:
            return self.cards
        seen = ((each, each.as_seen) for each in self.cards if each.as_seen)
        return [replace(each, card=card, mark=each.mark and "unsure") for each, card in seen]

    @property
    def counted(self) -> Cards:
        return tuple(each.card for each in self.shown if each.mark != "left_out")


def rows_of(groups: list[Group], photo: str, size: tuple[int, int]) -> list[Row]:
    """Those that need a look come first. Each reads from the top or the left, and clutter shares one row."""
    rows, clutter = [], Row([])
    for group in sorted(groups, key=lambda group: (not group.fault, not group.is_marked)):
        cards = [Shown.of(found, photo, size) for found in group.found]
        if not group.cards:
            clutter.cards += cards
        else:
            rows.append(Row(cards if cards[0].x + cards[0].y <= cards[-1].x + cards[-1].y else cards[::-1]))
    return [*rows, clutter] if clutter.cards and rows else rows


def read_rows(text: str) -> list[Row]:
    rows = [row.split() for row in text.split("*")]
    if sum(word != _IN_HAND for row in rows for word in row) > MOST_CARDS:
        raise Malformed(fault("too_many_items", "cards", most=MOST_CARDS))
    read = (Row([Shown.read(word) for word in row if word != _IN_HAND], _IN_HAND in row) for row in rows)
    return [row for row in read if row.cards]


def write_rows(rows: list[Row]) -> str:
    return "*".join(" ".join([*[_IN_HAND] * row.in_hand, *map(str, row.cards)]) for row in rows)
