"""Compares what was read with a folder's labels."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NotRequired, TypedDict

from companion.rules.burraco.melds import find_meld
from companion.rules.burraco.photo.melds import melds_in
from companion.rules.burraco.settings import BurracoRules
from companion.rules.cards import Cards, read_cards, write_cards
from companion.rules.photo.piles import Pile


class Label(TypedDict):
    """A line of labels.jsonl."""

    file: str
    cards: str
    groups: NotRequired[list[str]]
    partial: NotRequired[str]
    """Half hidden: neither missed nor invented."""
    game: NotRequired[str]
    """With "burraco", every group is a meld, and the score is compared too."""


@dataclass
class Marks:
    counts: Counter[str] = field(default_factory=Counter)

    def add(self, label: Label, piles: list[Pile]) -> list[str]:
        """Counts one photo, and says what is wrong with its reading."""
        seen = [tuple(each.card for each in pile.cards) for pile in piles]
        true, partial = Counter(read_cards(label["cards"])), read_cards(label.get("partial", ""))
        found = Counter(card for cards in seen for card in cards)
        missed, invented = true - found, found - true - Counter(partial)
        groups = [read_cards(group) for group in label.get("groups", [])]
        wrong_piles = _bags(groups, partial) - _bags(seen, partial)
        doubtful = sum(each.doubtful for pile in piles for each in pile.cards)
        self.counts.update(
            photos=1,
            exact=not (missed or invented),
            cards=true.total(),
            found=(true - missed).total(),
            invented=invented.total(),
            doubtful=doubtful,
            piles=len(groups),
            right_piles=len(groups) - wrong_piles.total(),
        )
        faults = [("missed", missed.elements()), ("invented", invented.elements())]
        faults += [("wrong pile", iter(cards)) for cards in wrong_piles]
        notes = [f"{kind} {text}" for kind, cards in faults if (text := write_cards(cards))]
        if label.get("game") == "burraco":
            notes += self._add_table(groups, piles)
        return notes

    def _add_table(self, melds: list[Cards], piles: list[Pile]) -> list[str]:
        """As the review first shows it, with what the rules make of the piles."""
        shown = melds_in(piles, BurracoRules())
        is_refused, is_marked = any(each.fault for each in shown), any(each.is_marked for each in shown)
        is_right = not is_refused and sum(_score(each.cards) for each in shown) == sum(map(_score, melds))
        is_silent = not (is_right or is_refused or is_marked)
        self.counts.update(tables=1, right_scores=is_right, silent=is_silent, marked_tables=is_marked)
        return [] if is_right else ["a wrong score, with nothing marked" if is_silent else "a wrong score"]

    def lines(self) -> Iterator[str]:
        for title, part, whole in (
            ("Cards found", "found", "cards"),
            ("Invented or counted twice", "invented", "cards"),
            ("Marked as doubtful", "doubtful", "cards"),
            ("Photos with exactly the right cards", "exact", "photos"),
            ("Piles exactly right", "right_piles", "piles"),
            ("The right score with no correction", "right_scores", "tables"),
            ("A wrong score with nothing marked", "silent", "tables"),
            ("Tables with a marked card", "marked_tables", "tables"),
        ):
            if total := self.counts[whole]:
                yield f"{title}: {self.counts[part]} of {total}, {self.counts[part] / total:.1%}"


def _bags(piles: Iterable[Cards], ignored: Cards) -> Counter[Cards]:
    return Counter(tuple(sorted(card for card in cards if card not in ignored)) for cards in piles)


def _score(cards: Cards) -> int:
    meld = find_meld(cards, BurracoRules())
    return meld.points + meld.bonus if meld else 0
