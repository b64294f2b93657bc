"""The pocket edition in Chromium: how soon it opens, how fast it saves, and how much it takes."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from benchmarks.figures import Figure, ratio
from benchmarks.servers import on_sqlite
from benchmarks.wire import WrongAnswer
from companion.pocket.building.folder import build
from tests.pocket.in_browsers.framed import FramedPage, PocketClub
from tests.pocket.in_browsers.handset import Handset, PocketPlayer
from tests.pocket.in_browsers.host import Host

STARTS, SAVES, SLOWER = 15, 40, 4
SCREENS = ("/", "/history", "/statistics", "/melds", "/referee", "/rules", "/data")

BARE = {
    "bare.html": """<script>
      new Worker("bare.js", { type: "module" }).onmessage = () => window.ready = performance.now();
    </script>""",
    "bare.js": 'import { loadPyodide } from "./python/pyodide.mjs"; await loadPyodide(); postMessage(1);',
}
# Both are counted from the shell's own start. The scorepad's scripts have run by DOMContentLoaded.
NOTE_TIMES = """if (location.href.includes("/app/")) addEventListener("DOMContentLoaded", async () => {
  requestAnimationFrame(() => setTimeout(() => top.shown = top.performance.now()));
  await (await fetch(`${location.href}/news`)).text();
  top.ready = top.performance.now();
})"""
TIME_SAVES = """async ([url, saves]) => {
  const times = [];
  for (let number = 1; number <= saves; number++) {
    const typed = { id: `hand-${number}`, way: "written", number, "written.0": number * 5, "written.1": 50 };
    const options = { method: "POST", body: new URLSearchParams(typed), headers: { "HX-Request": "true" } };
    const began = performance.now();
    const answer = await fetch(`${url}/entry`, options);
    if (!(await answer.text()).includes(`/hands/hand-${number}"`)) return null;
    times.push(performance.now() - began);
  }
  return times;
}"""
TAKES_A_KEY = """() => {
  const touch = (selector) => document.querySelector(selector).click();
  ["[data-start]", "[data-key='7']"].forEach(touch);
  const isShown = [...document.querySelectorAll(".entry .number")].some((box) => box.value === "7");
  ["[data-clear]", ".entry .back"].forEach(touch);
  return isShown && !top.ready;
}"""
MEMORY = """
import os, pyodide_js

# store.js holds a second copy of the store.
walk = (step for top in ("/lib", "/store", "/store") for step in os.walk(top))
files = sum(os.path.getsize(f"{folder}/{name}") for folder, _, names in walk for name in names)
f"{pyodide_js._module.HEAPU8.length} {files}"
"""
# The files of the packages and the app are views, which keep their whole tar in memory.
ARCHIVES = """async () => {
  const sizeOf = async (name) => (await (await fetch(`../../../python/${name}.tar`)).blob()).size;
  return await sizeOf("packages") + await sizeOf("app");
}"""
LONG = {"target": 100_000}


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch, "site")
        build(folder, lambda news: None)
        for name, text in BARE.items():
            (folder / name).write_text(text)
        host = Host(folder).start()
        handset = Handset(playwright.chromium, Path(scratch, "profile"), host).switch_on()
        page = handset.new_tab().open()
        asked = [folder / (path.removeprefix(f"{host.prefix}/") or "index.html") for path in host.asked]
        size = sum(file.stat().st_size for file in asked if file.is_file()) / 1e6
        yield Figure(
            "Pocket: first download", f"{size:.1f} MB", f"{len(asked)} files", "at most 12 MB", size <= 12
        )
        yield from _saving(handset, page)
        yield from _opening(handset)
        handset.switch_off()
        host.stop()


def _saving(handset: Handset, page: FramedPage) -> Iterator[Figure]:
    on_phone, on_server = {}, {}
    for matches in (100, 1000):
        with on_sqlite(matches) as site:
            club = PocketClub(page)
            export = site.club.client.get("/data/export.json").data
            page.goto("/data")
            page.set_input_files(
                "[type=file]", {"name": "a.json", "mimeType": "text/plain", "buffer": export}
            )
            page.locator("#import button.primary").tap()
            page.get_by_text("matches were imported").wait_for(timeout=300_000)
            url = f"{page.app}/matches/{club.start(rules=LONG)['id']}"
            page.reload()
            on_phone[matches] = _time_saves(page, url)
            served = handset.context.new_page()
            served.goto(f"http://127.0.0.1:{site.port}/join/{site.club.keys['owner']}")
            on_server[matches] = _time_saves(served, f"/matches/{site.club.start(rules=LONG)['id']}")
            served.close()
    yield ratio(
        "Pocket: a hand saved and durable, against a server on loopback", on_phone[100], on_server[100], 5
    )
    yield ratio("Pocket: the same with 1,000 stored matches, against 100", on_phone[1000], on_phone[100], 1.5)

    starts = []
    page.on("worker", lambda worker: starts.append(worker))
    for path in (*SCREENS, url):
        page.goto(path)
    yield Figure(
        "Pocket: Python starts while moving between screens",
        str(len(starts)),
        f"{len(SCREENS) + 1} screens",
        "0",
        not starts,
    )
    heap, files = (int(size) / 1e6 for size in page.run_python(MEMORY).split())
    files += page.real.workers[-1].evaluate(ARCHIVES) / 1e6
    behind = f"{heap:.0f} MB of heap and {files:.0f} MB of files, with 1,000 matches"
    yield Figure(
        "Pocket: Python's memory", f"{heap + files:.1f} MB", behind, "at most 120 MB", heap + files <= 120
    )
    PocketPlayer(page).start_match()
    page.wait_for_timeout(1000)


def _time_saves(page: Page | FramedPage, url: str) -> float:
    times = page.evaluate(TIME_SAVES, [url, SAVES])
    if not times:
        raise WrongAnswer("A hand was not saved.")
    return median(times)


def _opening(handset: Handset) -> Iterator[Figure]:
    """Each start is a new browser's, with 1,000 matches stored."""
    shown, ready, bare = [], [], []
    for _ in range(STARTS):
        bare.append(_time_of("ready", _restarted(handset), "bare.html"))
        ready.append(_time_of("ready", _restarted(handset), ""))
        page = _restarted(handset)
        handset.context.new_cdp_session(page.real).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        shown.append(_time_of("shown", page, ""))
        if not page.frame.evaluate(TAKES_A_KEY):
            raise WrongAnswer("The scorepad took no key before Python was ready.")
    behind = f"median of {STARTS}; slowest {max(shown):.0f} ms"
    what = f"Pocket: the last scorepad shows and takes keys ({SLOWER}x slower CPU)"
    yield Figure(what, f"{median(shown):.0f} ms", behind, "within 1000 ms", median(shown) <= 1000)
    yield ratio("Pocket: ready to score, against starting a bare Pyodide", median(ready), median(bare), 3)


def _restarted(handset: Handset) -> FramedPage:
    handset.switch_off()
    page = handset.switch_on().new_tab()
    page.add_init_script(NOTE_TIMES)
    page.wait_for_timeout(1000)
    return page


def _time_of(event: str, page: FramedPage, path: str) -> float:
    page.real.goto(page.root + path)
    return page.real.wait_for_function(f"() => window.{event}", polling=100).json_value()
