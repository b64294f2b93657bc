"""Hands that a player means to enter: their facts, and what must be touched for them."""

from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal, NamedTuple

from companion.rules.reading import Json

RUN_RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q"]
PINOCHLE_DECK = [rank + suit for rank in ("A", "10", "K", "Q", "J", "9") for suit in "CDHS"]


class Entry(NamedTuple):
    """One field of a sheet. The value of `cards` is a list of piles, each a list of card keys."""

    control: Literal["box", "counter", "cycle", "choice", "cards"]
    name: str
    value: Any
    side: int | None = None


@dataclass
class Hand:
    facts: Json
    entries: list[Entry]
    columns: list[int]
    lead: Entry | None = None
    """Who closed or bid, which the key that opens the sheet may say."""
    solo: int | None = None
    last_entries: list[Entry] = field(default_factory=list)
    """The tricks, before which the hand can be saved once already."""


def burraco_hand(random: Random, sides: int, way: str) -> Hand:
    solo = random.randrange(3) if sides == 3 and random.random() < 0.8 else None
    columns = list(range(sides)) if solo is None else [solo, min({0, 1, 2} - {solo})]
    if way == "scores":
        return _written_hand(random, sides, columns, solo)
    closer, suits = random.choice(columns), random.sample("CDHS", 3)
    by_cards = random.sample(columns, random.randint(1, 2)) if way == "cards" else []
    hand = Hand({"solo": solo, "sides": []}, [], columns, Entry("choice", "closed", closer, closer), solo)
    for column in columns:
        at, closed = f"sides.{column}.", column == closer
        if column in by_cards:
            melds, piles = _melds(random, suits.pop(), "KA"[by_cards.index(column)], closed)
            side: Json = {"melds": melds}
            hand.entries.append(Entry("cards", at + "melds", piles, column))
        else:
            side = {"clean": random.randint(0, 1), "dirty": random.randint(int(closed), 2)}
            hand.entries += [Entry("counter", at + kind, n, column) for kind, n in side.items() if n]
            side["table"] = random.randrange(105, 250, 5)
            hand.entries.append(Entry("box", at + "table", side["table"], column))
        side |= {"closed": closed, "pozzetto": "played"}
        if not closed:
            side["hand"] = random.randrange(5, 100, 5)
            hand.entries.append(Entry("box", at + "hand", side["hand"], column))
        if not closed and column != solo and random.random() < 0.4:
            side["pozzetto"] = "not_taken"
            hand.entries.append(Entry("cycle", at + "pozzetto", "not_taken", column))
        hand.facts["sides"].append(side)
    random.shuffle(hand.entries)
    return hand


def pinochle_hand(random: Random, sides: int, way: str) -> Hand:
    columns = list(range(sides))
    if way == "scores":
        return _written_hand(random, sides, columns, None)
    seat, bid, trump = random.randrange(4), random.randrange(260, 400, 10), random.choice("CDHS")
    meld: list[Any] = [random.randrange(20, 250, 10) for _ in columns]
    entries = [Entry("choice", "trump", trump), Entry("box", "bid", bid)]
    entries += [Entry("box", f"meld.{side}", meld[side], side) for side in columns]
    if way == "cards":
        cards = sorted({"K" + trump, "Q" + trump, *random.sample(PINOCHLE_DECK, 4)})
        keys = [f"card:{card}" for card in cards]
        meld[1] = [" ".join(cards), 0]
        entries[-1] = Entry("cards", "meld.1.0", [keys[:2], keys[2:]], 1)
    counted, tricks = random.choice(columns), [taken := random.randrange(10, 250, 10), 250 - taken]
    facts = {"bidder": seat % 2, "by": seat // 2, "bid": bid, "trump": trump, "meld": meld, "tricks": tricks}
    last = Entry("box", f"tricks.{counted}", tricks[counted], counted)
    return Hand(facts, entries, columns, Entry("choice", "seat", seat), last_entries=[last])


def _written_hand(random: Random, sides: int, columns: list[int], solo: int | None) -> Hand:
    points = {column: random.randrange(-290, 700, 20) for column in columns}
    # The points are even, so that the allies' halves need no ruling.
    scores = [points[side] if solo in (None, side) else points[columns[1]] // 2 for side in range(sides)]
    entries = [Entry("box", f"written.{column}", points[column], column) for column in columns]
    return Hand({"written": scores}, entries, columns, solo=solo)


def _melds(random: Random, suit: str, rank: str, needs_burraco: bool) -> tuple[list[str], list[list[str]]]:
    """A run and a set, as cards and as keys. No other side has this suit or this rank."""
    length = random.randint(7 if needs_burraco else 3, 9)
    first = random.randint(0, len(RUN_RANKS) - length)
    ranks, jokers = RUN_RANKS[first : first + length], ["JK"] * random.randint(0, 1)
    run = [each + suit for each in ranks] + jokers
    run_keys = [f"suit:{suit}", *(f"rank:{each}" for each in (ranks[0], ranks[-1], *jokers)), "next"]
    size = random.randint(3, 4)
    of_a_kind = [rank + each for each in "CDHS"[:size]]
    return [" ".join(run), " ".join(of_a_kind)], [
        run_keys,
        ["suit:", f"rank:{rank}", f"count:{size}", "next"],
    ]
