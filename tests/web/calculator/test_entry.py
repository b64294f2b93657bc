from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.driver import CLOSERS, OTHERS, PINOCHLE_HAND, THREE


@pytest.fixture
def cards_page(tap):
    return lambda match, taps="", **more: tap(taps, path=f"/matches/{match['id']}/cards", page=True, **more)


def sent_back(answer):
    assert answer.response.status_code == 303, answer.text
    address = urlsplit(answer.response.location)
    assert address.path.endswith("/entry")
    return dict(parse_qsl(address.query, keep_blank_values=True))


def test_the_form_comes_back_whole_with_the_cards_filled_in(club, cards_page):
    typed = {
        "id": "one",
        "hand": "h-1",
        "by": "1",
        "note": "<a> & b",
        "sides.1.table": "100+30",
        "closed": "",
    }
    taps = "suit:H rank:3 rank:9 grade:dirty next rank:K count:3 whose:1 hand suit:S rank:A"
    assert sent_back(cards_page(club.start(), taps, fields=typed, done="cards")) == typed | {
        "sides.0.melds": "3H 4H 5H 6H 7H 8H 9H:dirty|KC KD KH;",
        "sides.1.cards": "AS",
    }


def test_copies_are_refused_across_sides_and_guessed_ones_give_way(club, cards_page):
    match = club.start()
    taken = {"sides.0.melds": "3H 4H 5H", "sides.0.cards": "5H"}
    assert (
        "5♥ is there 3 times" in cards_page(match, "whose:1 suit:H rank:5", fields=taken, done="cards").text
    )
    back = sent_back(cards_page(match, "rank:K count:6 whose:1 suit:C rank:J rank:K", done="cards"))
    assert back["sides.0.melds"].count("KC") == 1


def test_in_a_correction_the_suits_of_a_stored_set_give_way(club, cards_page):
    stored = {"hand": "h-1", "sides.0.melds": "KC KC KD"}
    back = sent_back(cards_page(club.start(), "whose:1 suit:C rank:J rank:K", fields=stored, done="cards"))
    assert (back["sides.0.melds"].count("KC"), back["sides.1.melds"]) == (1, "JC QC KC")


def test_an_unfinished_meld_is_shown_before_going_back(club, cards_page):
    answer = cards_page(club.start(), "suit:H rank:3 rank:4 whose:1 rank:K count:3", done="cards")
    assert "Finish this meld first" in answer.text
    assert (answer.state["whose"], answer.state["cards"]) == ("0", "3H 4H")
    assert answer.state["sides.1.melds"] == "KC KD KH;"


def test_one_side_can_go_back_to_numbers(club, cards_page):
    melds = {"sides.0.melds": "3H 4H 5H", "sides.1.melds": "3S 4S 5S"}
    assert sent_back(cards_page(club.start(), fields=melds, done="numbers")) == {"sides.1.melds": "3S 4S 5S"}
    melds = {"meld.0.0": "names:dix", "meld.1.0": "names:run", "meld.1.1": "points:40"}
    back = cards_page(club.start("pinochle"), fields=melds, whose=2, done="numbers")
    assert sent_back(back) == {"meld.0.0": "names:dix"}


def test_allies_share_their_cards(club, cards_page):
    match = club.start(sides=THREE, rules={"alliance": True})
    assert "Bo – Ada & Cy –" in cards_page(match, solo=1).text
    assert "sides.0.melds" in sent_back(cards_page(match, "whose:1 rank:K count:3", solo=1, done="cards"))


def test_each_partner_melds_alone_by_cards_or_by_name_and_gets_no_advice(club, cards_page):
    match = club.start("pinochle")
    taps = "card:KS card:9H whose:1 card:QS whose:2 call:run call:dix trump:H"
    text = cards_page(match, taps, advice=1).text
    assert "Ada 10 Bo 0 Cy 160 Di –" in text
    assert "bidding" not in text
    assert sent_back(cards_page(match, taps, bid=300, done="cards")) == {
        "bid": "300",
        "trump": "H",
        "meld.0.0": "cards:KS 9H",
        "meld.0.1": "cards:QS",
        "meld.1.0": "names:run dix",
    }


@pytest.mark.parametrize(
    ("taps", "reason"),
    [
        ("card:QS card:JD", "Choose trump"),
        ("trump:H card:QS card:QS whose:3 card:QS", "Q♠ is there 3 times"),
        ("trump:H card:9H card:9H whose:2 call:dix", "need the 9♥ 3 times"),
        ("trump:H call:dix call:dix whose:2 card:9H", "need the 9♥ 3 times"),
        (" ".join(f"card:{r}{s}" for r in "AKQJ" for s in "CDHS") + " trump:H whose:1", "That is 16 cards"),
    ],
)
def test_what_the_deck_cannot_give_does_not_go_back(club, cards_page, taps, reason):
    assert reason in cards_page(club.start("pinochle"), taps, done="cards").text


def test_a_viewer_cannot_enter_cards(club):
    assert (
        club.client_with(club.keys["viewer"]).get(f"/matches/{club.start()['id']}/cards").status_code == 403
    )


