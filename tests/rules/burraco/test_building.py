import random

import pytest

from companion.rules.burraco.building import (
    WILDS,
    build_set,
    extensions,
    resuited,
    spare_two,
    stretches,
)
from companion.rules.burraco.deck import pack
from companion.rules.burraco.melds import find_meld, read_meld
from companion.rules.burraco.settings import BurracoRules
from companion.rules.cards import RANKS, SUITS, Card, read_cards, write_cards
from companion.rules.faults import Refused, fault

RULES = BurracoRules()


def extended(cards, used=""):
    return extensions(read_meld(read_cards(cards), RULES), RULES, read_cards(used))


def refusal_of(build, *choices):
    with pytest.raises(Refused) as refusal:
        build(*choices)
    return refusal.value.faults[0]


@pytest.mark.parametrize(
    ("cards", "used", "takes"),
    [
        ("5H 6H 7H", "", "4H 8H 2H 2C 2D 2S JK"),
        ("5H JK 7H", "", "4H 6H 8H"),
        ("5H 6H JK", "", "3H 4H 7H 8H"),
        ("QH KH AH", "2C 2C JK JK JK JK", "JH 2H 2D 2S"),
        ("3H 4H JK", "", "AH 2H 5H 6H"),
        ("9C 9C JK", "9S 9S 9H", "9D 9H"),
    ],
)
def test_a_meld_takes_the_cards_that_fit_and_are_left(cards, used, takes):
    assert write_cards(each.card for each in extended(cards, used)) == takes


def test_the_seventh_card_makes_a_burraco_and_the_eighth_does_not():
    made = {str(each.card): each.meld.burraco for each in extended("3H 4H 5H 6H 7H 8H") if each.meld.burraco}
    assert made == {"2H": "clean", "9H": "clean"} | dict.fromkeys(("2C", "2D", "2S", "JK"), "dirty")
    assert not any(each.meld.burraco for each in extended("3H 4H 5H"))
    assert all(each.meld.burraco for each in extended("3H 4H 5H 6H 7H 8H 9H"))


def test_extensions_agree_with_trying_every_card_of_the_pack():
    chance = random.Random(3)
    rules = BurracoRules(sets_of_twos=True)
    tried = 0
    while tried < 200:
        suit = chance.choice(SUITS)
        first, last = (Card(rank, suit) for rank in chance.sample(RANKS, 2))
        run = stretches((first,), last)[-1]
        cards = chance.choice([run, build_set(chance.choice(RANKS), chance.randint(2, 8), rules)])
        if chance.random() < 0.7:
            gone = chance.choice([None, *cards])
            cards = (*(card for card in cards if card != gone), chance.choice(WILDS))
        if meld := find_meld(cards, rules):
            left = [card for card, copies in pack(2).items() if cards.count(card) < copies]
            fitting = {card for card in left if find_meld((*cards, card), rules)}
            assert {each.card for each in extensions(meld, rules)} == fitting
            tried += 1


@pytest.mark.parametrize(
    ("picked", "last", "run"),
    [
        ("", "5S", "5S"),
        ("5S", "8S", "5S 6S 7S 8S"),
        ("8S", "5S", "8S 7S 6S 5S"),
        ("5S 6S 7S", "6S", ""),
        ("5S 6S 7S", "9H", ""),
        ("AS", "3S", "AS 2S 3S"),
        ("3S", "AS", "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS / 3S 2S AS"),
        ("4S", "AS", "4S 5S 6S 7S 8S 9S 10S JS QS KS AS / 4S 3S 2S AS"),
        ("8S 7S", "AS", "8S 7S 6S 5S 4S 3S 2S AS"),
        ("AS", "QS", "AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS / AS KS QS"),
        ("AS", "7S", "AS 2S 3S 4S 5S 6S 7S"),
        ("8S", "AS", "8S 9S 10S JS QS KS AS"),
        ("AS KS", "10S", "AS KS QS JS 10S"),
        ("3S 4S JK", "7S", "3S 4S JK 6S 7S"),
        ("3S 2H", "5S", "3S 2H 5S"),
        ("3S 5S JK", "7S", "3S 5S JK 6S 7S"),
        ("2S 3S 4S", "AS", "2S 3S 4S AS"),
        ("7S 8S", "2S", "7S 8S 2S / 7S 8S 6S 5S 4S 3S 2S"),
        ("7S 8S 2S", "JS", "7S 8S 2S 10S JS"),
        ("3S 4S 2S", "7S", "3S 4S 2S 6S 7S / 3S 4S 2S 5S 6S 7S"),
        ("AS 2S", "5S", "AS 2S 3S 4S 5S"),
        ("JK 3S", "5S", "JK 3S 4S 5S"),
    ],
)
def test_a_run_is_carried_on_to_the_card_picked(picked, last, run):
    assert " / ".join(map(write_cards, stretches(read_cards(picked), *read_cards(last)))) == run


