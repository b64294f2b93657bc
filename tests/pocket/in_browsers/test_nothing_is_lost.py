"""Kills, full storage and two tabs."""

from random import Random

from playwright.sync_api import expect

from tests.pocket.in_browsers.handset import NO_PYTHON, PocketPlayer

KILLS = 3
# As the scorepad's own outbox sends them, but one straight after another.
SAVE_WITHOUT_END = """async (url) => {
  for (;;) {
    const id = crypto.randomUUID();
    const body = new URLSearchParams({ id, way: "penalty", "penalty.0": "5", note: id });
    const answer = await fetch(`${url}/entry`, { method: "POST", body, headers: { "HX-Request": "true" } });
    console.log(answer.status === 200 ? `confirmed ${id}` : `refused with ${answer.status}`);
  }
}"""
STORED = (
    "async (url) => (await (await fetch(`${url}/export.json`)).json()).matches[0].hands.map(({ id }) => id)"
)
CHECK = """
from companion.store.database import db

with pocket.app.app_context():
    verdict = db.session.connection().exec_driver_sql("PRAGMA integrity_check").scalar()
verdict
"""
WRITE_TO_THE_STORE = """async (root) => {
  const { Store } = await import(`${root}static/js/pocket/store.js`);
  const store = new Store(`${root} matches`);
  const files = [...await store.read()];
  await store.keep(new Map(files.map(([name, content]) => [name, content.slice()])));
}"""


def test_every_confirmed_hand_is_there_after_the_browser_is_killed_under_writes(handset, host):
    page, random, said = handset.new_tab().open(), Random(1), []
    PocketPlayer(page).start_match()
    url = page.url
    for _ in range(KILLS):
        page.on("console", lambda line: said.append(line.text))
        processes, enough = handset.processes(), len(said) + random.randint(10, 50)
        page.evaluate(f"url => void ({SAVE_WITHOUT_END})(url)", url)
        while len(said) < enough:
            page.wait_for_timeout(random.uniform(1, 40))
        handset.kill(processes)

        page = handset.switch_on().new_tab().open("#/")
        assert all(line.startswith("confirmed ") for line in said), said[-1]
        stored = page.evaluate(STORED, url)
        assert {line.split()[1] for line in said} <= set(stored)
        assert len(set(stored)) == len(stored)
        assert page.run_python(CHECK) == "ok"


def test_full_storage_says_not_saved_and_keeps_the_hand_until_there_is_room(handset, host):
    page = handset.new_tab().open()
    player = PocketPlayer(page)
    player.start_match()
    player.score(100, 50, totals=(100, 50))
    # Chromium trusts for a while what it last heard of the room that is left.
    handset.switch_off()
    page = handset.switch_on().new_tab()
    player, origin = PocketPlayer(page), {"origin": f"http://127.0.0.1:{host.port}"}
    tools = handset.context.new_cdp_session(page.real)
    tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    page.open()

    player.write_scores(30, 20)
    player.save()
    expect(page.locator("#link")).to_contain_text("Not saved: this phone's storage is full.", timeout=60_000)
    expect(page.locator("#waiting li")).to_have_count(1)
    assert len(page.evaluate(STORED, page.url)) == 1
    expect(page.get_by_text("Hand 2 saved")).to_have_count(0)

    tools.send("Storage.overrideQuotaForOrigin", origin)
    player.sees_stored(130, 70)
    page.reload()
    assert len(page.evaluate(STORED, page.url)) == 2
    assert page.run_python(CHECK) == "ok"


def test_the_newest_tab_takes_over_and_two_never_both_write(handset, host):
    first = handset.new_tab().open()
    PocketPlayer(first).start_match()
    second = handset.new_tab().open()
    expect(first.real.get_by_text("now open in another tab")).to_be_visible()
    PocketPlayer(second).score(100, 50, totals=(100, 50))
    url = second.url

    # As a tab that was frozen might, before it hears the news.
    first.real.evaluate(WRITE_TO_THE_STORE, host.url)
    player = PocketPlayer(second)
    player.write_scores(30, 20)
    player.save()
    expect(second.real.get_by_text("now open in another tab")).to_be_visible()

    with first.real.expect_navigation():
        first.real.get_by_role("button", name="Use it here").tap()
    first.wait_for_app()
    PocketPlayer(first).sees_stored(130, 70)
    assert len(first.evaluate(STORED, url)) == 2


def test_after_a_kill_the_last_scorepad_opens_as_it_was_left_with_its_waiting_hand(handset, host):
    def killed_and_opened(page):
        # Long for IndexedDB, and well short of the five seconds for which Chromium holds back localStorage.
        page.wait_for_timeout(1000)
        handset.kill(handset.processes())
        page = handset.switch_on().new_tab()
        page.add_init_script(NO_PYTHON)
        return PocketPlayer(page.open())

    player = PocketPlayer(handset.new_tab().open())
    player.start_match()
    player.write_scores(100, 50)
    handset.switch_off()
    player = PocketPlayer(handset.switch_on().new_tab().open())
    player.save()
    player.sees_stored(100, 50)

    player = killed_and_opened(player.page)
    player.sees_stored(100, 50)
    player.write_scores(30, 20)
    player.save()
    player.sees("Hand 2 · waiting to be saved")

    player = killed_and_opened(player.page)
    player.sees("Hand 2 · waiting to be saved")
    player.page.close()
    PocketPlayer(handset.new_tab().open()).sees_stored(130, 70)
