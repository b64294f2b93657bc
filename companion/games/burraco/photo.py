"""A photo of a side's melds, or of the cards left in its hands."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from companion.games.burraco.calculator import side_sums
from companion.games.burraco.piles import Pile, all_cards, counted, make_room, read_piles, write_piles
from companion.games.burraco.words import burraco_meld_name
from companion.matches.scoring import scorer_of
from companion.rules.burraco.deck import card_points, pack
from companion.rules.burraco.facts import MOST_MELDS
from companion.rules.burraco.melds import NoMeld, read_meld
from companion.rules.burraco.photo.melds import melds_in
from companion.rules.burraco.settings import BurracoRules
from companion.rules.cards import Cards, Pack
from companion.rules.faults import Fault, Impossible, fault
from companion.rules.photo import piles as photographed
from companion.rules.photo.found import Group
from companion.web.calculator.entry import Tab, index_of
from companion.web.calculator.photo.game import GamePhoto, PhotoCount, Taken, Verdict
from companion.web.scorepad.sheets import sheet_for
from companion.web.scorepad.sheets.base import Sheet
from companion.words.language import _


class BurracoCount(PhotoCount):
    has_melds = True
    rules: BurracoRules

    @property
    def pack(self) -> Pack:
        return pack(self.rules.decks)

    def open(self) -> None:
        if self._sheet and "whose" not in self.fields:
            self._turn_to_the_likeliest(self._sheet.columns)
        melds = self._own[0]
        self.fields[melds] = write_piles([*self._piles(melds), *self._piles("cards")])
        for name in ("cards", "suit", "fresh", "readings"):
            self.fields.pop(name, None)

    def _turn_to_the_likeliest(self, columns: Sequence[int]) -> None:
        """The first table that is not counted, from the side that closed; and after the tables, a hand."""
        closed = self.fields.get("closed", "")
        in_turn = sorted(columns, key=lambda n: str(n) != closed)

        def lacking(*rows: str) -> list[int]:
            return [n for n in in_turn if not any(self.fields.get(f"sides.{n}.{row}") for row in rows)]

        tables, hands = lacking("melds", "table"), [n for n in lacking("cards", "hand") if str(n) != closed]
        self.fields["whose"] = str(columns.index((tables or hands or in_turn)[0]))
        self.fields["in_hand"] = "1" if hands and not tables else ""

    def read(self, piles: Sequence[photographed.Pile]) -> list[Group]:
        return melds_in(piles, self.rules)

    def tabs(self) -> list[Tab]:
        if not (self.match and self._sheet):
            return []
        names = self.match.sides_at(self.fields.get("hand"))
        return [
            Tab(self._sheet.column_name(names, n), n, None, side == self._own)
            for n, side in zip(self._sheet.columns, self._sides, strict=True)
        ]

    def filled(self) -> dict[str, str]:
        return {name: self.fields.get(name, "") for side in self._sides for name in side}

    def has_counted(self, taken: Taken) -> bool:
        return any(self.fields.get(name) for name in self._filled_by(taken))

    def clear(self, taken: Taken) -> None:
        self.fields |= dict.fromkeys(self._filled_by(taken), "")

    def known_cards(self) -> Cards:
        piles = (pile for name in self.filled() for pile in self._piles(name))
        return all_cards([pile for pile in piles if not pile.auto_suits])

    def verdict(self, cards: Cards, in_hand: bool) -> Verdict:
        if in_hand:
            return Verdict(_("Left in hand"), -card_points(cards))
        try:
            meld = read_meld(cards, self.rules)
        except NoMeld as refusal:
            return Verdict(_("No meld"), fault=refusal.faults[0])
        return Verdict(burraco_meld_name(meld.paid_as or meld.kind), meld.points + meld.bonus)

    def faults(self, taken: Taken) -> list[Fault]:
        is_too_many = len(self._piles(self._own[0])) + len(taken.melds) > MOST_MELDS
        return [fault("too_many_items", "melds", most=MOST_MELDS)] if is_too_many else []

    def total(self, taken: Taken) -> int:
        melds = [counted(Pile(cards), self.rules) for cards in taken.melds]
        return side_sums(melds, Pile(taken.held), self.rules)["total"]

    def add(self, taken: Taken) -> None:
        piles = {name: self._piles(name) for name in self.filled()}
        new = [Pile(cards) for cards in taken.melds]
        # If no suit can give way, the keys name the card that is there too often.
        with suppress(Impossible):
            make_room(
                (*all_cards(new), *taken.held), [pile for each in piles.values() for pile in each], self.rules
            )
        melds, hand = self._own
        piles[melds] += new
        held = next(iter(piles[hand]), Pile())
        piles[hand] = [Pile((*held.cards, *taken.held), auto_suits=held.auto_suits)]
        self.fields |= {name: write_piles(each) for name, each in piles.items()}

    @cached_property
    def _sheet(self) -> Sheet | None:
        return sheet_for(scorer_of(self.match), {"solo": self.fields.get("solo", "")}) if self.match else None

    @property
    def _sides(self) -> list[tuple[str, str]]:
        """Each side's fields: for its melds, and for its cards in hand."""
        if not self._sheet:
            return [("melds", "hand")]
        return [(f"sides.{n}.melds", f"sides.{n}.cards") for n in self._sheet.columns]

    @property
    def _own(self) -> tuple[str, str]:
        return self._sides[index_of(self.fields.get("whose", ""), range(len(self._sides)))]

    def _filled_by(self, taken: Taken) -> list[str]:
        return [name for name, cards in zip(self._own, taken, strict=True) if cards]

    def _piles(self, name: str) -> list[Pile]:
        piles = read_piles(self.fields.get(name, ""))
        # As on the keys: a stored hand doesn't say which suits were automatic.
        is_stored = self.match and self.fields.get("hand")
        return [replace(pile, auto_suits=True) for pile in piles] if is_stored else piles


PART = GamePhoto(BurracoCount)
