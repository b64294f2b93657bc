"""One side's Burraco cards, and what each button of the picker does to them."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field, replace

from werkzeug.datastructures import MultiDict

from companion.games.burraco.piles import (
    Pile,
    Reading,
    all_cards,
    make_room,
    read_piles,
    read_readings,
    run_to,
    with_card,
    write_piles,
    write_readings,
)
from companion.rules.burraco.building import build_set, spare_two
from companion.rules.burraco.deck import pack_cards
from companion.rules.burraco.facts import MOST_MELDS, is_lower
from companion.rules.burraco.melds import Meld, find_meld
from companion.rules.burraco.places import may_be_wild
from companion.rules.burraco.settings import GRADES, BurracoRules
from companion.rules.cards import JOKER, SUITS, Card, Cards, read_cards, read_rank
from companion.rules.faults import Impossible, Malformed, fault
from companion.web.calculator.taps import Fields, Marks, no_such_button, one_card, without

COUNTS = ("2", "3", "4", "5", "6", "7", "8")


@dataclass
class SideCards:
    rules: BurracoRules
    melds: list[Pile] = field(default_factory=list)
    hand: Pile = field(default_factory=Pile)
    elsewhere: list[Pile] = field(default_factory=list)
    """The other sides' cards."""
    meld: Pile = field(default_factory=Pile)
    """The one being picked."""
    in_hand: bool = False
    suit: str = ""
    """With none, ranks are picked in any suit, as for a set."""
    fresh: bool = False
    """The suit was touched just now, so the next rank is one card and not the end of a run."""
    readings: list[Reading] = field(default_factory=list)
    """While the last touches can be read in several ways: the one that is on the table, and the others."""

    def resume(self, fields: "MultiDict[str, str]") -> None:
        """Go on from where the picker was."""
        self.meld = next(iter(read_piles(fields.get("cards", ""))), Pile())
        self.in_hand, self.fresh = "in_hand" in fields, "fresh" in fields
        self.suit = fields["suit"] if fields.get("suit") in SUITS else ""
        readings = read_readings(fields.get("readings", ""))
        if readings and readings[0] == [*self.melds, self.meld][-len(readings[0]) :]:
            self.readings = readings
        if len(all_cards(self.piles)) > (most := pack_cards(self.rules.decks + 1)):
            raise Malformed(fault("too_many_items", "cards", most=most))

    @property
    def progress(self) -> Fields:
        flags = [(name, "1") for name in ("in_hand", "fresh") if getattr(self, name)]
        readings = write_readings(self.readings)
        return [("cards", write_piles([self.meld])), ("suit", self.suit), ("readings", readings), *flags]

    @property
    def choices(self) -> list[Reading]:
        """The readings to choose between: the one that counts, and the others that are whole melds."""
        others = [reading for reading in self.readings[1:] if self._read(reading[-1].cards)]
        return [self.readings[0], *others] if others else []

    @property
    def pile(self) -> Pile:
        return self.hand if self.in_hand else self.meld

    @property
    def piles(self) -> list[Pile]:
        return [*self.elsewhere, *self.melds, self.meld, self.hand]

    @property
    def others(self) -> list[Pile]:
        return [pile for pile in self.piles if pile is not self.pile]

    def is_by_rank(self, pile: Pile) -> bool:
        """Its suits were picked for the player, so they are neither shown nor advised on."""
        if pile is self.hand:
            return pile.auto_suits
        meld = self._read(pile.cards)
        may_be_run = meld.kind == "run" if meld else pile is self.meld and bool(self.suit)
        return pile.is_set_by_rank and not may_be_run

    @property
    def marks(self) -> Marks:
        held = (card.rank for card in self.pile.cards if self.suit in ("", card.suit) or card == JOKER)
        return {f"suit:{self.suit}": 1, **Counter(f"rank:{rank}" for rank in held)}

    def tap(self, verb: str, argument: str) -> None:
        match verb:
            case "rank" if argument == JOKER.rank:
                self._add(JOKER)
            case "rank" if self.suit:
                self._add_of_suit(Card(read_rank(argument), self.suit))
            case "rank":
                self._add(build_set(argument, 1, self.rules, all_cards(self.piles))[0], auto_suits=True)
            case "two":
                self._add(spare_two(self.suit, self.rules, all_cards(self.piles)), auto_suits=True)
            case "read":
                self._choose(argument)
            case _:
                self._edit(verb, argument)
                self.readings = []
        self.fresh = verb == "suit" and self.fresh

    def _edit(self, verb: str, argument: str) -> None:
        """The buttons that settle for the reading on the table."""
        match verb:
            case "suit" if argument in SUITS:
                self._suit(argument)
            case "suit":
                self.suit, self.fresh = "", False
                if not self.in_hand and self._read(self.meld.cards):
                    self.lay()
            case "count" if argument in COUNTS and self.in_hand:
                self._count_in_hand(int(argument))
            case "count" if argument in COUNTS:
                self._count(int(argument))
            case "out":
                self._take_out(one_card(argument))
            case "back":
                self._back()
            case "grade":
                grade = next((grade for grade in GRADES if grade == argument), None)
                self.meld = self._graded(replace(self.meld, grade=grade))
            case "next" | "table" | "hand":
                self.lay()
                self.in_hand, self.suit = verb == "hand", ""
            case "open" | "drop":
                self._lift(read_cards(argument), keep=verb == "open")
            case "clear" if self.pile.cards:
                self._keep(())
                self.suit = ""
            case "clear":
                self.clear()
            case _:
                no_such_button(verb)

    def clear(self) -> None:
        self.melds.clear()
        self.meld, self.hand, self.in_hand, self.suit = Pile(), Pile(), False, ""
        self.readings = []

    def lay(self) -> None:
        """Put the meld being picked with the others, even unfinished: the taps that follow are not for it."""
        if self.meld.cards:
            if len(self.melds) >= MOST_MELDS:
                raise Impossible(fault("too_many_items", "melds", most=MOST_MELDS))
            self.melds.append(self._graded(self.meld))
            self.meld, self.readings = Pile(), []

    def _read(self, cards: Cards) -> Meld | None:
        return find_meld(cards, self.rules)

    def _put(self, cards: Cards, auto_suits: bool = False) -> None:
        make_room(cards, self.others, self.rules)
        pile = self.pile
        pile.cards, pile.auto_suits = cards, auto_suits or (pile.auto_suits and bool(pile.cards))

    def _suit(self, suit: str) -> None:
        self.suit, self.fresh = suit, True
        if self.in_hand or not self.meld.auto_suits or len(self.meld.cards) != 1:
            return
        (card,) = self.meld.cards
        if card == Card("2", suit):
            # A wild 2 that came before its run must not turn out to be that run's own 2.
            self._put((spare_two(suit, self.rules, all_cards(self.others)),))
        elif not may_be_wild(card):
            # People say "five of hearts", and some touch it in that order.
            self._put((Card(card.rank, suit),))
            self.meld.auto_suits = self.fresh = False

    def _add_of_suit(self, card: Card) -> None:
        if self.fresh or self.in_hand:
            self._add(card)
        else:
            self._adopt(run_to(self.readings or [[self.meld]], card))

    def _add(self, card: Card, auto_suits: bool = False) -> None:
        """One card, with none between. After a finished meld it may be the first of the next."""
        if self.in_hand:
            self._put((*self.hand.cards, card), auto_suits)
            return
        meld = self._read(self.meld.cards)
        joined = with_card(self.readings or [[self.meld]], card, auto_suits)
        apart = [self.meld, Pile((card,), auto_suits=auto_suits)]
        if meld and not self._may_join(meld, card, auto_suits):
            self._adopt([apart])
        else:
            self._adopt([*joined, apart] if meld and self.fresh else joined)

    def _may_join(self, meld: Meld, card: Card, auto_suits: bool) -> bool:
        first = meld.naturals[0]
        same_run = meld.kind == "run" and self.suit == first.suit
        if card == JOKER or (auto_suits and may_be_wild(card)):
            return same_run or not self.fresh
        if may_be_wild(card):
            return True
        return same_run and card not in meld.cards if meld.kind == "run" else card.rank == first.rank

    def _adopt(self, readings: list[Reading]) -> None:
        """Put the first of these on the table. One that the decks can't supply gives way to a whole meld."""
        possible = [reading for reading in readings if self._is_possible(reading)]
        if readings[0] not in possible and not (possible and self._read(possible[0][-1].cards)):
            possible = readings
        *laid, meld = possible[0]
        settled = self._settled()
        if len(settled) + len(laid) > MOST_MELDS:
            raise Impossible(fault("too_many_items", "melds", most=MOST_MELDS))
        make_room(meld.cards, [*self.elsewhere, *settled, *laid, self.hand], self.rules)
        self.melds[:], self.meld = [*settled, *map(self._graded, laid)], meld
        self.readings = [[*self.melds[len(settled) :], meld], *possible[1:]] if possible[1:] else []

    def _settled(self) -> list[Pile]:
        """The melds that are the same in every reading."""
        unsettled = len(self.readings[0]) - 1 if self.readings else 0
        return self.melds[: len(self.melds) - unsettled]

    def _is_possible(self, reading: Reading) -> bool:
        others = deepcopy([*self.elsewhere, *self._settled(), *reading[:-1], self.hand])
        try:
            make_room(reading[-1].cards, others, self.rules)
        except Impossible:
            return False
        return True

    def _choose(self, piles: str) -> None:
        """A reading is known by its cards, since the choices may have changed while the tap travelled."""
        if chosen := [reading for reading in self.readings if write_piles(reading) == piles]:
            self._adopt(chosen[:1])

    def _count(self, count: int) -> None:
        """So many of the set's rank, wilds aside."""
        for *laid, pile in self.readings or [[self.meld]]:
            ranked = [card for card in pile.cards if card != JOKER]
            ranks = {card.rank for card in ranked if not may_be_wild(card)} or {c.rank for c in ranked}
            if len(ranks) == 1:
                (rank,) = ranks
                wilds = tuple(card for card in pile.cards if card.rank != rank)
                used = all_cards([*self.elsewhere, *self._settled(), *laid, self.hand])
                cards = (*wilds, *build_set(rank, count, self.rules, (*used, *wilds)))
                self._adopt([[*laid, Pile(cards, pile.grade, auto_suits=True)]])
                self.suit = ""
                return
        raise Impossible(fault("count_needs_set" if ranks else "rank_first"))

    def _count_in_hand(self, count: int) -> None:
        """So many of the card touched last, a joker too. Those of its rank from earlier stay."""
        kept = list(self.hand.cards)
        if not kept:
            raise Impossible(fault("rank_first"))
        last = kept[-1]
        while kept and kept[-1].rank == last.rank:
            kept.pop()
        if last == JOKER:
            self._put((*kept, *[JOKER] * count))
        else:
            used = (*all_cards(self.others), *kept)
            self._put((*kept, *build_set(last.rank, count, self.rules, used)), auto_suits=True)
        self.suit = ""

    def _take_out(self, card: Card) -> None:
        self._keep(without(self.pile.cards, card))

    def _keep(self, cards: Cards) -> None:
        self.pile.cards = cards
        if not cards:
            self.pile.grade = None

    def _back(self) -> None:
        if self.pile.cards:
            self._take_out(self.pile.cards[-1])
        elif self.melds and not self.in_hand:
            self._lift(self.melds[-1].cards, keep=True)

    def _graded(self, pile: Pile) -> Pile:
        """With its grade only if that is still lower than its best reading's."""
        meld = self._read(pile.cards)
        is_lowered = meld and meld.burraco and pile.grade and is_lower(pile.grade, meld.burraco)
        return pile if is_lowered else replace(pile, grade=None)

    def _lift(self, cards: Cards, keep: bool) -> None:
        """A meld is known by its cards, since its place may have moved while the tap travelled."""
        at = next((at for at, pile in reversed([*enumerate(self.melds)]) if pile.cards == cards), None)
        if at is None:
            return
        if not keep:
            del self.melds[at]
            return
        self.lay()
        self.meld, self.in_hand = self.melds.pop(at), False
        self.suit = self._run_suit(self.meld)

    def _run_suit(self, pile: Pile) -> str:
        """The suit of a run, finished or not."""
        suits = {card.suit for card in pile.cards if not may_be_wild(card)}
        if meld := self._read(pile.cards):
            return meld.naturals[0].suit if meld.kind == "run" else ""
        return suits.pop() if len(suits) == 1 and not pile.is_set_by_rank else ""
