"""Choosing a language. test_every_screen.py reads every screen in each."""

import pytest
from playwright.sync_api import expect

from tests.browser.looks import CUT_OFF, NARROW, assert_fit_for_use
from tests.browser.wording import BROKEN_WORDS
from tests.driver import CLOSERS, OTHERS


@pytest.mark.parametrize(
    "sides",
    [
        [["Mariagrazia", "Pierfrancesco"], ["Giambattista", "Annunziata"]],
        [["Mariagrazia"], ["Pierfrancesco"], ["Giambattista"]],
    ],
)
def test_long_names_stay_whole_on_a_narrow_scorepad(new_phone, club, sides):
    hand = {"sides": [CLOSERS, *[OTHERS] * (len(sides) - 1)]}
    match = club.start(sides=sides, rules={"hands": 4}, hands=[hand])
    page = new_phone(club.keys["owner"], locale="it", viewport=NARROW)
    page.goto(f"/matches/{match['id']}")
    expect(page.locator(".status p")).to_have_text("Mano 1 salvata. Ora la mano 2 di 4.")
    assert page.evaluate(BROKEN_WORDS) + page.evaluate(CUT_OFF) == []
    if len(sides) == 2:
        for seats in ([["", ""], ["", ""]], [["Giovanni", "Bo"], ["Cy", "Di"]]):
            page.goto(f"/matches/{club.start('pinochle', seats)['id']}")
            assert page.evaluate(BROKEN_WORDS) == []


def test_a_visitor_switches_in_settings_with_no_javascript(new_phone):
    page = new_phone(java_script_enabled=False, locale="it-IT")
    page.goto("/")
    expect(page.get_by_role("heading", name="Nuova partita")).to_be_visible()
    page.get_by_role("link", name="Impostazioni").click()
    page.get_by_role("button", name="Norsk").click()
    page.get_by_role("link", name="Regler").click()
    expect(page.get_by_role("heading", name="Regler for Burraco")).to_be_visible()


def test_one_phone_switches_in_the_menu_and_the_other_keeps_its_language(phone, new_phone, club):
    url, other = f"/matches/{club.start()['id']}", new_phone(club.keys["viewer"])
    phone.goto(f"{url}/options")
    phone.get_by_role("button", name="Italiano").tap()
    expect(phone.get_by_role("button", name="Italiano")).to_have_attribute("aria-current", "true")
    assert_fit_for_use(phone)
    phone.get_by_role("link", name="Torna al segnapunti").tap()
    expect(phone.get_by_role("link", name="Chiusa da Ada & Bo")).to_be_visible()
    other.goto(url)
    expect(other.get_by_text("Ada deals")).to_be_visible()
