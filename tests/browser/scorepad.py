"""A player at the scorepad, who counts every touch."""

from playwright.sync_api import expect

from tests.browser.thumb import double_tap, steady


class Player:
    def __init__(self, page, match):
        self.page = steady(page)
        self.touches = 0
        page.goto(f"/matches/{match['id']}")

    def touch(self, target):
        """Only what is in sight can be touched without a scroll."""
        expect(target).to_be_in_viewport(ratio=0.95)
        target.tap()
        self.touches += 1

    def double_tap(self, target):
        double_tap(self.page, target)

    def link(self, name):
        self.touch(self.page.get_by_role("link", name=name, exact=True))

    def tab(self, name):
        """Waits for its page, since the tabs of the one that is leaving would take the next touch."""
        self.page.evaluate("window.isLeft = true")
        self.touch(self.page.locator(".tabs").get_by_role("link", name=name, exact=True))
        self.page.wait_for_function("() => !window.isLeft && document.readyState === 'complete'")

    def key(self, name):
        self.touch(self.page.get_by_role("button", name=name, exact=True))

    def choose(self, name, role="radio"):
        self.touch(self.page.get_by_role(role, name=name, exact=True))

    def field(self, name):
        return self.page.locator(f'.entry [name="{name}"]')

    def type(self, *keys):
        """Numbers are typed digit by digit; anything else names a key."""
        for key in keys:
            for name in str(key) if isinstance(key, int) else [key]:
                self.touch(self.page.locator(".keypad").get_by_role("button", name=name, exact=True))

    def write(self, name, *keys):
        self.touch(self.field(name))
        self.type(*keys)

    def save(self):
        self.touch(self.page.locator("[data-save]"))

    def sees_totals(self, *totals):
        expect(self.page.locator(".total:visible")).to_have_text([str(n).replace("-", "−") for n in totals])

    def sees_scores(self, *scores):
        expect(self.page.locator(".score b:visible")).to_have_text([str(n).replace("-", "−") for n in scores])

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_in_viewport()

    def needs_scrolling(self):
        overflows = "parts => parts.some(part => part.scrollHeight > part.clientHeight)"
        return self.page.locator("html, .sheet").evaluate_all(overflows)

    def enter_burraco_hand(self):
        """645 and 85."""
        self.link("Ada & Bo closed")
        self.key("One more Clean Ada & Bo")
        self.key("One more Dirty Ada & Bo")
        self.type(245)
        self.key("One more Dirty Cy & Di")
        self.key("Pozzetto Cy & Di Played")
        self.type(130, "Next", 45)

    def enter_bid_and_meld(self):
        self.link("Ada bid")
        self.key("300")
        self.choose("hearts")
        self.type(180, "Next", 60)

    def write_scores(self, first, second):
        self.touch(self.page.locator("[data-start][href*='way=written']:visible"))
        self.type(first, "Next", second)
