"""Hands played out from a shuffled pack, each given as its scorer, its cards and its numbers."""

from collections import Counter

from companion.rules.burraco.deck import card_points, pack
from companion.rules.burraco.melds import find_meld
from companion.rules.cards import SUITS, write_cards
from companion.rules.pinochle.melds import best_melds
from tests.rules.playing import FOUR, SIX, THREE, TWO, burraco, pinochle

BURRACO_RULES = {
    "semi_clean": ["off", "end", "seven"],
    "allies_score": ["half", "whole"],
    "untouched_pozzetto": ["penalty", "cards"],
    "penalty_needs_closing": [False, True],
    "royal": [None, 300],
    "super": [None, 250],
    "closing": [100, 55],
}
PINOCHLE_RULES = [
    {},
    {"preset": "small"},
    {"preset": "cutthroat"},
    {"preset": "double_deck"},
    {"counters": "fives", "save_meld": "always"},
    {"counters": "classic", "min_meld": 60, "min_tricks": 50},
    {"meld_values": {"double_pinochle": 80, "run_king": 150, "dix": 15}},
]


def shuffled(chance, cards):
    cards = list(Counter(cards).elements())
    chance.shuffle(cards)
    return cards


def burraco_hand(chance):
    table = chance.choice([TWO, THREE, THREE, FOUR, SIX])
    allied = table == THREE and chance.random() < 0.7
    scorer = burraco(
        table, alliance=allied, **{key: chance.choice(each) for key, each in BURRACO_RULES.items()}
    )
    stock = shuffled(chance, pack(scorer.rules.decks))
    by_cards, by_numbers = [], []
    for index in range(2 if allied else table.sides):
        melds = [meld for _ in range(chance.randint(0, 4)) if (meld := _lay(chance, stock, scorer.rules))]
        burracos = Counter(meld.paid_as for meld in melds if meld.paid_as)
        closed = bool(burracos) and not any(each["closed"] for each in by_cards) and chance.random() < 0.6
        alone = table.side_size == 1 and not (allied and index)
        states = ["played", "untouched"] + ([] if allied and not index else ["not_taken"])
        held = [stock.pop() for _ in range(0 if closed and alone else min(chance.randint(0, 11), len(stock)))]
        facts = {"closed": closed, "pozzetto": "played" if closed else chance.choice(states)}
        by_cards.append(
            facts | {"melds": [write_cards(meld.cards) for meld in melds], "hand": write_cards(held)}
        )
        by_numbers.append(
            facts | burracos | {"table": sum(m.points for m in melds), "hand": card_points(held)}
        )
    solo = {"solo": chance.randrange(3)} if allied else {}
    return scorer, {"sides": by_cards} | solo, {"sides": by_numbers} | solo


def _lay(chance, stock, rules):
    """A meld that grows from one card of the stock, taken out of it."""
    if not stock:
        return None
    rank, suit = stock[0]
    if chance.random() < 0.5:
        kin = [card for card in stock if card.rank == rank]
    else:
        kin = [card for card in pack(1) if card.suit == suit and card in stock][chance.randint(0, 3) :]
    wild = [card for card in stock if card.rank in ("JK", "2") and card not in kin][: chance.randint(0, 1)]
    for length in range(chance.randint(3, 13), 1, -1):
        if meld := find_meld((*kin[:length], *wild), rules):
            for card in meld.cards:
                stock.remove(card)
            return meld
    return None


def pinochle_hand(chance):
    scorer = pinochle(**chance.choice(PINOCHLE_RULES))
    rules, table, trump = scorer.rules, scorer.table, chance.choice(SUITS)
    stock, size = shuffled(chance, rules.deck.pack), rules.deck.hand_cards
    if chance.random() < 0.4:  # a freak deal, for the rare melds
        favoured = chance.choice([{trump}, {"A", "K"}, {"Q", "J"}])
        stock.sort(key=favoured.isdisjoint)
    by_cards, meld = [[] for _ in range(table.sides)], [0] * table.sides
    for seat in range(table.seats):
        cards = tuple(stock[seat * size : (seat + 1) * size])
        melds = best_melds(cards, trump, rules)
        worth = sum(each.points for each in melds)
        by_cards[seat % table.sides].append(chance.choice([write_cards(cards), worth]))
        meld[seat % table.sides] += worth
    strength = [chance.choice([0.001, 1, 2]) for _ in range(table.sides)]
    tricks = [0] * table.sides
    for worth in (*(rules.counter_points.get(card.rank, 0) for card in stock), rules.deck.last_trick):
        tricks[chance.choices(range(table.sides), strength)[0]] += worth
    bid = rules.min_bid + rules.bid_step * chance.randint(0, 10)
    facts = {"bidder": chance.randrange(table.sides), "bid": bid, "trump": trump, "tricks": tricks}
    return scorer, facts | {"meld": by_cards}, facts | {"meld": meld}
