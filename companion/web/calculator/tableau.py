"""One side's Burraco cards, and what each key of the picker does to them."""

from collections import Counter
from dataclasses import dataclass, field

from werkzeug.datastructures import MultiDict

from companion.rules.burraco.building import build_set, spare_two, stretched
from companion.rules.burraco.deck import pack_cards
from companion.rules.burraco.facts import MOST_MELDS, is_lower
from companion.rules.burraco.melds import Meld, find_meld
from companion.rules.burraco.places import may_be_wild
from companion.rules.burraco.settings import GRADES, BurracoRules
from companion.rules.cards import JOKER, SUITS, Card, Cards, read_cards, read_rank
from companion.rules.faults import Impossible, Malformed, fault
from companion.web.calculator.piles import Pile, all_cards, make_room, read_piles, write_piles
from companion.web.calculator.taps import Fields, Marks, no_such_key, one_card, without

COUNTS = ("2", "3", "4", "5", "6", "7", "8")


@dataclass
class Tableau:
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

    def resume(self, fields: "MultiDict[str, str]") -> None:
        """Go on from where the picker was."""
        self.meld = next(iter(read_piles(fields.get("cards", ""))), Pile())
        self.in_hand, self.fresh = "in_hand" in fields, "fresh" in fields
        self.suit = fields["suit"] if fields.get("suit") in SUITS else ""
        if len(all_cards(self.piles)) > (most := pack_cards(self.rules.decks + 1)):
            raise Malformed(fault("too_many_items", "cards", most=most))

    @property
    def progress(self) -> Fields:
        flags = [(name, "1") for name in ("in_hand", "fresh") if getattr(self, name)]
        return [("cards", write_piles([self.meld])), ("suit", self.suit), *flags]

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
            return pile.guessed
        meld = self._read(pile.cards)
        may_be_run = meld.kind == "run" if meld else pile is self.meld and bool(self.suit)
        return pile.is_set_by_rank and not may_be_run

    @property
    def marks(self) -> Marks:
        held = (card.rank for card in self.pile.cards if self.suit in ("", card.suit) or card == JOKER)
        return {f"suit:{self.suit}": 1, **Counter(f"rank:{rank}" for rank in held)}

    def tap(self, verb: str, argument: str) -> None:
        fresh, self.fresh = self.fresh, False
        match verb:
            case "suit" if argument in SUITS:
                self._suit(argument)
            case "suit":
                self.suit = ""
                if not self.in_hand and self._read(self.meld.cards):
                    self.lay()
            case "rank" if argument == JOKER.rank:
                self._put((*self.pile.cards, JOKER))
            case "rank":
                self._rank(read_rank(argument), fresh)
            case "two":
                self._put(
                    (*self.pile.cards, spare_two(self.pile.cards, self.rules, all_cards(self.others))), True
                )
            case "count" if argument in COUNTS:
                self._count(int(argument))
            case "out":
                self._take_out(one_card(argument))
            case "back":
                self._back()
            case "grade":
                self._grade(argument)
            case "next" | "table" | "hand":
                self.lay()
                self.in_hand, self.suit = verb == "hand", ""
            case "open" | "drop":
                self._lift(read_cards(argument), keep=verb == "open")
            case "clear" if self.pile.cards:
                self.pile.cards, self.pile.grade, self.suit = (), None, ""
            case "clear":
                self.clear()
            case _:
                no_such_key(verb)

    def clear(self) -> None:
        self.melds.clear()
        self.meld, self.hand.cards, self.in_hand, self.suit = Pile(), (), False, ""

    def lay(self) -> None:
        """Put the meld being picked with the others, even unfinished: the taps that follow are not for it."""
        if self.meld.cards:
            if len(self.melds) >= MOST_MELDS:
                raise Impossible(fault("too_many_items", "melds", most=MOST_MELDS))
            self.melds.append(self.meld)
            self.meld = Pile()

    def _read(self, cards: Cards) -> Meld | None:
        return find_meld(cards, self.rules)

    def _put(self, cards: Cards, guessed: bool = False) -> None:
        make_room(cards, self.others, self.rules)
        pile = self.pile
        pile.cards, pile.grade, pile.guessed = cards, None, guessed or (pile.guessed and bool(pile.cards))

    def _suit(self, suit: str) -> None:
        self.suit, self.fresh = suit, True
        cards = self.meld.cards
        # People say "five of hearts", and some touch it in that order.
        if not self.in_hand and self.meld.guessed and len(cards) == 1 and not may_be_wild(cards[0]):
            self._put((Card(cards[0].rank, suit),))
            self.meld.guessed = self.fresh = False

    def _rank(self, rank: str, fresh: bool) -> None:
        if self.suit and not fresh and not self.in_hand:
            self._run_to(Card(rank, self.suit))
            return
        card = Card(rank, self.suit) if self.suit else self._any_suit(rank)
        if not self.in_hand and self._starts_another(card):
            self.lay()
        cards = self.pile.cards
        # A wild 2 that came before its run must not turn out to be that run's own 2.
        if self.suit and not self.in_hand and self.meld.guessed and cards == (Card("2", self.suit),):
            cards = (spare_two((card,), self.rules, all_cards(self.others)),)
        self._put((*cards, card), guessed=not self.suit)

    def _starts_another(self, card: Card) -> bool:
        """A finished meld is laid down by a card that could never join it."""
        meld = self._read(self.meld.cards)
        if meld is None or may_be_wild(card):
            return False
        first = meld.naturals[0]
        return self.suit != first.suit if meld.kind == "run" else card.rank != first.rank

    def _run_to(self, card: Card) -> None:
        cards = self.meld.cards
        run = stretched(cards, card)
        before, now = self._read(cards[:-1]), self._read(cards)
        joined = now and now.kind == "run" and now.naturals[0].suit == card.suit
        # The card picked last may turn out to have begun the next run.
        if before and cards[-1].suit == card.suit and not joined and not self._read(run):
            self.melds.append(Pile(cards[:-1], guessed=self.meld.guessed))
            self.meld = Pile(cards[-1:])
            run = stretched(self.meld.cards, card)
        self._put(run)

    def _count(self, count: int) -> None:
        cards = self.pile.cards
        ranked = [card for card in cards if card != JOKER]
        if not ranked:
            raise Impossible(fault("rank_first"))
        naturals = [card for card in ranked if self.in_hand or not may_be_wild(card)]
        rank = (naturals or ranked)[-1].rank
        rest = tuple(card for card in cards if card.rank != rank)
        self._put(
            (*rest, *build_set(rank, count, self.rules, (*all_cards(self.others), *rest))), guessed=True
        )
        self.suit = ""

    def _any_suit(self, rank: str) -> Card:
        return build_set(rank, 1, self.rules, all_cards(self.piles))[0]

    def _take_out(self, card: Card) -> None:
        self.pile.cards, self.pile.grade = without(self.pile.cards, card), None

    def _back(self) -> None:
        if self.pile.cards:
            self._take_out(self.pile.cards[-1])
        elif self.melds and not self.in_hand:
            self._lift(self.melds[-1].cards, keep=True)

    def _grade(self, chosen: str) -> None:
        meld = self._read(self.meld.cards)
        best = meld.burraco if meld else None
        self.meld.grade = next((g for g in GRADES if g == chosen and best and is_lower(g, best)), None)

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
        meld = self._read(cards)
        self.suit = meld.naturals[0].suit if meld and meld.kind == "run" else ""
