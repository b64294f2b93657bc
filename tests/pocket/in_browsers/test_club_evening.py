from playwright.sync_api import expect

from tests.browser.test_club_evening import follow, press, sees
from tests.pocket.in_browsers.framed import STARTING


def test_a_swiss_evening_is_run_from_slips_with_no_codes(handset):
    """After two draws the ranks are unchanged, so only the matching library can avoid a repeat."""
    desk = handset.new_tab().open()
    follow(desk, "Club evening")
    desk.locator("[name=entrants]").fill("Ada & Bo\nCy & Di\nEva & Fi\nGil & Ida")
    desk.locator("[name=system]").nth(1).select_option("swiss")
    press(desk, "Start")
    press(desk, "Seat round 1")
    for table in (1, 2):
        follow(desk, "Enter slip")
        for side in (0, 1):
            desk.locator(f"[name='totals.{side}']").fill("500")
        press(desk, "Save the slip")
        expect(desk.locator(f"#table-{table}")).to_contain_text("10 – 10")
    press(desk, "Seat round 2")
    expect(desk.locator("#table-1 .sides b")).to_have_text(["Ada & Bo", "Eva & Fi"], timeout=STARTING)
    expect(desk.get_by_role("link", name="Codes")).to_have_count(0)
    follow(desk, "Room screen")
    sees(desk, "Round 2 of 3")
