"""The photo reader is no part of the first download, and needs no signal after its first use."""

from playwright.sync_api import expect

from companion.pocket.building.folder import ON_FIRST_USE
from tests.photos import choose_photo, drawn_photo
from tests.pocket.in_browsers.framed import STARTING


def count_a_photo(page):
    page.goto("/melds?game=burraco&suit=H")
    choose_photo(page, drawn_photo(page.evaluate))
    page.get_by_role("button", name="Use 55").tap(timeout=STARTING)
    expect(page.locator(".total b")).to_have_text("55")


def test_it_is_fetched_for_the_first_photo_and_then_works_in_flight_mode(handset, host):
    page = handset.new_tab().open()
    host.asked.clear()
    count_a_photo(page)
    assert len([path for path in host.asked if "/files/" in path]) == len(ON_FIRST_USE)
    handset.switch_off()
    host.stop()
    count_a_photo(handset.switch_on(offline=True).new_tab().open())
