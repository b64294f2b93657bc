"""A game that supplies no calculator. Pinochle stands in for it, with its own taken away."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from companion.web.calculator.game import Calculator


@pytest.fixture
def match(club, monkeypatch):
    burraco = Calculator.of("burraco")
    monkeypatch.setattr(Calculator, "of", lambda game: burraco if game == "burraco" else Calculator())
    return club.start("pinochle")


def test_the_melds_tab_says_that_no_cards_are_counted(match, tap):
    for asked in ({"match": match["id"]}, {"game": "pinochle"}):
        assert "Companion doesn't count cards in Pinochle." in tap(page=True, **asked).text


def test_the_other_calculators_do_not_link_to_it(match, tap):
    assert "game=pinochle" not in tap(page=True).html


def test_by_cards_goes_back_to_the_hand_with_what_was_typed(match, tap):
    answer = tap(path=f"/matches/{match['id']}/cards", page=True, note="Late").response
    address = urlsplit(answer.location)
    assert address.path == f"/matches/{match['id']}/entry"
    assert parse_qsl(address.query) == [("note", "Late")]
