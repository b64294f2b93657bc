from playwright.sync_api import expect

from tests.driver import THREE


def test_the_contents_lead_to_a_presets_rule_with_no_key_and_no_javascript(new_phone):
    page = new_phone(java_script_enabled=False)
    page.goto("/rules")
    page.get_by_role("link", name="Pinochle").click()
    page.get_by_role("link", name="Double deck").click()
    page.get_by_role("navigation", name="Contents").get_by_role("link", name="Winning").click()
    expect(page.get_by_text("The target is 500.")).to_be_in_viewport()


def test_the_rule_that_a_score_links_to_is_in_sight_and_stands_out(phone, club):
    match = club.start("burraco", THREE, rules={"alliance": True, "royal": 300, "preset": "club"})
    phone.goto(f"/matches/{match['id']}/rules#reason-closing")
    expect(phone.locator("#reason-closing")).to_be_in_viewport(ratio=1)
    expect(phone.locator("#reason-closing")).to_have_css("outline-style", "solid")
    expect(phone.locator("#reason-clean")).to_have_css("outline-style", "none")
