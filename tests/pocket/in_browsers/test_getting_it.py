"""The first visit, updates, and browsers that can't run it."""

import json
import re
import shutil
import sqlite3
from base64 import b64encode
from contextlib import closing

import pytest
from playwright.sync_api import expect

from companion.pocket.building.folder import write_release
from companion.pocket.building.python_files import pack
from tests.browser.looks import NARROW, assert_fit_for_use
from tests.pocket.in_browsers.handset import PocketPlayer
from tests.processes import ROOT

OLD_STORE = ROOT / "tests" / "fixtures" / "format-1" / "store.db"
OLD_EXPORT = json.loads(OLD_STORE.with_name("export.json").read_text("utf-8"))
PUT_STORE = """async ([root, content]) => {
  const { Store } = await import(`${root}static/js/pocket/store.js`);
  const store = new Store(`${root} matches`);
  const files = new Map(await store.read());
  files.set("companion.sqlite3", Uint8Array.fromBase64(content));
  files.set("companion.sqlite3-wal", new Uint8Array());
  await store.keep(files);
}"""
HAS_UPDATE = "async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting)"
MARK = "getComputedStyle(document.documentElement).getPropertyValue('--release')"


def listed_in(folder):
    return json.loads(re.match("const FILES = (.*);", (folder / "service-worker.js").read_text())[1])


def test_a_cut_download_goes_on_where_it_stopped_and_ends_ready_to_work_offline(handset, host, built):
    host.prefix, host.cut_after = "", 1_000_000
    page, elsewhere = handset.new_tab(), []
    handset.context.on("request", lambda asked: asked.url.startswith(host.url) or elsewhere.append(asked.url))
    page.real.goto(host.url)
    expect(page.real.get_by_text("The download stopped.")).to_be_visible()
    assert 0 < page.real.locator("progress:visible").evaluate("bar => bar.position") < 1
    assert_fit_for_use(page.real)

    host.cut_after = None
    page.wait_for_app()
    page.set_viewport_size(NARROW)
    expect(page.get_by_text("Ready to work offline")).to_be_in_viewport()
    how_to = page.get_by_text("Open the browser's menu").bounding_box()
    assert how_to["y"] + how_to["height"] < page.locator(".starters").bounding_box()["y"]
    assert_fit_for_use(page)
    times = [(file, host.asked.count(f"/files/{file['digest']}.bin")) for file in listed_in(built).values()]
    assert {asked for file, asked in times if file["size"] < 1_000_000 and "later" not in file} == {1}
    assert {asked for file, asked in times if "later" in file} == {0}
    assert not elsewhere


def test_an_update_comes_in_the_background_and_at_the_next_start_opens_an_old_store(
    handset, host, built, tmp_path
):
    host.stop()
    host.folder = shutil.copytree(built, tmp_path / "site")
    host.start()
    page = handset.new_tab().open()
    release = {
        path: (built / f"files/{file['digest']}.bin").read_bytes() for path, file in listed_in(built).items()
    }
    styles = (built / "static/css/companion.css").read_bytes() + b":root{--release:2}"
    write_release(host.folder, release | {"static/css/companion.css": pack(styles)})
    host.asked.clear()

    page.reload()
    while not page.real.evaluate(HAS_UPDATE):
        page.wait_for_timeout(100)
    assert len([path for path in host.asked if "/files/" in path]) == 1
    PocketPlayer(page).start_match()
    assert page.evaluate(MARK) == ""

    # As if the release before had been the first.
    old_store = shutil.copyfile(OLD_STORE, tmp_path / "old.db")
    with closing(sqlite3.connect(old_store, isolation_level=None)) as connection:
        connection.execute("INSERT INTO settings SELECT 'home_group', id FROM groups")
    page.real.evaluate(PUT_STORE, [host.url, b64encode(old_store.read_bytes()).decode()])
    host.stop()
    page.real.evaluate("history.replaceState(null, '', '#/history')")
    page.reload()
    assert page.evaluate(MARK) == "2"
    exported = page.evaluate("async () => (await fetch('data/export.json')).json()")
    assert exported["matches"] == OLD_EXPORT["matches"]
    player = PocketPlayer(page)
    player.start_match()
    player.score(100, 50, totals=(100, 50))
    page.reload()
    player.sees_stored(100, 50)


@pytest.mark.parametrize(
    ("lack", "language", "sentence"),
    [
        ("delete window.WebAssembly", "en", "too old to run Companion"),
        ("delete Navigator.prototype.serviceWorker", "en", "in a tab that isn't private"),
        ("delete Navigator.prototype.locks", "no", "for gammel"),
        ("Object.defineProperty(window, 'isSecureContext', {value: false})", "it-IT", "inizia con https"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_why(browser, host, lack, language, sentence):
    with browser.new_context(locale=language) as context:
        context.add_init_script(lack)
        page = context.new_page()
        page.goto(host.url)
        expect(page.locator("[role=status]:visible")).to_contain_text(sentence, use_inner_text=True)
    assert not [path for path in host.asked if "/files/" in path]


def test_every_package_brings_its_licence(built):
    pins = (ROOT / "companion/pocket/building/packages.txt").read_text()
    wanted = {f"{name.replace('-', '_')}-{version}" for name, version in re.findall(r"(\S+)==(\S+)", pins)}
    assert {folder.name.lower() for folder in (built / "licences").iterdir() if folder.is_dir()} == wanted
