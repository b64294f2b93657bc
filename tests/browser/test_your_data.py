from playwright.sync_api import expect

from tests.browser.looks import assert_fit_for_use
from tests.driver import BURRACO_HAND, Club

SHEET = {
    "name": "giovedì.csv",
    "mimeType": "text/csv",
    "buffer": "Data;Åse/Bo;Cy/Di\n01/02/2024;1.645;85\n".encode("cp1252"),
}


def send(page):
    page.get_by_role("button", name="Import the file").click()


def test_a_sheet_of_ones_own_is_asked_about_and_imported(phone, club):
    phone.goto("/data")
    phone.set_input_files("[type=file]", SHEET)
    send(phone)
    phone.get_by_label("Burraco").check()
    send(phone)
    phone.get_by_label("1 February").check()
    assert_fit_for_use(phone)
    send(phone)
    expect(phone.locator("#outcome")).to_contain_text("1 match was imported.")
    expect(phone.locator("#outcome")).to_contain_text("“1.645” was read as 1645.")
    phone.get_by_text("What should my own sheet").click()
    assert_fit_for_use(phone)
    [match] = club.call("GET", "matches").json["matches"]
    assert (match["sides"][0], match["started_at"][:10]) == (["Åse", "Bo"], "2024-02-01")


def test_a_download_is_imported_by_another_group_with_javascript_off(phone, new_phone, club, app):
    match, other = club.start(hands=[BURRACO_HAND]), Club(app)
    phone.goto("/data")
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Everything").click()
    plain = new_phone(other.keys["scorer"], java_script_enabled=False)
    plain.goto("/data")
    plain.set_input_files("[type=file]", download.value.path())
    send(plain)
    expect(plain.get_by_text("1 match was imported.")).to_be_in_viewport()
    assert other.read(match) == match
