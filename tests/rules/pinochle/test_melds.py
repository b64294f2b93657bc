import random
from collections import Counter

import pytest

from companion.rules.cards import SUITS, read_cards, write_cards
from companion.rules.pinochle.melds import best_melds, meld_points
from companion.rules.pinochle.settings import PinochleRules

RUN = "AH 10H KH QH JH "
PREFIXES = ("", "double_", "triple_", "quadruple_")
# Hearts are trump. A row's cards, then its points once and twice in a single deck and up to 4 times in two.
TABLE = {
    "run": (RUN, (150, 1500), (15, 150, 225, 300)),
    "trump_marriage": ("KH QH ", (40, 80), (4, 8, 12, 16)),
    "marriage": ("KC QC ", (20, 40), (2, 4, 6, 8)),
    "dix": ("9H ", (10, 20), ()),
    "pinochle": ("QS JD ", (40, 300), (4, 30, 60, 90)),
    "aces": ("AC AD AH AS ", (100, 1000), (10, 100, 150, 200)),
    "kings": ("KC KD KH KS ", (80, 800), (8, 80, 120, 160)),
    "queens": ("QC QD QH QS ", (60, 600), (6, 60, 90, 120)),
    "jacks": ("JC JD JH JS ", (40, 400), (4, 40, 60, 80)),
}


def called(cards, **rules):
    return [(meld.name, meld.points) for meld in best_melds(read_cards(cards), "H", PinochleRules.of(rules))]


@pytest.mark.parametrize("name", TABLE)
@pytest.mark.parametrize("preset", PinochleRules.PRESETS)
def test_each_row_of_the_table_scores_its_points(preset, name):
    cards, single, double = TABLE[name]
    row = {"small": [points // 10 for points in single], "double_deck": double}.get(preset, single)
    for times, points in enumerate(row, 1):
        expected = [(PREFIXES[times - 1] + name, points)]
        if name in ("trump_marriage", "marriage", "dix"):
            expected = [(name, row[0])] * times
        assert called(cards * times, preset=preset) == expected


@pytest.mark.parametrize(
    ("cards", "rules", "melds"),
    [
        (RUN + "KH", {}, [("run_king", 190)]),
        (RUN + "QH", {}, [("run_queen", 190)]),
        (RUN + "KH QH", {}, [("run_marriage", 230)]),
        (RUN + "KH", {"preset": "double_deck"}, [("run", 15)]),
        (RUN + "KH QH", {"preset": "double_deck"}, [("run_marriage", 19)]),
        (RUN * 2 + "KH QH", {"preset": "double_deck"}, [("double_run", 150), ("trump_marriage", 4)]),
        (RUN + "QH", {"meld_values": {"run_queen": 150}}, [("run", 150)]),
        (RUN * 2, {"meld_values": {"double_run": 300}}, [("double_run", 300)]),
        ("QS JD QS JD", {"meld_values": {"double_pinochle": 80}}, [("double_pinochle", 80)]),
        ("KC QC KC QC", {"meld_values": {"double_marriage": 300}}, [("double_marriage", 300)]),
        ("KC QC KD QD", {"meld_values": {"double_marriage": 300}}, [("marriage", 20)] * 2),
        ("9H", {"meld_values": {"dix": 0}}, []),
        ("10C 10D 10H 10S 9C KC KC", {}, []),
    ],
)
def test_spare_cards_and_house_values_get_their_own_rows(cards, rules, melds):
    assert called(cards, **rules) == melds


def test_a_roundhouse_is_its_parts():
    assert sum(points for _, points in called("KC KD KH KS QC QD QH QS")) == 240


def test_a_card_is_shown_in_each_class_that_it_serves():
    melds = best_melds(read_cards("QC QD QH QS KS JD"), "H", PinochleRules())
    assert [write_cards(meld.cards) for meld in melds] == ["KS QS", "QS JD", "QC QD QH QS"]


def classes(trump):
    """Every meld that can lie on the table, as its name and cards, class by class."""

    def multiples(name, cards):
        return [(prefix + name, Counter(cards * times)) for times, prefix in enumerate(PREFIXES, 1)]

    run = [rank + trump for rank in ("A", "10", "K", "Q", "J")]
    king, queen = run[2:4]
    sequences = multiples("run", run) + multiples("dix", ["9" + trump])
    for name, spare in {"run_king": [king], "run_queen": [queen], "run_marriage": [king, queen]}.items():
        sequences.append((name, Counter(run + spare)))
    for suit in SUITS:
        sequences += multiples("trump_marriage" if suit == trump else "marriage", ["K" + suit, "Q" + suit])
    arounds = [
        meld
        for name in ("aces", "kings", "queens", "jacks")
        for meld in multiples(name, [name[0].upper() + suit for suit in SUITS])
    ]
    return sequences, multiples("pinochle", ["QS", "JD"]), arounds


def by_trying_everything(hand, melds, values):
    fitting = [(name, cards) for name, cards in melds if name in values and cards <= hand]
    tries = (
        values[name] + by_trying_everything(hand - cards, fitting[at:], values)
        for at, (name, cards) in enumerate(fitting)
    )
    return max(tries, default=0)


@pytest.mark.parametrize("odd_values", [False, True])
@pytest.mark.parametrize("preset", PinochleRules.PRESETS)
def test_random_hands_in_any_order_agree_with_trying_every_choice_of_melds(preset, odd_values, deal):
    chance = random.Random(preset)
    rules = PinochleRules.of({"preset": preset})
    tables = {trump: classes(trump) for trump in SUITS}
    for number in range(200):
        if odd_values and number % 10 == 0:
            values = {name: chance.randrange(0, 300, 5) for name in chance.sample(rules.meld_names, 12)}
            rules = PinochleRules.of({"preset": preset, "meld_values": values})
        cards = deal(chance, rules)[: rules.deck.bidder_cards]
        hand = Counter(map(str, cards))
        for trump, table in tables.items():
            melds = best_melds(cards, trump, rules)
            assert meld_points(melds) == sum(
                by_trying_everything(hand, each, rules.meld_values) for each in table
            )
            assert best_melds(tuple(chance.sample(cards, len(cards))), trump, rules) == melds
            shown = [(meld.name, Counter(map(str, meld.cards))) for meld in melds]
            in_class = [[cards for name, cards in shown if (name, cards) in each] for each in table]
            assert sum(map(len, in_class)) == len(melds)
            assert all(sum(each, Counter()) <= hand for each in in_class)
