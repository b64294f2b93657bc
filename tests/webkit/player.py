"""The Chromium tests' player, with Selenium for a thumb."""

import time

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchFrameException,
    NoSuchWindowException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains

from tests.browser.scorepad import Player

PATIENCE = 20
# The narrowest that the window goes. Its toolbar leaves a page about as high as a phone's.
WINDOW = (447, 720)
WHILE_THE_PAGE_CHANGES = (
    AssertionError,
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchFrameException,
    NoSuchWindowException,
    StaleElementReferenceException,
)

SHOWN = """const shown = selector => [...document.querySelectorAll(selector)]
  .filter(element => element.checkVisibility({visibilityProperty: true}));"""
TEXTS = SHOWN + "return shown(arguments[0]).map(element => element.innerText.trim())"
# The last that has this name, as a screen reader would say it.
FIND = (
    SHOWN
    + r"""const [selector, name] = arguments;
const spoken = element => [...element.querySelectorAll("[aria-hidden=true]")]
  .reduce((text, unspoken) => text.replace(unspoken.innerText, ""), element.innerText);
const ownName = element => element.getAttribute("aria-label") ?? spoken(element.labels?.[0] ?? element);
const labels = element => element.getAttribute("aria-labelledby")?.split(" ")
  .map(id => document.getElementById(id)) ?? [element];
const nameOf = element => labels(element).map(ownName).join(" ").replace(/\s+/g, " ").trim();
return document.readyState === "complete" && shown(selector)
  .findLast(element => !element.closest("[inert]") && (!name || nameOf(element) === name));"""
)


def soon(check, patience=PATIENCE):
    """Its result, once it passes."""
    give_up = time.monotonic() + patience
    while True:
        try:
            return check()
        except WHILE_THE_PAGE_CHANGES:
            if time.monotonic() > give_up:
                raise
        time.sleep(0.05)


class WebKitPlayer(Player):
    """A target is a selector, and perhaps a name."""

    def __init__(self, driver, site):
        self.driver = driver
        self.site = site
        driver.set_window_size(*WINDOW)

    def visit(self, path):
        self.driver.get(self.site + path)

    def open(self, match):
        self.visit(f"/matches/{match['id']}")

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def find(self, selector, name=None):
        found = self.run(FIND, selector, name)
        assert found, f"No {name or selector} in: {self.texts('body')}"
        return found

    def texts(self, selector):
        return self.run(TEXTS, selector)

    def touch(self, *target):
        soon(lambda: self.find(*target).click())

    def double_tap(self, *target):
        key = soon(lambda: self.find(*target))
        self.run("addEventListener('pointerup', () => sessionStorage.echo = 1, {once: true})")
        ActionChains(self.driver, duration=0).click(key).pause(0.15).click().perform()

    def link(self, name):
        self.touch("a", name)

    def key(self, name):
        self.touch("button", name)

    def choose(self, name, role="radio"):
        self.touch(f"[type={role}]", name)

    def field(self, name):
        return f'.entry [name="{name}"]'

    def fill(self, name, text):
        """With the keyboard."""

        def write():
            field = self.find(f'[name="{name}"]')
            self.run("arguments[0].scrollIntoView({block: 'center'})", field)
            field.send_keys(str(text))

        soon(write)

    def type(self, *keys):
        for key in keys:
            for name in str(key) if isinstance(key, int) else [key]:
                self.touch(".keypad button", name)

    def save(self):
        self.touch("[data-save]")

    def write_scores(self, first, second):
        self.touch("[data-start][href*='way=written']")
        self.type(first, "Next", second)

    def sees_in(self, selector, *texts):
        def check():
            shown = self.texts(selector)
            wanted = [str(text).replace("-", "−") for text in texts]
            assert shown == wanted, f"{shown}, not {wanted}, in {self.texts('body')}"

        soon(check)

    def sees_totals(self, *totals):
        self.sees_in(".total", *totals)

    def sees_scores(self, *scores):
        self.sees_in(".score b", *scores)

    def sees(self, text):
        def check():
            shown = " ".join(self.texts("body")[0].split())
            assert text in shown, shown

        soon(check)

    def waits_for(self, condition, patience=PATIENCE):
        def check():
            assert self.run(f"return {condition}"), condition

        soon(check, patience)

    def needs_scrolling(self):
        parts = "[...document.querySelectorAll('html, .sheet')]"
        return self.run(f"return {parts}.some(part => part.scrollHeight > part.clientHeight)")

    def script_errors(self):
        """From every page and window, since it was last asked."""
        return self.run("const {errors} = localStorage; delete localStorage.errors; return errors")

    def leave(self):
        first, *others = self.driver.window_handles
        for window in others:
            self.driver.switch_to.window(window)
            self.driver.close()
        self.driver.switch_to.window(first)
        self.driver.delete_all_cookies()
        self.driver.get("about:blank")