def test_a_set_is_built_from_the_suits_that_are_left():
    assert write_cards(build_set("7", 3, RULES)) == "7C 7D 7H"
    assert write_cards(build_set("7", 4, RULES, read_cards("7C 7C 7D 7H"))) == "7D 7H 7S 7S"
    assert len(build_set("7", 12, BurracoRules(decks=3))) == 12


def test_choices_that_build_nothing_are_refused_with_the_cause():
    short = fault("too_few_left", rank="7", given=8, most=7)
    assert refusal_of(build_set, "7", 8, RULES, read_cards("7C")) == short
    assert refusal_of(build_set, "7", 0, RULES) == fault("too_small", least=1)
    assert refusal_of(build_set, "JK", 3, RULES) == fault("no_such_rank", token="JK")


def test_a_spare_two_is_of_another_suit_while_the_pack_has_one():
    others = read_cards("2D 2D 2H 2H 2S 2S")
    assert spare_two("C", RULES, others[:-1]) == Card("2", "S")
    assert spare_two("C", RULES, others) == Card("2", "C")
    assert refusal_of(spare_two, "C", RULES, others + read_cards("2C 2C")).code == "too_few_left"


@pytest.mark.parametrize(
    ("melds", "used", "changed"),
    [
        ("7C 7D 7H / 6H 7H 8H", "", "7C 7D 7H / 6H 7H 8H"),
        ("7C 7D 7H / 6H 7H 8H", "7H", "7C 7D 7S / 6H 7H 8H"),
        ("3C 4C 2D", "2D 2D 2H 2H", "3C 4C 2S"),
        ("2C 3C 4C", "2C 2C", "2C 3C 4C"),
        ("7C 7D 7H", "7C 7C 7D 7H 7S 7S", "7C 7D 7H"),
    ],
)
def test_suits_that_do_not_matter_give_way_to_those_that_do(melds, used, changed):
    given = [read_cards(meld) for meld in melds.split("/")]
    assert " / ".join(map(write_cards, resuited(given, RULES, read_cards(used)))) == changed


@pytest.mark.parametrize(
    ("used", "two"),
    [("2C 2H", "2D"), ("2C 2C 2D 2H 2H", "2D"), ("2C 2C 2D 2D 2H 2H", "2S")],
)
def test_the_spare_two_is_of_another_suit_and_then_of_the_one_with_most_left(used, two):
    assert str(spare_two("S", RULES, read_cards(used))) == two


def test_there_is_no_spare_two_once_all_eight_are_out():
    used = read_cards("2C 2D 2H 2S") * 2
    assert refusal_of(spare_two, "", RULES, used) == fault("too_few_left", rank="2", given=1, most=0)


@pytest.mark.parametrize(
    ("meld", "used", "after"),
    [
        ("KC KC KC KC KC", "", "KD KH KS KC KC"),
        ("KC KC KC KC", "KD KH KH KS KS", "KD KC KC KC"),
        ("KC KH KH", "KH KD KD KS KS", "KC KC KH"),
        ("KC KC KC KC", "KH KH KS KS", "KD KD KC KC"),
    ],
)
def test_a_set_changes_only_as_many_suits_as_the_pack_makes_it(meld, used, after):
    assert resuited([read_cards(meld)], RULES, read_cards(used)) == [read_cards(after)]
