"""With the file server stopped and the browser restarted."""

import json
from io import BytesIO

from playwright.sync_api import expect

from tests.browser.looks import NARROW, assert_fit_for_use, assert_nothing_cut_off
from tests.browser.wording import broken_words, left_in_english
from tests.driver import BURRACO_HAND
from tests.pocket.in_browsers.handset import NO_PYTHON, PocketPlayer

NOTE_SHARED = """navigator.share = async ({ files: [file] }) => {
  if (top.refusesToShare) throw new DOMException("", "AbortError");
  top.shared = { name: file.name, text: await file.text() };
}"""
# The frame hears of each write by the shell. A browser may close after any of them.
NOTE_COPIES = """() => {
  window.copies = [];
  addEventListener("storage", ({ key, newValue }) => {
    if (key.endsWith("last scorepad")) window.copies.push(JSON.parse(newValue) !== null);
  });
}"""
NO_ROOM_FOR_A_COPY = """() => {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    if (text.length > 1000) throw new DOMException("", "QuotaExceededError");
    setItem.call(this, key, text);
  };
}"""
PAGES = (
    "/",
    "/history",
    "/statistics",
    "/players",
    "/data",
    "/melds",
    "/referee",
    "/rules",
    "/new?game=pinochle",
)

# Whatever would give up on a server after some seconds does so at once.
HELD_PYTHON = """const go = new Promise((resolve) => window.letPythonGo = resolve);
window.Worker = class extends Worker {
  addEventListener(kind, listen) { super.addEventListener(kind, (event) => go.then(() => listen(event))); }
  postMessage(...message) { go.then(() => super.postMessage(...message)); }
}"""
NO_PATIENCE = """const later = setTimeout;
window.setTimeout = (then, delay, ...rest) => later(then, delay >= 4000 ? 0 : delay, ...rest)"""


def import_file(page, name, text):
    page.goto("/data")
    page.set_input_files("[type=file]", {"name": name, "mimeType": "text/plain", "buffer": text.encode()})
    page.locator("#import button.primary").tap()


def test_everything_works_in_flight_mode_after_a_restart(handset, host):
    player = PocketPlayer(handset.new_tab().open())
    player.start_match()
    player.enter_burraco_hand()
    player.save()
    player.sees_stored(645, 85)
    handset.switch_off()
    host.stop()

    page = handset.switch_on(offline=True).new_tab().open()
    player, workers = PocketPlayer(page), []
    page.on("worker", lambda worker: workers.append(worker))
    player.sees_totals(645, 85)
    player.score(100, 50, totals=(745, 135))
    expect(page.real.locator("#starting")).to_be_hidden()
    expect(page.get_by_role("link", name="Share")).to_have_count(0)

    player.start_match("Pinochle")
    player.enter_bid_and_meld()
    player.type("Next", 130)
    player.save()
    player.sees_stored(310, 180)
    match = page.url
    page.goto("/melds?taps=suit:H,rank:3,rank:9")
    expect(page.locator("#picker")).to_contain_text("245")

    for language, name in (("it", "Italiano"), ("nb", "Norsk")):
        page.goto("/settings")
        page.get_by_role("button", name=name).tap()
        expect(page.locator("html")).to_have_attribute("lang", language)
        page.set_viewport_size(NARROW)
        for path in (*PAGES, "/settings", match, f"{match}/options", f"{match}/report"):
            assert page.goto(path).status == 200
            assert_nothing_cut_off(page)
            assert not broken_words(page) + left_in_english(page, language), path
            assert not page.locator("a[href$='/group'], a[href$='/share'], a[href*='/join']").count()
    assert len(workers) <= 1
    page.reload()
    assert page.evaluate("async () => (await fetch(location)).text()").startswith(
        '<!doctype html>\n<html lang="nb"'
    )


def test_the_address_back_the_title_and_the_focus_follow_the_page(handset, host):
    page = handset.new_tab().open("#/rules?game=pinochle")
    expect(page.real).to_have_title("Rules of Pinochle · Companion")
    page.keyboard.press("Tab")
    assert page.evaluate("document.hasFocus() && document.activeElement.matches('a')")
    page.get_by_role("link", name="Melds", exact=True).last.tap()
    expect(page.locator("#picker")).to_be_visible()
    assert page.real.url.startswith(f"{host.url}#/melds")
    page.go_back()
    expect(page.real).to_have_url(f"{host.url}#/rules?game=pinochle")
    expect(page.real).to_have_title("Rules of Pinochle · Companion")

    page.real.goto(f"{host.url}#/history")
    expect(page.real).to_have_title("History · Companion")
    for nowhere in ("/../../elsewhere", "/healthz"):
        page.real.goto(f"{host.url}#{nowhere}")
        expect(page.real).to_have_url(f"{host.url}#/")
    page.real.goto(f"{host.url}app/referee")
    expect(page.real).to_have_url(f"{host.url}#/referee")


