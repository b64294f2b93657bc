import random
from itertools import combinations, combinations_with_replacement

import pytest

from companion.rules.burraco.melds import NoMeld, find_meld, read_meld
from companion.rules.burraco.settings import BurracoRules
from companion.rules.cards import Card, read_cards, write_cards
from companion.rules.faults import fault

RULEBOOK = BurracoRules()
OPTIONS = ("off", "end", "seven")
LADDER = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
PLAIN_RANKS = ("A", *LADDER[2:13])
HEARTS = "AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH"
WILDS = ("2C", "2D", "2H", "2S", "JK")
BEST_FIRST = ("clean", "semi", "dirty", None)


def meld(text, **rules):
    return read_meld(read_cards(text), BurracoRules(**rules))


@pytest.mark.parametrize(
    ("given", "laid", "wild_at", "stands_for", "natural_two"),
    [
        ("7H 5H 6H", "5H 6H 7H", None, None, None),
        ("AH KH QH", "QH KH AH", None, None, None),
        ("3H AH 2H", "AH 2H 3H", None, None, "2H"),
        ("4H 3H 2H", "2H 3H 4H", None, None, "2H"),
        ("JK 7H 5H", "5H JK 7H", 1, "6H", None),
        ("JK 6H 5H", "5H 6H JK", 2, "7H", None),
        ("KS AS 2S", "2S KS AS", 0, "QS", None),
        ("2S 3S 5S", "3S 2S 5S", 1, "4S", None),
        ("AH 2S 3H", "AH 2S 3H", 1, "2H", None),
        ("2C 2C 3C 5C", "2C 3C 2C 5C", 2, "4C", "2C"),
        ("JK 2H AH", "AH 2H JK", 2, "3H", "2H"),
        ("JK " + HEARTS, HEARTS + " JK", 13, None, "2H"),
        ("2H KS KC", "KC KS 2H", 2, "K", None),
    ],
)
def test_a_meld_is_laid_out_as_on_the_table(given, laid, wild_at, stands_for, natural_two):
    read = meld(given)
    assert (write_cards(read.cards), read.wild_at) == (laid, wild_at)
    assert (read.stands_for and str(read.stands_for)) == stands_for
    assert (read.natural_two and str(read.natural_two)) == natural_two


@pytest.mark.parametrize(
    ("cards", "grades"),
    [
        ("3H 4H 5H 6H 7H JK", (None, None, None)),
        ("2H 3H 4H 5H 6H 7H 8H", ("clean", "clean", "clean")),
        ("3H 4H 5H 6H 7H 8H 2S", ("dirty", "semi", "dirty")),
        ("3H 4H 5H 6H 7H 8H 9H JK", ("dirty", "semi", "semi")),
        ("3H JK 5H 6H 7H 8H 9H 10H JH QH", ("dirty", "dirty", "dirty")),
        (HEARTS.replace("2H", "JK"), ("dirty", "semi", "semi")),
        ("9C 9C 9D 9D 9H 9H JK", ("dirty", "dirty", "dirty")),
        ("9C 9C 9D 9D 9H 9H 9S JK", ("dirty", "semi", "semi")),
    ],
)
def test_the_grade_follows_the_semi_clean_option(cards, grades):
    assert tuple(meld(cards, semi_clean=option).burraco for option in OPTIONS) == grades


