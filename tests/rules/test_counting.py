from companion.rules.counting import count_burraco, count_pinochle
from tests.rules.playing import raised

SIXTEEN = "AH 10H KH QH JH 9H AS 10S KS QS JS 9S AC 10C KC QC"


def counted(cards, **more):
    return count_burraco({"cards": cards, **more}, lambda fault: fault.code)


def test_a_burraco_meld_is_counted_by_the_rules_given():
    assert counted("jk 8h 7h 6h 5h 4h 3h", rules={"semi_clean": "end"}) == {
        "valid": True,
        "kind": "run",
        "burraco": "semi",
        "points": 65,
        "bonus": 150,
        "cards": "3H 4H 5H 6H 7H 8H JK",
    }
    assert counted("3H 4H") == {"valid": False, "reason": "meld_too_short"}


def test_cards_beyond_the_decks_and_unknown_rules_are_refused():
    assert raised(counted, "KS KS KS") == [
        ("too_many_copies", "cards", {"card": "KS", "given": 3, "most": 2})
    ]
    assert counted("KS KS KS", rules={"decks": 3})["valid"]
    assert raised(counted, "", rules={"target": 0}) == [("too_small", "rules.target", {"least": 1})]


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
