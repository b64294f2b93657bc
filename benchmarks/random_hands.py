"""Seeded hands that could have been played, in every form that a hand can be given."""

from random import Random

from companion.rules import Refused, Scorer
from companion.rules.burraco.settings import BurracoRules
from companion.rules.cards import write_cards
from companion.rules.facts import Facts
from companion.rules.pinochle.settings import PinochleRules
from companion.rules.reading import Json

BURRACO_MELDS: list[str | Json] = [
    "3H 4H 5H 6H 7H 8H 9H",
    "5S 6S 7S 8S 9S 10S JS JK",
    "KS KD KH KC KS KD 2C",
    "QS QD QH QC QS QD QH QC",
    "AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD",
    {"cards": "3C 4C 5C 6C 7C 8C 9C JK", "burraco": "dirty"},
    "AS AH AC",
    "JH JC JK",
]


def random_facts(random: Random, scorer: Scorer) -> Facts:
    """Mostly hands entered in full; now and then one written as scores, or a penalty between hands."""
    while True:
        try:
            facts = scorer.read(_guess(random, scorer))
            scorer.check(facts)
        except Refused:
            continue
        return facts


def _guess(random: Random, scorer: Scorer) -> Json:
    rules, sides = scorer.rules, scorer.table.sides
    step = rules.deck.counter if isinstance(rules, PinochleRules) else 15
    penalty = {"adjust": random.sample([-5 * step] + [0] * (sides - 1), sides), "note": "Misdeal"}
    form = random.random()
    if form < 0.02:
        return penalty
    if form < 0.1:
        hand: Json = {"written": [random.randint(-10, 45) * step for _ in range(sides)]}
        if isinstance(rules, PinochleRules) and random.random() < 0.5:
            hand["bidder"] = random.randrange(sides)
    elif isinstance(rules, PinochleRules):
        hand = _pinochle(random, rules)
    else:
        assert isinstance(rules, BurracoRules)
        hand = _burraco(random, rules, sides)
    if random.random() < 0.5:
        hand["by"] = random.randrange(scorer.table.side_size)
    return hand | penalty if random.random() < 0.02 else hand


def _burraco(random: Random, rules: BurracoRules, sides: int) -> Json:
    hand: Json = {}
    if rules.alliance and random.random() < 0.8:
        hand["solo"], sides = random.randrange(sides), 2
    closer = random.randrange(sides) if random.random() < 0.93 else None
    return hand | {"sides": [_burraco_side(random, rules, side == closer) for side in range(sides)]}


def _burraco_side(random: Random, rules: BurracoRules, closed: bool) -> Json:
    pozzetto = "played" if closed else random.choices(["played", "untouched", "not_taken"], [6, 1, 3])[0]
    side: Json = {
        "closed": closed,
        "pozzetto": pozzetto,
        "hand": 0 if closed else random.randrange(5, 120, 5),
    }
    if random.random() < 0.08:
        return side | {"melds": random.sample(BURRACO_MELDS, 2), "hand": 0 if closed else "10H 4S"}
    often = {"royal": 0.05, "super": 0.05, "clean": 0.25, "semi": 0.1, "dirty": 0.4}
    counts = {kind: sum(random.random() < often[kind] for _ in range(2)) for kind in rules.bonuses}
    return side | counts | {"table": 60 * sum(counts.values()) + random.randrange(30, 150, 5)}


def _pinochle(random: Random, rules: PinochleRules) -> Json:
    table, step = rules.deck.table, rules.deck.counter
    bidder = random.randrange(table.sides)
    bid = rules.min_bid + int(random.expovariate(0.2)) * rules.bid_step
    usual = rules.min_bid // step
    meld: list[object] = [
        random.randint(usual // 2, usual + 3) * step
        if side == bidder
        else random.randint(0, usual // 2) * step
        for side in range(table.sides)
    ]
    if random.random() < 0.1:
        cards = [card for card, copies in rules.deck.pack.items() for _ in range(copies)]
        shown = write_cards(tuple(random.sample(cards, rules.deck.hand_cards)))
        meld[bidder] = random.sample([shown, ["run", "pinochle"], 6 * step], table.side_size)
    hand: Json = {"bidder": bidder, "bid": bid, "trump": random.choice("CDHS"), "meld": meld}
    if random.random() < 0.05:
        return hand | {"thrown_in": True}
    tricks = [0] * table.sides
    for _ in range(rules.trick_points // step):
        tricks[bidder if random.random() < 0.3 else random.randrange(table.sides)] += step
    return hand | {"tricks": tricks, "moon": bool(rules.moon) and random.random() < 0.1}