@pytest.mark.parametrize(
    ("cards", "rules", "paid"),
    [
        ("JK 2H AH", {}, (None, None, 65, 0)),
        ("3H 4H 5H 6H 7H 8H 9H", {}, ("clean", "clean", 45, 200)),
        ("3H 4H 5H 6H 7H 8H 9H", {"clean": 250, "royal": 300}, ("clean", "clean", 45, 250)),
        ("3H 4H 5H 6H 7H 8H JK", {"dirty": 50}, ("dirty", "dirty", 65, 50)),
        ("3H 4H 5H 6H 7H 8H JK", {"semi_clean": "end", "semi": 120}, ("semi", "semi", 65, 120)),
        (HEARTS, {"super": 250}, ("clean", "clean", 120, 200)),
        (HEARTS, {"royal": 300}, ("clean", "royal", 120, 300)),
        (HEARTS + " JK", {"royal": 300}, ("dirty", "dirty", 150, 100)),
        ("9C 9C 9D 9D 9H 9H 9S", {"super": 250}, ("clean", "clean", 70, 200)),
        ("9C 9C 9D 9D 9H 9H 9S 9S", {"super": 250}, ("clean", "super", 80, 250)),
        ("2C 2C 2D 2D 2H 2H 2S", {"sets_of_twos": True}, ("clean", "clean", 140, 200)),
        ("2H 3H 4H 5H 6H 7H 8H", {"semi_clean": "end", "clean": 120}, ("semi", "semi", 55, 150)),
    ],
)
def test_a_meld_is_paid_by_the_house_rules(cards, rules, paid):
    read = meld(cards, **rules)
    assert (read.burraco, read.paid_as, read.points, read.bonus) == paid


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("", fault("meld_too_short", least=3)),
        ("5H 6H", fault("meld_too_short", least=3)),
        (HEARTS + " JK 2S", fault("meld_too_long", most=14)),
        ("2C 2D 2H", fault("set_of_twos")),
        ("2C JK JK", fault("only_wilds")),
        ("5H 6H JK JK", fault("too_many_wilds", cards="JK JK")),
        ("2H 2H 3H JK", fault("too_many_wilds", cards="2H JK")),
        ("5H 5S 2H JK", fault("two_wilds_in_set", cards="2H JK")),
        ("3H 4H 2S JK", fault("two_wilds_off_suit", card="2S", suit="H")),
        ("8H 9H 2H JK", fault("two_wilds_out_of_place", card="2H")),
        ("5H 6S 7H", fault("mixed_suits", card="6S", suit="H")),
        ("7C 7D 8H", fault("mixed_ranks", card="8H", rank="7")),
        ("5C 6D 7H", fault("neither_run_nor_set")),
        ("5H 6H 6H 7H", fault("repeated_card", card="6H")),
        (HEARTS + " AH", fault("ace_at_both_ends")),
        ("KH AH 2H 3H", fault("run_wraps")),
        ("KH AH JK 3H", fault("run_wraps")),
        ("5H 6H 9H", fault("run_has_gap", cards="7H 8H")),
        ("AH QH JH", fault("run_has_gap", cards="KH")),
        ("AH 2H 4H", fault("run_has_gap", cards="3H")),
        ("5H 7H 9H JK", fault("gaps_beyond_wild", cards="6H 8H")),
    ],
)
def test_what_is_no_meld_gets_its_reason(cards, reason):
    with pytest.raises(NoMeld) as refusal:
        meld(cards)
    assert refusal.value.faults == (reason,)


@pytest.mark.parametrize(
    ("cards", "code"), [("2C 2D JK", "too_few_twos"), ("2C 2D 2H JK JK", "too_many_wilds")]
)
def test_a_set_of_twos_takes_one_joker_once_it_has_three(cards, code):
    with pytest.raises(NoMeld) as refusal:
        meld(cards, sets_of_twos=True)
    assert refusal.value.faults[0].code == code


def grades(size, wild, semi_under):
    """A layout's grade under each option."""
    if size < 7 or not wild:
        return ("clean" if size >= 7 else None,) * len(OPTIONS)
    return tuple("semi" if option in semi_under else "dirty" for option in OPTIONS)


def every_run_layout(suit):
    for start, stop in combinations(range(len(LADDER) + 1), 2):
        row = [rank + suit for rank in LADDER[start:stop]]
        size = len(row)
        if 3 <= size <= 13:
            yield row, grades(size, False, ())
        for at in range(size if size >= 3 else 0):
            at_end = at in (0, size - 1)
            semi_under = () if not at_end else ("end", "seven") if size > 7 else ("end",)
            for wild in WILDS if at_end or size <= 13 else ():
                yield [*row[:at], wild, *row[at + 1 :]], grades(size, True, semi_under)


