"""What each button of a photo's review does."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Self

from companion.rules.cards import JOKER, SUITS, Card, read_rank
from companion.rules.faults import Impossible, fault
from companion.web.calculator.photo.game import Taken
from companion.web.calculator.photo.rows import MOST_CARDS, Row, Shown, read_rows, write_rows
from companion.web.calculator.taps import Fields, Marks

STEPS = ("changing", "adding", "moving")


@dataclass
class Review:
    has_melds: bool
    rows: list[Row] = field(default_factory=list)
    step: str = ""
    """What is being done to the chosen card, or beside it."""
    number: str = ""
    """The chosen card's. While adding with none, the next card begins a row."""
    suit: str = SUITS[0]
    """Of the next card to be added."""
    in_hand: bool = False
    """Where the latest photo's cards are, and the next one's will be."""
    replaces: bool = False

    @classmethod
    def take_from(cls, fields: dict[str, str], has_melds: bool) -> Self:
        """Leaves in `fields` those of the card keys."""
        rows, step, number, suit, in_hand, replaces = (
            fields.pop(name, "") for name in ("found", "step", "chosen", "next_suit", "held", "replaces")
        )
        review = cls(has_melds, read_rows(rows), number=number, replaces=bool(replaces))
        review.in_hand = has_melds and bool(in_hand)
        review.step = step if step == "adding" or (step in STEPS and review.chosen) else ""
        review.suit = suit if suit in SUITS else review.suit
        return review

    @property
    def state(self) -> Fields:
        flags = [
            (name, "1") for name, is_set in (("held", self.in_hand), ("replaces", self.replaces)) if is_set
        ]
        progress = (
            [("step", self.step), ("chosen", self.number), ("next_suit", self.suit)] if self.step else []
        )
        return [("found", write_rows(self.rows)), *progress, *flags]

    @property
    def cards(self) -> list[Shown]:
        return [each for row in self.rows for each in row.shown]

    @property
    def chosen(self) -> Shown | None:
        return next((each for each in self.cards if str(each.number) == self.number), None)

    @property
    def taken(self) -> Taken:
        melds = [row for row in self.rows if self.has_melds and not row.in_hand]
        held = tuple(card for row in self.rows if row not in melds for card in row.counted)
        return Taken([row.counted for row in melds if row.counted], held)

    @property
    def repeated(self) -> list[Row]:
        """Piles of the latest photo that an earlier one has too, card for card. A lone card is no sign."""
        photo = self._latest_photo
        latest = [row for row in self.rows if row.cards[0].photo == photo]
        earlier = [Counter(row.counted) for row in self.rows if row.cards[0].photo not in ("", photo)]
        return [row for row in latest if len(row.counted) > 1 and Counter(row.counted) in earlier]

    @property
    def marks(self) -> Marks:
        chosen = self.chosen if self.step == "changing" else None
        return {f"suit:{self.suit}": 1} | ({f"rank:{chosen.card.rank}": 1} if chosen else {})

    @property
    def is_chosen_in_hand(self) -> bool:
        row = self._row_with(self.number)
        return bool(row and row.in_hand)

    def tap(self, verb: str, argument: str) -> None:
        """A tap that no longer applies does nothing: it may be for a screen that was about to go."""
        row = self._row_with(argument)
        match verb:
            case "first":
                self.rows = []
                self._add_photo(read_rows(argument), in_place_of="")
            case "photo" | "retake":
                self._add_photo(
                    read_rows(argument), in_place_of=self._latest_photo if verb == "retake" else ""
                )
            case "held" if self.has_melds:
                self.in_hand = bool(argument)
                for each in self.rows:
                    if self._latest_photo in {card.photo for card in each.cards}:
                        each.in_hand = self.in_hand
            case "replaces":
                self.replaces = bool(argument)
            case "change" | "add":
                self._choose(argument, "changing" if verb == "change" else "adding")
            case "hand" if row and self.has_melds:
                row.in_hand = True
                self._choose("", "")
            case "drop" if row:
                self.rows.remove(row)
            case "once":
                repeated = self.repeated
                self.rows = [row for row in self.rows if row not in repeated]
            case "suit" if argument in SUITS and self.step == "adding":
                self.suit = argument
            case "rank" if self.step == "adding":
                self._add_card(self._card(argument))
            case "close":
                self._choose("", "")
            case _ if chosen := self.chosen:
                self._edit(chosen, verb, argument)
        self.rows = [row for row in self.rows if row.cards]
        if self.step != "adding" and not self.chosen:
            self._choose("", "")

    def _edit(self, chosen: Shown, verb: str, argument: str) -> None:
        row, other = self._row_with(self.number), self._row_with(argument)
        assert row
        at = [each.number for each in row.cards].index(chosen.number)
        match verb:
            case "suit" if argument in SUITS:
                self.suit = argument
                row.cards[at] = chosen.settled(self._card(chosen.card.rank))
                return
            case "rank":
                row.cards[at] = chosen.settled(self._card(argument))
                return
            case "moving":
                self.step = "moving"
                return
            case "keep":
                row.cards[at] = chosen.settled(chosen.card)
            case "remove":
                del row.cards[at]
            case "split" if self.has_melds:
                # The first card has nothing before it to part from.
                self.rows.insert(self.rows.index(row) + 1, Row(row.cards[at or 1 :], row.in_hand))
                del row.cards[at or 1 :]
            case "move" if other:
                del row.cards[at]
                other.cards.append(chosen.settled(chosen.card))
            case "join" if other and other is not row:
                other.cards += row.shown
                row.cards = []
        self._choose("", "")

    @property
    def _latest_photo(self) -> str:
        return max(((each.number, each.photo) for each in self.cards if each.photo), default=(0, ""))[1]

    def _row_with(self, number: str) -> Row | None:
        return next((row for row in self.rows for each in row.cards if str(each.number) == number), None)

    def _card(self, rank: str) -> Card:
        return JOKER if rank == JOKER.rank else Card(read_rank(rank), self.suit)

    def _choose(self, number: str, step: str) -> None:
        self.number = number
        chosen = self.chosen
        self.step = step if chosen or step == "adding" else ""
        self.suit = (chosen and chosen.card.suit) or self.suit

    def _numbered(self, cards: list[Shown]) -> list[Shown]:
        numbers = [each.number for row in self.rows for each in row.cards]
        if len(numbers) + len(cards) > MOST_CARDS:
            raise Impossible(fault("too_many_cards_in_review", most=MOST_CARDS))
        return [replace(each, number=n) for n, each in enumerate(cards, max(numbers, default=0) + 1)]

    def _add_card(self, card: Card) -> None:
        (added,) = self._numbered([Shown(0, card, card)])
        if row := self._row_with(self.number):
            row.cards.append(added)
        else:
            self.rows.append(Row([added]))
        self.number = str(added.number)

    def _add_photo(self, rows: list[Row], in_place_of: str) -> None:
        if in_place_of:
            self.rows = [row for row in self.rows if in_place_of not in {each.photo for each in row.cards}]
        numbered = iter(self._numbered([each for row in rows for each in row.cards]))
        self.rows[:0] = [Row([next(numbered) for _ in row.cards], self.in_hand) for row in rows]
        self._choose("", "")
