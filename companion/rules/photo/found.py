"""What a game's rules make of a photo: groups of cards, with a mark on each card that needs a look."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from companion.rules.cards import Card, Cards, Pack
from companion.rules.faults import Fault
from companion.rules.photo.cards import Candidate, SeenCard
from companion.rules.photo.piles import Pile

Mark = Literal["unsure", "changed", "hidden", "left_out", "beside_gap", "which_meld", "copy"]

PLAUSIBLE = 0.001
"""The least chance at which a card may be taken for another of its candidates."""


class Found(NamedTuple):
    card: Card
    position: tuple[float, float]
    mark: Mark | None = None
    candidates: tuple[Candidate, ...] = ()
    """There are none for a hidden card."""

    @classmethod
    def of(cls, seen: SeenCard, card: Card | None, doubt: Mark | None = None) -> "Found":
        """The seen card, taken for `card`, or left out. Whatever was guessed gets a mark."""
        if card is None:
            return cls(seen.card, seen.position, "left_out", seen.candidates)
        mark = "changed" if card != seen.card else "unsure" if seen.doubtful else doubt
        return cls(card, seen.position, mark, seen.candidates)

    @property
    def counts(self) -> bool:
        return self.mark != "left_out"

    @property
    def chance(self) -> float:
        return dict(self.candidates).get(self.card, 0)


@dataclass(frozen=True)
class Group:
    """A meld, a pile that is none, or the cards in a hand."""

    found: tuple[Found, ...]
    """As they lie, with those that were left out. Clutter is a group in which all were."""
    fault: Fault | None = None
    """Why it is no meld."""

    @property
    def cards(self) -> Cards:
        return tuple(each.card for each in self.found if each.counts)

    @property
    def is_marked(self) -> bool:
        return any(each.mark for each in self.found)


def held_cards(piles: Sequence[Pile], pack: Pack, used: Cards = ()) -> list[Group]:
    """All the cards as one group, for cards that need form no melds. `used` are known to lie elsewhere."""
    found = tuple(_of_the_pack(seen, pack) for pile in piles for seen in pile.cards)
    return within_the_pack([Group(found)], pack, used) if found else []


def _of_the_pack(seen: SeenCard, pack: Pack) -> Found:
    possible = (card for card, chance in seen.candidates if card in pack and chance >= PLAUSIBLE)
    return Found.of(seen, next(possible, None))


def within_the_pack(
    groups: Sequence[Group], pack: Pack, used: Cards, is_allowed: Callable[[Cards], object] = bool
) -> list[Group]:
    """Marks every copy of a card that is there too often, and takes the least sure for another if it can."""
    rows = [list(group.found) for group in groups]
    left = Counter(pack)
    left.subtract([*used, *(card for group in groups for card in group.cards)])
    copies = [(row, at) for row in rows for at, each in enumerate(row) if each.counts and left[each.card] < 0]
    for row, at in sorted(copies, key=lambda place: place[0][place[1]].chance):
        found = row[at] = row[at]._replace(mark=row[at].mark or "copy")
        rest = Group((*row[:at], *row[at + 1 :])).cards
        for card, chance in found.candidates:
            if left[found.card] < 0 < left[card] and chance >= PLAUSIBLE and is_allowed((*rest, card)):
                left.update({found.card: 1, card: -1})
                row[at] = found._replace(card=card, mark="changed")
                break
    return [Group(tuple(row), group.fault) for row, group in zip(rows, groups, strict=True)]