def every_run(suit):
    """Lays out all runs that there are, and keeps the best grades of each heap of cards."""
    runs = {}
    for row, graded in every_run_layout(suit):
        heap = tuple(sorted(row))
        runs[heap] = [
            min(pair, key=BEST_FIRST.index) for pair in zip(graded, runs.get(heap, graded), strict=True)
        ]
    return runs


def up_to_three(wilds):
    return [list(some) for count in range(4) for some in combinations_with_replacement(wilds, count)]


def readings(codes, **rules):
    """The kind and the grade under each option; None, with a reason behind it, for no meld."""
    cards = tuple(Card("JK", "") if code == "JK" else Card(code[:-1], code[-1]) for code in codes)
    try:
        first = read_meld(cards, BurracoRules(**rules) if rules else RULEBOOK)
    except NoMeld as refusal:
        assert all(refusal.faults[0].values.values()), codes  # noqa: PT017
        return None
    assert sorted(first.cards) == sorted(cards)
    return first.kind, [read_meld(cards, BurracoRules(semi_clean=each, **rules)).burraco for each in OPTIONS]


def test_all_hearts_with_up_to_three_wilds_agree_with_laying_out_every_run():
    runs = every_run("H")
    found = set()
    # The 2 of spades stands for the 2 of any other suit.
    for wilds in up_to_three(("2H", "2S", "JK")):
        for size in range(len(PLAIN_RANKS) + 1):
            for ranks in combinations(PLAIN_RANKS, size):
                heap = tuple(sorted([rank + "H" for rank in ranks] + wilds))
                assert readings(heap) == (("run", runs[heap]) if heap in runs else None), heap
                found.add(heap)
    assert {heap for heap in runs if "2C" not in heap and "2D" not in heap} <= found


@pytest.mark.parametrize("suit", "CDS")
def test_every_run_of_the_other_suits_is_read_alike(suit):
    for heap, graded in every_run(suit).items():
        assert readings(heap) == ("run", graded), heap


@pytest.mark.parametrize("sets_of_twos", [False, True])
@pytest.mark.parametrize("rank", LADDER[:13])
def test_all_sets_with_up_to_three_wilds_agree_with_counting(rank, sets_of_twos):
    for count in range(2, 13):
        for wilds in up_to_three(("JK",) if rank == "2" else ("2H", "2S", "JK")):
            heap = [rank + suit for suit in ("HSCD" * 3)[:count]] + wilds
            valid = len(wilds) <= 1 and len(heap) >= 3 and (rank != "2" or (sets_of_twos and count >= 3))
            graded = list(grades(len(heap), bool(wilds), ("end", "seven") if count >= 7 else ()))
            assert readings(heap, sets_of_twos=sets_of_twos) == (("set", graded) if valid else None), heap


def test_a_repeated_card_or_one_of_another_suit_spoils_any_run():
    chance = random.Random(1)
    for heap in every_run("H"):
        plain = [code for code in heap if code not in WILDS]
        if len(plain) > 1:
            assert readings([*heap, chance.choice(plain)]) is None, heap
            assert readings([*heap, chance.choice(PLAIN_RANKS) + "S"]) is None, heap


def outcome(cards, rules):
    try:
        return read_meld(tuple(cards), rules)
    except NoMeld as refusal:
        return refusal.faults


def test_the_order_of_cards_changes_neither_the_meld_nor_the_reason():
    chance = random.Random(2)
    rules = BurracoRules(semi_clean="end", sets_of_twos=True)
    pool = read_cards(HEARTS + " 2H 2S 2C JK JK 7S 7S 7C 7D 8S AH")
    heaps = [read_cards(" ".join(heap)) for heap in every_run("H")]
    heaps += [tuple(chance.sample(pool, chance.randint(3, 8))) for _ in range(2000)]
    for cards in heaps:
        assert outcome(chance.sample(cards, len(cards)), rules) == outcome(cards, rules)
        assert (find_meld(cards, rules) is None) == isinstance(outcome(cards, rules), tuple)
