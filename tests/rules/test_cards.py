import pytest

from companion.rules.burraco.deck import pack
from companion.rules.cards import (
    LONGEST_LIST,
    beyond_the_pack,
    read_cards,
    read_rank,
    read_suit,
    write_cards,
)
from companion.rules.faults import Malformed, fault
from companion.rules.pinochle.deck import SINGLE
from tests.rules.playing import raised


def faults_of(read, text):
    with pytest.raises(Malformed) as refusal:
        read(text)
    return list(refusal.value.faults)


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("", ""),
        (" ,; ", ""),
        ("5h 6H", "5H 6H"),
        ("5h,6h;7h-8h–9h", "5H 6H 7H 8H 9H"),
        ("5h\t6h\r\n7h\u00a08h", "5H 6H 7H 8H"),
        ("th Ts 10d", "10H 10S 10D"),
        ("A♣ A♦ A♥ A♠", "AC AD AH AS"),
        ("A♧ A♢ A♡ A♤", "AC AD AH AS"),
        ("K♥\ufe0f Q❤\ufe0f J♠\ufe0e", "KH QH JS"),
        ("jk Joker JOLLY 🃏", "JK JK JK JK"),
        ("jhjkkh", "JH JK KH"),
        ("\ufeff１０Ｈ", "10H"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, cards):
    assert write_cards(read_cards(typed)) == cards


def test_every_card_of_three_decks_is_read_back_as_written():
    cards = tuple(card for card, copies in pack(3).items() for _ in range(copies))
    assert read_cards(write_cards(cards)) == cards


@pytest.mark.parametrize("token", ["1H", "11H", "0H", "5", "H", "5X", "H5", "5Hx", "jokers", "<b>", "\x00"])
def test_a_token_that_is_no_card_is_named(token):
    assert faults_of(read_cards, f"4H {token} 6H") == [fault("no_such_card", token=token)]


def test_each_unknown_token_is_named_and_a_long_one_is_cut():
    assert [each.values["token"] for each in faults_of(read_cards, "x 5H " + "y" * 99)] == ["x", "y" * 20]


def test_an_overlong_list_is_refused_unread():
    assert faults_of(read_cards, "?" * (LONGEST_LIST + 1)) == [fault("too_long", most=LONGEST_LIST)]


@pytest.mark.parametrize("typed", ["H", "h", " hearts ", "Heart", "♥", "♡", "♥\ufe0f"])
def test_a_suit_is_read_from_its_letter_sign_or_name(typed):
    assert read_suit(typed) == "H"


@pytest.mark.parametrize("typed", ["", "X", "HS", "hear"])
def test_an_unknown_suit_is_named(typed):
    assert faults_of(read_suit, typed) == [fault("no_such_suit", token=typed)]


def test_a_rank_is_read_in_any_case():
    assert [read_rank(typed) for typed in ("a", " 7", "t", "10", "Q")] == ["A", "7", "10", "10", "Q"]


@pytest.mark.parametrize("typed", ["", "1", "JK", "7H"])
def test_an_unknown_rank_is_named(typed):
    assert faults_of(read_rank, typed) == [fault("no_such_rank", token=typed)]


def test_cards_beyond_the_pack_are_named():
    assert list(beyond_the_pack(read_cards("AH AH AH KS KS 8C"), SINGLE.pack, "cards")) == [
        fault("too_many_copies", "cards", card="AH", given=3, most=2),
        fault("card_not_in_game", "cards", card="8C"),
    ]


def test_text_is_read_up_to_its_limit_and_echoed_in_twenty_letters():
    assert read_cards("AS".ljust(2000)) == read_cards("AS")
    assert raised(read_suit, "x" * 21) == [("no_such_suit", "", {"token": "x" * 20})]
    assert raised(read_rank, "x" * 21) == [("no_such_rank", "", {"token": "x" * 20})]
