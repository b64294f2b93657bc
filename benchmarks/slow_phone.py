"""What a player waits for on a slow phone and a slow link, and how soon the next phone shows the hand."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, Locator

from benchmarks.chromium import HOME, chromium, new_phone
from benchmarks.figures import Figure, p95
from benchmarks.phones import SCORES, Table
from benchmarks.servers import on_sqlite
from benchmarks.wire import WrongAnswer
from companion.rules.reading import Json
from tests.browser.scorepad import Player

HANDS, DIGITS_A_HAND = 6, 8
SLOWER, ROUND_TRIP = 4, 150
BETWEEN_TOUCHES = 300


class SteadyPlayer(Player):
    def touch(self, target: Locator) -> None:
        """Looking for a key keeps the page busy, so that is done well before the touch."""
        box = target.bounding_box()
        self.page.wait_for_timeout(BETWEEN_TOUCHES / 2)
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.page.wait_for_timeout(BETWEEN_TOUCHES / 2)


def figures(hands: int = HANDS) -> Iterator[Figure]:
    with on_sqlite() as site, chromium() as browser:
        table, random = Table(site), Random(1)
        # Chromium slows a page by spinning a core, so only the scorer's is slowed.
        watcher, scorer = _join(browser, table, "viewer", 1), _join(browser, table, "scorer", SLOWER)
        for number in range(1, hands + 1):
            scorer.enter_burraco_hand()
            # Save must fall anywhere between two of the watcher's polls.
            scorer.page.wait_for_timeout(random.uniform(0, 1000))
            scorer.save()
            scorer.page.wait_for_timeout(1500)
            for player in (scorer, watcher):
                player.sees_totals(*(score * number for score in SCORES))
        scorer.page.wait_for_timeout(500)
        own, other = (player.page.evaluate("stopwatch") for player in (scorer, watcher))
    if len(own["keys"]) != hands * DIGITS_A_HAND or len(own["saves"]) != hands:
        raise WrongAnswer(f"The stopwatch missed some touches: {own}")
    slow = f"{SLOWER}x slower CPU, {ROUND_TRIP} ms round trips"
    yield _wait(f"A key shows its digit ({slow})", own["keys"], 50)
    yield _wait(f"Save shows the totals ({slow})", _until_shown(own["saves"], own["totals"]), 400)
    yield _wait("A saved hand shows on another phone", _until_shown(own["saves"], other["totals"]), 2000)
    yield _shift("Layout shift on the scorer's phone", own["shifts"])
    yield _shift("Layout shift on the watcher's phone", other["shifts"])


def _join(browser: Browser, table: Table, role: str, slower: int) -> Player:
    page = new_phone(browser, HOME, table.site.port)
    page.goto(f"/join/{table.site.club.keys[role]}")
    page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.clearBrowserCache")
    link = {"offline": False, "latency": ROUND_TRIP, "downloadThroughput": -1, "uploadThroughput": -1}
    tools.send("Network.emulateNetworkConditions", link)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": slower})
    return SteadyPlayer(page, table.match)


def _until_shown(saves: list[float], totals: list[tuple[str, float]]) -> list[float]:
    painted = dict(totals)
    return [painted[str(SCORES[0] * number)] - touched for number, touched in enumerate(saves, 1)]


def _wait(what: str, times: list[float], most: int) -> Figure:
    behind = f"p95 of {len(times)}; median {median(times):.0f} ms, slowest {max(times):.0f} ms"
    return Figure(what, f"{p95(times):.0f} ms", behind, f"within {most} ms", p95(times) <= most)


def _shift(what: str, shifts: list[Json]) -> Figure:
    """Summed over the load and every hand. As in Web Vitals, what follows a touch at once was asked for."""
    unasked = sum(shift["value"] for shift in shifts if not shift["touched"])
    touched = sum(shift["value"] for shift in shifts if shift["touched"])
    moved = ", ".join(sorted({part for shift in shifts for part in shift["moved"]})) or "nothing"
    behind = f"{touched:.4f} more within 500 ms of a touch; what moved: {moved}"
    return Figure(what, f"{unasked:.4f}", behind, "none", not unasked)
