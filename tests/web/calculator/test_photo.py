"""A photo's review, with made-up corners."""

import re
import subprocess
import sys

import pytest

from companion.web.calculator.photo.game import GamePhoto
from companion.web.calculator.photo.rows import MOST_CARDS, read_rows
from tests.driver import THREE
from tests.photos import found
from tests.processes import ROOT
from tests.rules.photo.test_piles import column, whole

TABLE = found("3H 4H 5H 6H 7H 8H 9H", "KS KD:unsure KC")  # 245 and 30


@pytest.fixture
def send(club):
    def send(corners, photo="a", **query):
        body = {"photo": photo, "width": 900, "height": 900, "corners": [c.model_dump() for c in corners]}
        return club.client.post("/melds/corners", query_string=query, json=body)

    return send


@pytest.fixture
def review(tap):
    return lambda taps="", found=TABLE, **state: tap(taps, **{"photo": "open", "found": found, **state})


def piles(screen):
    return [" ".join(str(each.card) for each in row.shown) for row in read_rows(screen.state["found"])]


def test_corners_become_melds_with_the_marked_first_and_use_adds_them_to_those_typed(send, tap):
    cards = send([*column("KS KD KC", 5 + 6j), *column("8S 9S 10S - QS KS 2D", 25 + 6j)]).text
    opened = tap(photo="new", melds="3H 4H 5H", cards="AS AD AC")
    shown = tap([f"photo:{cards}"], fields=opened.state)
    assert piles(shown) == ["8S 9S 10S JS QS KS 2D", "KS KD KC"]
    for words in ("10 cards. 1 is marked", "180 Dirty burraco", "30 Set", "Use 210", "counted here already"):
        assert words in shown.text
    keys = tap("use", fields=shown.state)
    assert (keys.total, "photo" in keys.state, "<h1>" in keys.html) == (270, False, True)
    assert tap("replaces:1 use", fields=shown.state).total == 210
    assert tap("discard", fields=shown.state).total == 60


def test_cards_are_not_used_by_the_request_that_brings_them(review):
    assert "photo" in review([f"photo:{TABLE}", "use"], found="").state


def test_corners_are_read_by_the_rules_of_the_match_or_the_address(send, club):
    match = club.start(rules={"sets_of_twos": True})
    touching = column("2S 2D 2C 5H 6H 7H")
    by_rules = [send(touching, **query) for query in ({}, {"sets_of_twos": "true"}, {"match": match["id"]})]
    assert [len(read_rows(answer.text)) for answer in by_rules] == [1, 2, 2]


