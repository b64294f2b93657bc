from functools import partial

import pytest

from tests.driver import THREE


@pytest.fixture
def referee(tap):
    return partial(tap, path="/referee")


def test_it_says_who_takes_the_trick_why_and_for_how_much(referee):
    trick = "trump:H card:AS card:9H card:10S card:9H"
    text = referee(trick).text
    assert "Card 2, the 9♥, takes the trick. Of two equal cards, the one played first wins." in text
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
