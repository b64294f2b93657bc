"""Where the card keys ask, hint or refuse."""

from playwright.sync_api import expect

from tests.browser.looks import assert_fit_for_use


def test_one_touch_chooses_the_other_reading(new_phone):
    page = new_phone()
    page.goto("/melds")
    for key in ("spades", "3", "A"):
        page.get_by_role("button", name=key, exact=True).tap()
    expect(page.locator(".total b")).to_have_text("300")
    other = page.get_by_role("button", name="A 2 3 40")
    expect(other).to_be_in_viewport(ratio=1)
    assert_fit_for_use(page)
    other.tap()
    expect(page.locator(".total b")).to_have_text("40")
