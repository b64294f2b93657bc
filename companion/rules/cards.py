"""Cards, and the notation they are read from and written in."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from companion.rules.faults import Fault, Malformed, fault

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("C", "D", "H", "S")
SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
LONGEST_LIST = 2000  # characters: room for every card of three decks


class Card(NamedTuple):
    rank: str
    suit: str

    def __str__(self) -> str:
        return self.rank + self.suit


JOKER = Card("JK", "")

Cards = tuple[Card, ...]
Pack = Mapping[Card, int]
"""How many copies of each card a game is played with."""

# SheetView, outlined and heart-emoji signs become letters; emoji selectors go.
_PLAIN = str.maketrans("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", "\ufe0e\ufe0f\ufeff\u200b")
_TOKEN = re.compile(r"[^\s,;\-‐‑‒–—−]+")
_CARD = re.compile(r"JOKER|JOLLY|JK|🃏|(10|[2-9ATJQK])([CDHS])")


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PLAIN).upper()


def read_cards(text: str) -> Cards:
    """Read cards as people type them: "5h, 6♥ joker"."""
    if len(text) > LONGEST_LIST:
        raise Malformed(fault("too_long", most=LONGEST_LIST))
    cards: list[Card] = []
    unknown: list[Fault] = []
    for token in _TOKEN.findall(text):
        plain = _plain(token)
        if _CARD.sub("", plain):
            unknown.append(fault("no_such_card", token=token[:20]))
        else:
            found = _CARD.findall(plain)
            cards += [Card(rank.replace("T", "10"), suit) if rank else JOKER for rank, suit in found]
    Malformed.if_any(unknown)
    return tuple(cards)


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def read_suit(text: str) -> str:
    """Read a suit from its letter, its sign or its English name."""
    plain = _plain(text.strip())
    for name in ("CLUBS", "DIAMONDS", "HEARTS", "SPADES"):
        if plain in (name[0], name[:-1], name):
            return name[0]
    raise Malformed(fault("no_such_suit", token=text[:20]))


def read_rank(text: str) -> str:
    """Read a rank in any letter case, with T for 10."""
    plain = _plain(text.strip())
    rank = "10" if plain == "T" else plain
    if rank not in RANKS:
        raise Malformed(fault("no_such_rank", token=text[:20]))
    return rank


def beyond_the_pack(cards: Iterable[Card], pack: Pack, field: str = "") -> Iterator[Fault]:
    """A fault for each card that the pack lacks, or holds fewer times."""
    for card, copies in Counter(cards).items():
        if card not in pack:
            yield fault("card_not_in_game", field, card=str(card))
        elif copies > pack[card]:
            yield fault("too_many_copies", field, card=str(card), given=copies, most=pack[card])
