"""A photo of one player's hand or meld."""

from collections.abc import Sequence
from typing import Any

from companion.games.pinochle.calculator import bidders_place
from companion.games.pinochle.card_fields import read_player_meld, write_player_meld
from companion.rules.cards import SUITS, Cards, Pack, read_cards, write_cards
from companion.rules.faults import Fault, fault
from companion.rules.photo.found import Group, held_cards
from companion.rules.photo.piles import Pile
from companion.rules.pinochle.advice import best_trump
from companion.rules.pinochle.counting import holding_faults
from companion.rules.pinochle.melds import NO_TRUMP, best_melds, meld_points
from companion.rules.pinochle.settings import PinochleRules
from companion.web.calculator.entry import Tab, index_of
from companion.web.calculator.photo.game import GamePhoto, PhotoCount, Taken
from companion.words.names import seat_name


class PinochleCount(PhotoCount):
    template = "pinochle/_photo.html"
    choices = ("whose", "trump")
    rules: PinochleRules

    @property
    def pack(self) -> Pack:
        return self.rules.deck.pack

    def open(self) -> None:
        """The first player who has no meld yet, from the bidder on."""
        if self.match and "whose" not in self.fields:
            bidder = "meld.{}.{}".format(*bidders_place(self.match.table))
            first = min(self._names, key=lambda name: (bool(self.fields.get(name)), name != bidder))
            self.fields["whose"] = str(self._names.index(first))

    def read(self, piles: Sequence[Pile]) -> list[Group]:
        return held_cards(piles, self.pack)

    def tabs(self) -> list[Tab]:
        if not self.match:
            return []
        sides, table = self.match.sides_at(self.fields.get("hand")), self.match.table
        return [
            Tab(seat_name(sides, table.seat(*place)), place[0], None, name == self._own)
            for place, name in zip(self._places, self._names, strict=True)
        ]

    def filled(self) -> dict[str, str]:
        return {"trump": self._chosen_trump}

    def has_counted(self, taken: Taken) -> bool:
        return bool(self._given(self._own))

    def clear(self, taken: Taken) -> None:
        self.fields |= {self._own: "", "calls": ""}

    def known_cards(self) -> Cards:
        return tuple(card for name in self._names for card in self._cards(name))

    def faults(self, taken: Taken) -> list[Fault]:
        given, cards = self._given(self._own), self._with_own(taken)
        most = self.rules.deck.melding_cards if self.match else self.rules.deck.bidder_cards
        if given and not isinstance(given, str):
            return [fault("melded_without_cards")]
        if len(cards) > most:
            return [fault("too_many_cards", given=len(cards), most=most)]
        return [] if self._trump(cards) else [fault("trump_missing")]

    def total(self, taken: Taken) -> int | None:
        cards = self._with_own(taken)
        trump = self._trump(cards)
        return meld_points(best_melds(cards, trump, self.rules)) if trump and self._is_a_hand(cards) else None

    def details(self, taken: Taken) -> dict[str, Any]:
        cards = self._with_own(taken)
        if not self._is_a_hand(cards):
            return {}
        melds = {suit: best_melds(cards, suit, self.rules) for suit in self._trumps}
        by_trump = {suit: meld_points(each) for suit, each in melds.items()}
        trump = self._trump(cards)
        return {"by_trump": by_trump, "trump": trump, "melds": melds.get(trump, ()), "no_trump": NO_TRUMP}

    def add(self, taken: Taken) -> None:
        cards = write_cards(self._with_own(taken))
        self.fields[self._own] = write_player_meld(cards) if self.match else cards
        self.fields.pop("keys", None)

    @property
    def _places(self) -> list[tuple[int, int]]:
        table = self.rules.deck.table
        return [(side, player) for side in range(table.sides) for player in range(table.side_size)]

    @property
    def _names(self) -> list[str]:
        """Each player's field."""
        return [f"meld.{side}.{player}" for side, player in self._places] if self.match else ["cards"]

    @property
    def _own(self) -> str:
        return self._names[index_of(self.fields.get("whose", ""), range(len(self._names)))]

    @property
    def _trumps(self) -> tuple[str, ...]:
        return SUITS if self.match else (*SUITS, NO_TRUMP)

    @property
    def _chosen_trump(self) -> str:
        return self.fields["trump"] if self.fields.get("trump") in self._trumps else ""

    def _trump(self, cards: Cards) -> str:
        """A hand in play has the trump that was named. Any other is shown at its best."""
        return self._chosen_trump or ("" if self.match else best_trump(cards, self.rules))

    def _given(self, name: str) -> int | str | list[str]:
        text = self.fields.get(name, "")
        return read_player_meld(text) if self.match else self.fields.get("calls", "").split() or text

    def _cards(self, name: str) -> Cards:
        given = self._given(name)
        return read_cards(given) if isinstance(given, str) else ()

    def _with_own(self, taken: Taken) -> Cards:
        return (*self._cards(self._own), *taken.held)

    def _is_a_hand(self, cards: Cards) -> bool:
        return not any(holding_faults(cards, self.rules))


PART = GamePhoto(PinochleCount)