def test_no_cards_too_many_and_what_is_no_corner(send, club):
    assert (send([]).status_code, send([]).text) == (200, "")
    heap = [whole("KS", complex(20 * (n % 11), 20 * (n // 11)))[0] for n in range(MOST_CARDS + 1)]
    rounded = [corner.model_copy(update={"ranks": (0,) * 12 + (1, 0)}) for corner in heap]
    assert f"more than {MOST_CARDS} cards" in send(rounded).text
    for body in ("{", "[]", '{"photo": "a", "width": 9, "height": 9, "corners": [{"x": NaN}]}'):
        assert club.client.post("/melds/corners", data=body).status_code == 400
    assert send([], photo="<b>").status_code == 400


@pytest.mark.parametrize(
    ("taps", "expected"),
    [
        ("change:9 suit:H keep", ["3H 4H 5H 6H 7H 8H 9H", "KS KH KC"]),
        ("change:7 rank:JK", ["3H 4H 5H 6H 7H 8H JK", "KS KD KC"]),
        ("change:1 remove", ["4H 5H 6H 7H 8H 9H", "KS KD KC"]),
        ("change:4 split", ["3H 4H 5H", "6H 7H 8H 9H", "KS KD KC"]),
        ("change:4 split change:5 moving join:1", ["3H 4H 5H 6H 7H 8H 9H", "KS KD KC"]),
        ("change:7 moving move:8", ["3H 4H 5H 6H 7H 8H", "KS KD KC 9H"]),
        ("add:7 rank:10 close", ["3H 4H 5H 6H 7H 8H 9H 10H", "KS KD KC"]),
        ("drop:1 add: suit:S rank:A rank:2 rank:3", ["KS KD KC", "AS 2S 3S"]),
        ("change:2 drop:1", ["KS KD KC"]),
        ("change:99 remove rank:5 split join:1 drop:99", ["3H 4H 5H 6H 7H 8H 9H", "KS KD KC"]),
    ],
)
def test_each_correction(review, taps, expected):
    assert piles(review(taps)) == expected


def test_a_second_photo_adds_to_the_first_and_retake_replaces_the_latest(review, send, tap):
    second = review([f"photo:{send(column('AS AD AC'), photo='b').text}"])
    assert (len(piles(second)), "Use 320" in second.text) == (3, True)
    again = tap([f"retake:{send(column('4S 4D 4C'), photo='c').text}"], fields=second.state)
    assert (len(piles(again)), "Use 290" in again.text) == (3, True)


def test_a_pile_that_two_photos_have_is_marked_and_can_be_counted_once(review, send, tap):
    again = send([*column("KC KD KS", 5 + 6j), *column("AS AD AC", 25 + 6j)], photo="b").text
    both = review([f"photo:{again}"], found("3H 4H 5H", "KS KD KC"))
    for words in ("3 are marked", "in an earlier photo too", "Use 120"):
        assert words in both.text
    once = tap("once", fields=both.state)
    assert sorted(piles(once)) == ["3H 4H 5H", "AS AD AC", "KS KD KC"]
    assert "earlier photo" not in once.text
    assert "earlier photo" not in review(found=found("KS KD KC", "KS KD KC")).text


def test_a_pile_that_is_no_meld_says_why_and_is_not_used(review):
    broken = found("3H 4H 9S", "KS KD KC")
    assert "doesn't belong in hearts" in review("use", broken).text
    assert review("hand:1 use", broken).total == 10
    assert review("drop:1 use", broken).total == 30


def test_guesses_made_for_a_meld_do_not_count_in_a_hand(review):
    guessed = found("8S 9S:hidden 10S JS 4H:left_out")
    assert review("use", guessed).state["melds"] == "8S 9S 10S JS"
    assert review("held:1 use", guessed).state["hand"] == "8S 10S JS 4H"
    assert review("held:1 held: use", guessed).total == 40


def test_a_card_that_the_packs_lack_is_marked_but_a_suit_that_was_never_given_gives_way(review):
    refused = review("use", melds="KS KS KH")
    assert ("K♠ is there 3 times" in refused.text, "2 are marked" in refused.text) == (True, True)
    assert review("use", melds="KS KS KH;").total == 305


def test_hand_entry_begins_with_a_table_that_is_not_counted_and_fills_in_the_sheet(club, tap, review):
    path = f"/matches/{club.start()['id']}/cards"

    def opened(**fields):
        state = tap(path=path, fields=fields, photo="new", closed="1").state
        return state["whose"], "held" in state

    assert opened() == ("1", False)
    assert opened(**{"sides.1.table": "100"}) == ("0", False)
    assert opened(**{"sides.1.table": "100", "sides.0.melds": "AS AD AC"}) == ("0", True)
    done = review("whose:1", path=path, done="photo", note="Late")
    assert (done.is_done, done.state["note"]) == (True, "Late")
    assert done.filled["sides.1.melds"] == "3H 4H 5H 6H 7H 8H 9H|KS KD KC"
    back = review(path=path, done="cards")
    assert (back.is_done, piles(back)) == (False, piles(review()))


def test_allies_share_one_column(club, review):
    path = f"/matches/{club.start(sides=THREE, rules={'alliance': True})['id']}/cards"
    assert len(review(path=path, solo="2").keys("whose")) == 2
    done = review("whose:0", path=path, solo="2", done="photo")
    assert [name for name, cards in done.filled.items() if cards] == ["sides.2.melds"]


def test_a_pinochle_hand_is_valued_under_each_trump(send, tap, review):
    cards = send(column("KS QS JD 9S 3H"), game="pinochle").text
    shown = review([f"photo:{cards}"], found="", game="pinochle")
    assert re.findall(r"(?:clubs|diamonds|hearts|spades|No trump) (\d+)", shown.text) == [
        *["60"] * 3,
        "90",
        "60",
    ]
    assert sorted(tap("use", fields=shown.state).state["cards"].split()) == ["9S", "JD", "KS", "QS"]


def test_a_pinochle_meld_in_hand_entry_needs_trump_and_replaces_a_call_only_when_told(club, review):
    asked = {
        "path": f"/matches/{club.start('pinochle')['id']}/cards",
        "done": "photo",
        "found": found("KS QS"),
    }
    assert "Choose trump" in review(**asked).text
    called = {"meld.1.0": "names:dix"}
    assert "can only replace it" in review("whose:2 trump:S", fields=called, **asked).text
    done = review("whose:2 trump:S replaces:1", fields=called, **asked)
    assert (done.is_done, done.filled["meld.1.0"], done.filled["trump"]) == (True, "cards:KS QS", "S")


@pytest.mark.parametrize("text", ["x", "1.ZZ..0.a.1.1", "1.KS..9.a.1.1", "1.KS..0.a.1.1 " * (MOST_CARDS + 1)])
def test_a_review_that_cannot_be_read_is_refused(review, text):
    assert review(found=text).response.status_code == 422


def test_a_game_with_no_photo_part_has_no_review(monkeypatch, review, send):
    monkeypatch.setattr(GamePhoto, "of", lambda _game: GamePhoto())
    assert (review().response.status_code, send([]).status_code) == (404, 404)


def test_the_pocket_edition_starts_and_shows_its_photo_key_without_the_photo_code(tmp_path):
    script = """
import sys
from companion.pocket.app import Pocket
base = "https://scores.example.org/app"
assert b"photo-key" in Pocket(sys.argv[1], base).answer("GET", base + "/melds", [], b"").body
print(*(name for name in sys.modules if "photo" in name))
"""
    assert (
        subprocess.check_output([sys.executable, "-c", script, tmp_path], cwd=ROOT, text=True).split() == []
    )
