from companion.rules.pinochle.counting import count_pinochle
from tests.rules.playing import raised

SIXTEEN = "AH 10H KH QH JH 9H AS 10S KS QS JS 9S AC 10C KC QC"


def test_a_pinochle_hand_is_counted_in_its_best_suit_unless_trump_is_given():
    assert count_pinochle({"cards": "KH QH 9H", "rules": {"preset": "small"}}) == {
        "trump": "H",
        "points": 5,
        "melds": [
            {"name": "trump_marriage", "points": 4, "cards": "KH QH"},
            {"name": "dix", "points": 1, "cards": "9H"},
        ],
        "by_trump": {"C": 2, "D": 2, "H": 5, "S": 2},
    }
    assert count_pinochle({"cards": "KH QH 9H", "trump": "S"})["points"] == 20


def test_a_pinochle_hand_holds_no_more_than_a_bidder_can():
    assert raised(count_pinochle, {"cards": SIXTEEN}) == []
    assert raised(count_pinochle, {"cards": f"{SIXTEEN} 8D"}) == [
        ("card_not_in_game", "cards", {"card": "8D"}),
        ("too_many_cards", "cards", {"given": 17, "most": 16}),
    ]