def test_a_backup_is_asked_for_and_goes_to_a_server_and_back_with_new_hands(handset, club):
    handset.context.add_init_script(NOTE_SHARED)
    page = handset.new_tab().open()
    for _ in range(5):
        club.start(hands=[{"written": [2100, 0]}])
    import_file(page, "server.json", club.client.get("/data/export.json").text)
    expect(page.locator("#outcome")).to_contain_text("5 matches")
    player = PocketPlayer(page)
    player.start_match()
    player.score(100, 50, totals=(100, 50))
    scorepad = page.url

    page.goto("/")
    assert_fit_for_use(page)
    page.real.evaluate("window.refusesToShare = true")
    page.get_by_role("link", name="Make a backup").tap()
    page.goto("/")
    page.real.evaluate("window.refusesToShare = false")
    page.get_by_role("link", name="Make a backup").tap()
    expect(page.get_by_text("The backup is made.")).to_be_visible()
    page.goto("/")
    expect(page.get_by_role("link", name="Make a backup")).to_have_count(0)

    backup = page.real.evaluate("shared")
    assert len(json.loads(backup["text"])["matches"]) == 6
    assert (
        club.client.post(
            "/data", data={"file": (BytesIO(backup["text"].encode()), backup["name"])}
        ).status_code
        == 200
    )
    club.play({"id": scorepad.rpartition("/")[2]}, BURRACO_HAND)
    import_file(page, "server.json", club.client.get("/data/export.json").text)
    expect(page.locator("#outcome")).to_contain_text("5 matches")
    expect(page.get_by_text("Last backup: just now.")).to_be_visible()
    assert_fit_for_use(page)
    page.goto(scorepad)
    player.sees_stored(745, 135)


def test_the_last_scorepad_takes_a_hand_before_python_is_there_and_keeps_it(handset, host):
    page = handset.new_tab().open()
    player = PocketPlayer(page)
    player.start_match()
    player.score(100, 50, totals=(100, 50))
    page.close()

    # A Python that never comes, and then a start that goes well.
    page = handset.new_tab()
    page.add_init_script(NO_PYTHON)
    page.add_init_script(NO_PATIENCE)
    player = PocketPlayer(page.open())
    expect(page.real.locator("#starting")).to_have_text("Starting…")
    player.link("Count the hand")
    player.key("By cards")
    page.wait_for_timeout(300)
    assert (page.locator("#notice").text_content(), page.evaluate("history.state.depth")) == ("", 2)
    page.go_back()
    page.locator(".entry .back").tap()
    player.write_scores(30, 20)
    player.save()
    player.sees("Hand 2 · waiting to be saved")
    page.close()
    player = PocketPlayer(handset.new_tab().open())
    player.sees_stored(130, 70)

    player.page.goto(f"{player.page.url}/report")
    player.page.get_by_role("link", name="Text message").click(no_wait_after=True)
    expect(player.page.get_by_role("link", name="Text message")).to_be_visible()


def test_the_last_scorepads_copy_is_never_missing_while_it_is_renewed_and_never_out_of_date(handset):
    page = handset.new_tab().open()
    player = PocketPlayer(page)
    player.start_match()
    page.evaluate(NOTE_COPIES)
    player.score(100, 50, totals=(100, 50))
    page.wait_for_function("() => window.copies.at(-1)")
    assert all(page.evaluate("window.copies"))

    page.real.evaluate(NO_ROOM_FOR_A_COPY)
    player.score(30, 20, totals=(130, 70))
    page.wait_for_function("() => !window.copies.at(-1)")


def test_a_hand_thrown_away_while_python_starts_is_not_saved(handset):
    page = handset.new_tab().open()
    player = PocketPlayer(page)
    player.start_match()
    player.score(100, 50, totals=(100, 50))
    player.score(300, 200, totals=(400, 250))
    player.key("Undo hand 2")
    player.sees_totals(100, 50)
    page.close()

    page = handset.new_tab()
    page.add_init_script(HELD_PYTHON)
    player = PocketPlayer(page.open())
    player.sees_totals(100, 50)
    expect(page.locator("[data-counting]")).to_have_count(0)
    player.write_scores(1000, 20)
    player.save()
    player.key("Throw away")
    page.real.evaluate("letPythonGo()")
    player.score(5, 5, totals=(105, 55))
