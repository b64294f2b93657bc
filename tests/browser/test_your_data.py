from playwright.sync_api import expect

from tests.browser.looks import assert_fit_for_use
from tests.driver import BURRACO_HAND, Club

SHEET = {
    "name": "giovedì.csv",
    "mimeType": "text/csv",
    "buffer": "Data;Åse/Bo;Cy/Di\n01/02/2024;1.645;85\n".encode("cp1252"),
}


def send(page):
    page.get_by_role("button", name="Import", exact=True).click()


def test_a_sheet_of_ones_own_is_shown_put_right_imported_and_taken_back(phone, club):
    phone.goto("/data")
    phone.set_input_files("[type=file]", SHEET)
    send(phone)
    phone.get_by_label("What day is 01/02?").select_option(label="1 February")
    expect(phone.get_by_text("“1.645” was read as 1645.")).to_be_visible()
    phone.get_by_label("Each row is").select_option(label="a whole match")
    expect(phone.get_by_role("img", name="Winner")).to_be_visible()
    phone.reload()
    assert_fit_for_use(phone)
    assert club.call("GET", "matches").json["matches"] == []
    phone.get_by_role("button", name="Import 1 match").dblclick()
    expect(phone.get_by_text("1 match was imported.")).to_be_visible()
    [match] = club.call("GET", "matches").json["matches"]
    assert (match["sides"][0], match["started_at"][:10], match["winner"]) == (["Åse", "Bo"], "2024-02-01", 0)
    phone.get_by_text("Take this import back").click()
    phone.get_by_role("button", name="Take it back").click()
    expect(phone.get_by_role("button", name="Import 1 match")).to_be_visible()
    assert club.call("GET", "matches").json["matches"] == []


def test_a_newcomer_may_bring_a_large_sheet(new_phone):
    visitor = new_phone()
    visitor.goto("/data")
    visitor.set_input_files("[type=file]", SHEET | {"buffer": b"Eva;Finn\n2100;85" + b"\n" * 100_000})
    send(visitor)
    visitor.get_by_role("button", name="Import 1 match").click()
    expect(visitor.get_by_text("1 match was imported.")).to_be_visible()


def test_a_download_is_imported_by_another_group_with_javascript_off(phone, new_phone, club, app):
    match, other = club.start(hands=[BURRACO_HAND]), Club(app)
    phone.goto("/data")
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Everything").click()
    plain = new_phone(other.keys["scorer"], java_script_enabled=False)
    plain.goto("/data")
    plain.set_input_files("[type=file]", download.value.path())
    send(plain)
    expect(plain.locator("#outcome").get_by_text("1 match was imported.")).to_be_in_viewport()
    assert other.read(match) == match
