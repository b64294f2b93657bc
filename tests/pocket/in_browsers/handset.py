"""A browser with a profile on disk, which can be closed or killed and started again."""

import os
import signal
from contextlib import suppress

from playwright.sync_api import Error, expect

from run import installed_chromium
from tests.browser.conftest import QUIET
from tests.browser.looks import PHONE
from tests.browser.scorepad import Player
from tests.browser.thumb import steady
from tests.pocket.in_browsers.framed import STARTING, FramedPage

NO_PYTHON = "window.Worker = class { addEventListener() {} postMessage() {} }"


class Handset:
    def __init__(self, chromium, profile, host):
        self.chromium, self.profile, self.host = chromium, profile, host
        self.errors, self.context = [], None

    def switch_on(self, **options):
        usual = {"viewport": PHONE, "has_touch": True, "executable_path": installed_chromium(), "args": QUIET}
        self.context = steady(self.chromium.launch_persistent_context(self.profile, **usual | options))
        self.context.set_default_timeout(30_000)
        self.context.on("weberror", lambda error: self.errors.append(error.error))
        self.context.on("console", self._note_breach)
        return self

    def _note_breach(self, line):
        if "Content Security Policy" in line.text:
            self.errors.append(line.text)

    def new_tab(self):
        return FramedPage(self.context.new_page(), self.host.url)

    def switch_off(self):
        with suppress(Error):
            self.context.close()

    def processes(self):
        tools = self.context.browser.new_browser_cdp_session()
        return [process["id"] for process in tools.send("SystemInfo.getProcessInfo")["processInfo"]]

    def kill(self, processes):
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process, signal.SIGKILL)
        self.switch_off()


class PocketPlayer(Player):
    """Goes on from whatever the page shows."""

    def __init__(self, page):
        self.page, self.touches = page, 0

    def start_match(self, game="Burraco"):
        self.page.goto("/")
        self.link(game)
        for place, name in enumerate(("Ada", "Bo", "Cy", "Di")):
            self.page.locator(f'[name="name.{place}"]').fill(name)
        self.page.get_by_role("button", name="Start", exact=True).tap()
        self.sees_totals(0, 0)
        self.page.wait_for_load_state()

    def score(self, first, second, totals):
        self.write_scores(first, second)
        self.save()
        self.sees_stored(*totals)

    def sees_stored(self, *totals):
        expect(self.page.locator("#waiting li")).to_have_count(0, timeout=STARTING)
        self.sees_totals(*totals)
        expect(self.page.locator(".totals.unsent")).to_have_count(0)
