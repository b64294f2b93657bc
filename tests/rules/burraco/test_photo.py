"""What the rules make of made-up corners. A mark is written after its card."""

import math

import pytest

from companion.rules.burraco.deck import pack
from companion.rules.burraco.photo.melds import melds_in
from companion.rules.burraco.settings import BurracoRules
from companion.rules.cards import SUITS, read_cards
from companion.rules.photo.found import held_cards
from companion.rules.photo.piles import find_piles
from companion.rules.pinochle.deck import SINGLE
from tests.rules.photo.test_piles import column, corner, whole

RULEBOOK = BurracoRules()


def written(groups):
    def line(group):
        cards = [f"{each.card}:{each.mark}" if each.mark else str(each.card) for each in group.found]
        in_order = cards if group.found[0].position[1] <= group.found[-1].position[1] else cards[::-1]
        return " ".join([*in_order, *([f"({group.fault.code})"] if group.fault else [])])

    return sorted(map(line, groups))


def read(corners, rules=RULEBOOK, used=""):
    return written(melds_in(find_piles(corners), rules, read_cards(used)))


def with_suits(corners, at, **chances):
    changed = corners[at].model_copy(update={"suits": tuple(chances.get(suit, 0) for suit in SUITS)})
    return [*corners[:at], changed, *corners[at + 1 :]]


@pytest.mark.parametrize(
    ("laid", "melds"),
    [
        ("3H 4H 5H 6H 7H 8H 9H", ["3H 4H 5H 6H 7H 8H 9H"]),
        ("3H 4H 5H KS KD KC", ["3H 4H 5H", "KS KD KC"]),
        ("8S 9S 10S - QS KS 2D", ["8S 9S 10S JS:hidden QS KS 2D"]),
        ("8S 9S JS QS", ["8S 9S 10S:hidden JS QS"]),
        ("8S 9S 10S - QS KS JK", ["8S 9S 10S:beside_gap QS KS JK"]),
        ("KS KD KC - KH KS", ["KS KD KC KC:hidden KH KS"]),
        ("3H 4H 5D 6H", ["3H 4H 5H:changed 6H"]),
        ("3H 4H 5H 9S", ["3H 4H 5H 9S (mixed_suits)"]),
        ("3H 4H 6H", ["3H 4H 6H (run_has_gap)"]),
        ("2H 2S 2D", ["2H 2S 2D (set_of_twos)"]),
    ],
)
def test_a_pile_becomes_melds_with_every_guess_marked_or_says_why_not(laid, melds):
    assert read(column(laid)) == melds


def test_the_house_rules_decide_what_is_a_meld():
    assert read(column("2H 2S 2D"), BurracoRules(sets_of_twos=True)) == ["2H 2S 2D"]


def test_a_doubtful_card_is_settled_by_its_neighbours():
    assert read(with_suits(column("3H 4H 5H"), 1, S=0.7, H=0.3)) == ["3H 4H:changed 5H"]


def test_a_slight_doubt_is_marked_only_where_it_would_change_the_score():
    assert read(with_suits(column("2H 3H 4H 5H 6H 7H 8H"), 0, H=0.96, S=0.04)) == [
        "2H:unsure 3H 4H 5H 6H 7H 8H"
    ]
    assert read(with_suits(column("2H 3H 4H"), 0, H=0.96, S=0.04)) == ["2H 3H 4H"]


def test_clutter_is_left_out_with_a_mark():
    corners = [corner("9S", -2.5j, real=0.6), *column("3H 4H 5H"), corner("JK", 40, real=0.6)]
    assert read(corners) == ["9S:left_out 3H 4H 5H", "JK:left_out"]


def test_a_wild_that_may_be_in_either_of_two_melds_is_marked():
    assert any(":which_meld" in meld for meld in read(column("3H 4H 5H 6H 7H 8H JK KS KD KC")))


def test_a_sideways_card_goes_back_to_the_pile_that_it_fits():
    sideways = whole("9H", 7 + 17j, angle=math.pi / 2)
    corners = [*column("3H 4H 5H 6H 7H 8H"), *sideways, *column("KS KD KC KH KS KD", 10)]
    assert len(max(find_piles(corners), key=lambda pile: "KS" in str(pile)).cards) == 7
    groups = melds_in(find_piles(corners), RULEBOOK)
    assert sorted((len(group.cards), group.cards[3].rank, group.fault) for group in groups) == [
        (6, "K", None),
        (7, "6", None),
    ]
    assert any(group.is_marked for group in groups)


def test_every_copy_of_a_card_that_is_there_too_often_is_marked():
    assert read(column("3H 4H 5H"), used="4H 4H") == ["3H 4H:copy 5H"]
    assert read(with_suits(column("KS KD KC"), 0, S=0.98, H=0.02), used="KS KS") == ["KH:changed KD KC"]


def test_cards_in_a_hand_need_form_no_meld_and_are_of_the_games_pack():
    piles = find_piles([*column("AS 3H JK"), corner("8D", 40, sure=0.9)])
    assert [len(group.cards) for group in held_cards(piles, pack(2))] == [4]
    (group,) = held_cards(piles, SINGLE.pack)
    assert sorted(str(each.mark) for each in group.found) == ["None", "changed", "left_out", "left_out"]
    assert held_cards([], SINGLE.pack) == []