def test_stored_cards_and_calls_are_shown_with_the_hand(club, tap):
    melds = [{"cards": "9H 3H 4H 5H 6H 7H 8H", "burraco": "dirty"}]
    closers = {"closed": True, "pozzetto": "played", "melds": melds}
    burraco = club.start(
        hands=[{"sides": [closers, OTHERS | {"hand": "JK 4D"}]}, {"sides": [CLOSERS, OTHERS]}]
    )
    text = tap(path=f"/matches/{burraco['id']}/hands/{burraco['hands'][0]['id']}", page=True).text
    assert "Dirty burraco · 145 3♥ 4♥" in text
    assert "Left in hand · −35 4♦ JK★" in text
    pinochle = club.start("pinochle", hands=[PINOCHLE_HAND | {"meld": [["QS JD", ["run"]], 60]}])
    text = tap(path=f"/matches/{pinochle['id']}/hands/{pinochle['hands'][0]['id']}", page=True).text
    assert "Ada · Pinochle · 40 Q♠ J♦ Bo · Run · 150" in text


def test_one_partner_can_give_a_number_while_the_other_shows_cards(club, cards_page):
    match = club.start("pinochle")
    taps = "trump:H card:KS card:QS whose:1 add:100 add:40"
    assert "Ada 20 Bo 140" in cards_page(match, taps, keys="points").text
    back = sent_back(cards_page(match, taps, keys="points", done="cards"))
    assert back == {"trump": "H", "meld.0.0": "cards:KS QS", "meld.0.1": "points:140"}


def test_a_saved_set_says_that_its_suits_may_have_been_picked(club, tap):
    def detail(meld):
        side = {"pozzetto": "played", "melds": [meld]}
        match = club.start(hands=[{"sides": [CLOSERS, side]}])
        return tap(path=f"/matches/{match['id']}/hands/{match['hands'][0]['id']}", page=True).text

    assert "picked the suit" in detail("KC KD KH")
    assert "picked the suit" not in detail("3H 4H 5H")


@pytest.mark.parametrize("keys", ["names", "points"])
def test_trump_can_be_chosen_wherever_it_is_asked_for(club, cards_page, keys):
    answer = cards_page(club.start("pinochle"), "card:KS card:QS whose:1", keys=keys, done="cards")
    assert "Choose trump" in answer.text
    assert 'value="trump:H"' in answer.html


def test_a_script_is_told_what_is_filled_and_that_done_was_accepted(club, tap):
    path = f"/matches/{club.start()['id']}/cards"
    answer = tap("suit:H rank:3 rank:5", path, done="cards")
    assert (answer.response.status_code, answer.is_done) == (200, True)
    empty = dict.fromkeys(("sides.0.cards", "sides.1.melds", "sides.1.cards"), "")
    assert answer.filled == {"sides.0.melds": "3H 4H 5H", **empty}
    assert not tap("suit:H rank:3 rank:5", path).is_done

    answer = tap("", path, fields={"sides.0.melds": "3H 4H 5H", "sides.1.melds": "3S"}, done="numbers")
    assert (answer.is_done, answer.filled["sides.0.melds"]) == (False, "")

    answer = tap("call:run", f"/matches/{club.start('pinochle')['id']}/cards", done="cards")
    empty = dict.fromkeys(("meld.0.1", "meld.1.0", "meld.1.1", "trump"), "")
    assert (answer.is_done, answer.filled) == (True, {"meld.0.0": "names:run", **empty})


def test_it_opens_on_the_side_that_closed_or_the_player_who_bid(club, cards_page):
    burraco, pinochle = club.start(), club.start("pinochle")
    allied = club.start(sides=THREE, rules={"alliance": True})
    assert cards_page(burraco, closed=1).state["whose"] == "1"
    assert cards_page(burraco, closed=1, whose=0).state["whose"] == "0"
    assert cards_page(allied, solo=2, closed=2).state["whose"] == "0"
    assert cards_page(allied, solo=2, closed=0).state["whose"] == "1"
    assert [cards_page(pinochle, seat=seat).state["whose"] for seat in range(4)] == ["0", "2", "1", "3"]
    assert cards_page(pinochle, seat="", bidder=1).state["whose"] == "2"


@pytest.mark.parametrize("after", ["", "next", "whose:1 rank:K count:3"])
def test_an_unfinished_run_keeps_its_suit(club, cards_page, after):
    match = club.start()
    refused = cards_page(match, f"suit:H rank:3 rank:4 {after}", done="cards")
    back = sent_back(cards_page(match, "rank:6", fields=refused.state, done="cards"))
    assert back["sides.0.melds"] == "3H 4H 5H 6H"


@pytest.mark.parametrize(
    ("meld", "way", "others"),
    [
        ("names:aces dix", "name", "card:9H add:10"),
        ("points:110", "points", "card:9H call:dix roundhouse"),
        ("cards:AC AD AH AS 9H", "cards", "call:dix add:10"),
    ],
)
def test_keys_of_another_kind_never_erase_a_players_meld(club, cards_page, meld, way, others):
    answer = cards_page(club.start("pinochle"), others, fields={"meld.0.0": meld}, trump="H", whose=0)
    assert f"This meld is given by {way}." in answer.text
    assert (answer.state["meld.0.0"], answer.total) == (meld, 110)


def test_a_reopened_meld_has_the_keys_it_was_given_by_and_shows_its_trump(club, cards_page):
    answer = cards_page(club.start("pinochle"), fields={"meld.0.0": "names:aces dix"}, trump="H")
    assert (answer.state["keys"], answer.keys("card:")) == ("names", [])
    assert 'value="trump:H" class="suit-H" aria-pressed="true"' in answer.html
