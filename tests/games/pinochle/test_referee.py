from functools import partial

import pytest

from tests.driver import THREE


@pytest.fixture
def referee(tap):
    return partial(tap, path="/referee")


def test_it_says_who_takes_the_trick_why_and_for_how_much(referee):
    trick = "trump:H card:AS card:9H card:10S card:9H"
    text = referee(trick).text
    assert "Card 2, the 9♥, takes the trick. It is the highest trump. Of two equal cards," in text
    assert "holds 20 points" in text
    assert "holds 30 points" in referee(f"{trick} last").text
    assert "holds 21 points" in referee(trick, counters="classic").text


def test_it_says_which_cards_may_be_played_and_why_the_others_may_not(referee):
    text = referee("trump:H card:KS card:JH hand card:AH card:9H card:AC").text
    assert "May be played: A♥ You can't follow suit, so you must play a higher trump" in text
    assert "you must beat the best card when you can. 9♥" in text
    assert "you must trump. A♣" in text


def test_it_asks_for_trump_and_takes_a_card_back(referee):
    answer = referee("card:AS card:KS unplay:AS")
    assert answer.state["played"] == "KS"
    assert "Touch the suit that is trump." in answer.text


def test_a_trick_has_as_many_cards_as_the_match_has_players(referee, club):
    match = club.start("pinochle", THREE, rules={"preset": "cutthroat"})
    text = referee("trump:H card:AS card:KS card:QS card:JS", match=match["id"]).text
    assert "A trick has 3 cards." in text
    assert "Card 1, the A♠, takes the trick." in text


def test_opened_from_a_burraco_match_it_goes_by_the_rulebook(referee, club):
    assert "holds 10 points" in referee("trump:H card:AS", match=club.start()["id"], page=True).text


def test_the_melds_tab_leads_to_the_referee_with_the_same_rules(tap, club):
    assert 'href="/referee?game=pinochle"' in tap(page=True).html
    assert (
        'href="/referee?game=pinochle&amp;preset=small"'
        in tap(page=True, game="pinochle", preset="small").html
    )
    match = club.start("pinochle")["id"]
    assert f'href="/referee?match={match}' in tap(page=True, match=match).html
    assert "/referee" not in tap(page=True, match=club.start()["id"]).html


def test_the_card_that_is_touched_is_taken_back_and_not_its_twin(referee):
    first, _, last = referee(played="AS KS AS").keys("unplay:")
    assert referee(first, played="AS KS AS").state["played"] == "KS AS"
    assert referee(last, played="AS KS AS").state["played"] == "AS KS"


def test_a_card_that_is_played_leaves_the_hand_until_it_is_taken_back(referee):
    answer = referee("card:AH", trump="H", played="KS", hand="AH 9H")
    assert (answer.state["played"], answer.state["hand"]) == ("KS AH", "9H")
    assert "May be played" not in answer.text
    assert referee("card:9H", **answer.state).state["hand"] == "9H"
    assert referee("unplay:KS:0 unplay:AH:1", **answer.state).state == {"trump": "H", "hand": "9H AH"}
