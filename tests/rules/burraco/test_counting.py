from companion.rules.burraco.counting import count_burraco
from tests.rules.playing import raised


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
