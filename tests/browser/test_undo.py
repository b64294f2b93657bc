"""Undo, Redo and Restore, as a player touches them."""

import pytest
from playwright.sync_api import expect

from tests.browser.looks import NARROW, PHONE, assert_fit_for_use, assert_nothing_cut_off
from tests.browser.scorepad import Player
from tests.driver import BURRACO_HAND, PINOCHLE_HAND

LONGER_THAN_A_DOUBLE_TAP = 650


def press(player, name):
    player.page.wait_for_timeout(LONGER_THAN_A_DOUBLE_TAP)
    player.key(name)


def test_undo_goes_back_from_calling_time_and_a_hand_is_restored_later(phone, club):
    match = club.start(rules={"hands": 4}, hands=[BURRACO_HAND, {"written": [0, 900]}])
    club.call("PATCH", f"matches/{match['id']}", {"state": "ended"})
    player = Player(phone, match)
    press(player, "Undo calling time")
    player.sees("Undone: calling time.")
    player.sees_totals(645, 985)
    press(player, "Undo hand 2")
    press(player, "Undo hand 1")
    player.sees_totals(0, 0)
    press(player, "Redo hand 1")
    player.sees_totals(645, 85)
    assert_fit_for_use(phone)

    club.play(match, {"written": [5, 5]})
    phone.goto(f"/matches/{match['id']}/record")
    assert_fit_for_use(phone)
    phone.wait_for_timeout(LONGER_THAN_A_DOUBLE_TAP)
    phone.get_by_role("button", name="Restore").tap()
    player.sees("Hand 2 is back.")
    player.sees_totals(650, 990)


@pytest.mark.parametrize("language", ["en", "it", "nb"])
def test_the_longest_keys_fit(new_phone, club, language):
    match = club.start("pinochle", hands=[PINOCHLE_HAND, {"id": "fine", "adjust": [-50, 0]}])
    for points in (-60, -70):
        club.call("PUT", f"matches/{match['id']}/hands/fine", {"adjust": [points, 0]})
    player = Player(new_phone(club.keys["owner"], locale=language), match)
    player.touch(player.page.locator(".undo"))
    expect(player.page.locator(".redo")).to_be_visible()
    for size in (PHONE, NARROW):
        player.page.set_viewport_size(size)
        assert_nothing_cut_off(player.page)
        assert not player.needs_scrolling()
