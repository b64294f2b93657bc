import re
from datetime import UTC, datetime

from playwright.sync_api import expect
from sqlalchemy import update

from benchmarks.histories import fill
from companion.store.database import db, writing
from companion.store.models import Match
from companion.web.history import tallies
from tests.browser.looks import assert_fit_for_use
from tests.driver import BURRACO_HAND, PINOCHLE_HAND

WIN = {"written": [1500, 0]}
# What a phone lacks on a home network's plain http.
PLAIN_HTTP = "for (const name of ['clipboard', 'share', 'canShare']) delete Navigator.prototype[name]"


def tap(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def rows(page):
    return page.locator("#found .summary")


def test_search_is_live_and_older_matches_follow_on(app, club, phone):
    with app.app_context():
        fill(club.pk, 25)
    club.start(sides=[["Søren"], ["Ada"]])
    phone.goto("/history")
    expect(rows(phone)).to_have_count(20)
    tap(phone, "Older matches", "link")
    expect(rows(phone)).to_have_count(26)
    expect(phone.locator("#found a:has(.summary)").nth(20)).to_be_focused()
    for go_back in (phone.go_back, phone.locator(".back").click):
        rows(phone).nth(23).click()
        expect(phone.locator("#result")).to_be_visible()
        go_back()
        expect(rows(phone).nth(23)).to_be_in_viewport()
    phone.get_by_role("searchbox").press_sequentially("SØR")
    expect(rows(phone)).to_have_count(1)
    expect(phone.get_by_role("searchbox")).to_be_focused()
    phone.reload()
    expect(rows(phone)).to_have_count(1)
    phone.get_by_label("Game, state and date").click()
    phone.get_by_label("Pinochle", exact=True).check()
    expect(phone.get_by_text("No match fits")).to_be_visible()


def test_dates_and_the_date_filter_are_in_the_readers_zone(app, club, new_phone):
    club.start()
    with app.app_context(), writing():
        late = datetime(2025, 3, 1, 20, 30, tzinfo=UTC)
        db.session.execute(update(Match).where(Match.group_pk == club.pk).values(started_at=late))
    phone = new_phone(club.keys["viewer"], timezone_id="Asia/Tokyo", locale="en-GB")
    phone.goto("/history")
    shown = re.compile(r"^Sunday,? 2 March 2025$")
    expect(phone.locator("time")).to_have_text(shown)
    phone.get_by_label("Game, state and date").click()
    phone.get_by_label("Last day").fill("2025-03-01")
    expect(rows(phone)).to_have_count(0)
    phone.get_by_label("Last day").fill("2025-03-02")
    expect(phone.locator("time")).to_have_text(shown)


def test_a_result_goes_out_as_text_or_a_picture_on_plain_http_and_prints_clean(club, phone):
    match = club.start(hands=[BURRACO_HAND, WIN])
    phone.add_init_script(PLAIN_HTTP)
    phone.goto(f"/matches/{match['id']}/report")
    phone.evaluate("document.addEventListener('copy', () => { window.copied = String(getSelection()) })")
    tap(phone, "Copy the text")
    expect(phone.get_by_text("Copied.")).to_be_visible()
    assert "Won by Ada & Bo\nAda & Bo: 2145\nCy & Di: 85" in phone.evaluate("copied")

    tap(phone, "Make a picture")
    expect(phone.locator("#picture img")).to_have_js_property("naturalWidth", 1080)
    with phone.expect_download() as saved:
        tap(phone, "Save the picture", "link")
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    assert_fit_for_use(phone)

    phone.emulate_media(media="print")
    expect(phone.locator(".button:visible, button:visible, nav:visible")).to_have_count(0)
    expect(phone.locator("#race:visible, .hand:visible")).to_have_count(3)


def test_with_no_javascript_a_match_is_found_ended_deleted_and_brought_back(club, new_phone):
    match = club.start(hands=[BURRACO_HAND])
    club.start(sides=[["Liv"], ["Gino"]])
    phone = new_phone(club.keys["owner"], java_script_enabled=False)
    phone.goto("/history")
    phone.get_by_role("searchbox").fill("ada")
    phone.keyboard.press("Enter")
    expect(rows(phone)).to_have_count(1)
    rows(phone).click()
    expect(phone.locator("time")).to_contain_text(re.compile(r"\d{4}, \d+:\d\d"))
    tap(phone, "End the match early", "link")
    tap(phone, "End the match early")
    tap(phone, "Report", "link")
    tap(phone, "Delete the match")
    expect(rows(phone)).to_have_count(1)
    tap(phone, "Undo")
    expect(phone.get_by_role("heading", name="Ended early")).to_be_visible()
    tap(phone, "Delete the match")
    tap(phone, "Bin", "link")
    phone.get_by_text("Empty the bin").click()
    tap(phone, "Delete them for good")
    expect(phone.get_by_text("The bin is empty.")).to_be_visible()
    assert club.client.post(f"/matches/{match['id']}/restore").status_code == 404


def test_partners_are_swapped_with_one_touch(club, phone):
    match = club.start("pinochle", hands=[WIN])
    phone.goto(f"/matches/{match['id']}/new-partners")
    expect(phone.get_by_text("Tonight 1–0")).to_be_visible()
    tap(phone, "Ada & Cy against Bo & Di")
    phone.wait_for_url(re.compile(r"/matches/\w+$"))
    assert club.read({"id": phone.url.rpartition("/")[2]})["sides"] == [["Ada", "Cy"], ["Bo", "Di"]]


def test_from_the_leaderboard_two_marias_are_told_apart(club, phone):
    for partner in ("Bo", "Bartolomeo Massimiliano Quattrocchi Jr"):
        club.start("pinochle", [["Maria", partner], ["Cy", "Di"]], hands=[PINOCHLE_HAND, WIN])
    phone.goto("/statistics")
    tap(phone, "Maria", "link")
    expect(phone.locator("dl").first).to_contain_text("2 of 2")
    tap(phone, "Edit", "link")
    tap(phone, "Choose the matches", "link")
    phone.get_by_role("checkbox").first.check()
    phone.get_by_role("textbox").fill("Maria R")
    tap(phone, "Move these matches")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Maria R")
    expect(phone.locator("dl").first).to_contain_text("1 of 1")


def test_a_result_is_entered_by_keys_and_its_table_plays_again(club, phone, monkeypatch):
    monkeypatch.setattr(tallies, "READ_AT_ONCE", 1)
    club.start(sides=[["Ada"], ["Bo"]], winner=0)
    club.start(sides=[["Cy"], ["Di"]], result=[5, 0], started_at="2020-01-01")
    phone.goto("/")
    tap(phone, "Add a result", "link")
    tap(phone, "Bo")
    tap(phone, "Cy")
    expect(phone.get_by_role("button", pressed=True)).to_have_text(["Ada", "Cy"])
    phone.get_by_role("radio", name="Cy", exact=True).check()
    phone.locator("[name='result.0']").fill("1450")
    phone.locator("[name='result.1']").fill("2105")
    tap(phone, "Save")
    expect(phone.get_by_text("New record: Biggest win 655 (Cy)")).to_be_visible()
    expect(phone.get_by_text("All time: Cy leads 1–0")).to_be_visible()
    phone.goto("/")
    phone.get_by_role("button", name="Play again").dblclick()
    expect(phone.get_by_role("heading", level=1)).to_have_text(re.compile("Burraco"))
    listed = club.call("GET", "matches").json["matches"]
    assert [match["sides"] for match in listed if match["state"] == "running"] == [[["Ada"], ["Cy"]]]
