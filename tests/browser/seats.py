"""A screen at a table where links fail: what it shows, and how its player enters a hand."""

import re
from typing import NamedTuple

from playwright.sync_api import Error

LOOK = """(hurry) => {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.offsetParent);
  const isQueued = ({ state }) => state === "waiting" || state === "held";
  const pads = Object.keys(localStorage).filter((key) => key.endsWith(" drafts"));
  const firsts = pads.map((key) => JSON.parse(localStorage[key]).drafts.find(isQueued));
  if (hurry) {
    document.dispatchEvent(new Event("visibilitychange"));
  }
  return {
    ...document.getElementById("pad")?.dataset,
    path: location.pathname,
    is_loading: document.readyState !== "complete",
    is_sending: firsts.some((draft) => draft?.state === "waiting") || !!document.querySelector("form[inert]"),
    holds_hands: firsts.some(Boolean),
    has_sheet: !!document.querySelector(".entry"),
    takes_hands: shown("[data-start]").length > 0,
    totals: shown(".total").map((total) => Number(total.textContent)),
    rows: shown("[data-draft]").filter((row) => isQueued(row.dataset)).map((row) => ({
      ...row.dataset,
      summary: row.querySelector("[data-summary]").textContent,
    })),
  };
}"""


class Hand(NamedTuple):
    """Written as its scores, or else a Pinochle hand that is counted from this meld."""

    scores: tuple[int, int]
    meld: tuple[int, int] | None = None

    def fields(self, with_tricks):
        rows = {"meld": self.meld} if self.meld else {"written": self.scores}
        if self.meld and with_tricks:
            rows["tricks"] = [score - meld for score, meld in zip(self.scores, self.meld, strict=True)]
        return {f"{row}.{side}": str(pair[side]) for row, pair in rows.items() for side in (0, 1)}


def scores_in(row):
    """Of a hand that is listed as waiting. A bid with no tricks has none."""
    sides = row["summary"].splitlines()[:2]
    if re.search("Score|Tricks", sides[0]):
        return tuple(sum(map(int, re.findall(r"(?:Score|Meld|Tricks) (\d+)", side))) for side in sides)
    return None


class Seat:
    def __init__(self, name, page, link):
        self.name, self.page, self.link = name, page, link

    def look(self, hurry=False):
        """With `hurry` the page asks for news at once, as when a phone wakes."""
        while True:
            try:
                return self.page.evaluate(LOOK, hurry)
            except Error as error:
                if "localStorage" in error.message:
                    return {"path": "the browser's error page", "takes_hands": False}
                if "navigat" not in error.message:
                    raise

    def waiting_at_home(self):
        """Home lists the hands that wait for any match."""
        if not self.look()["holds_hands"]:
            return []
        with self.page.context.new_page() as home:
            home.goto("/")
            home.locator("#unsent").wait_for()
            return home.evaluate(LOOK, False)["rows"]

    def key(self, name):
        return self.page.get_by_role("button", name=re.compile(name)).first

    def set_link(self, state):
        self.link.state = state
        self.page.context.set_offline(state == "cut")
        if state == "up" and "url" not in self.look():
            self.page.reload()

    def fill_in(self, hand, with_tricks=True):
        """What the sheet has already, such as the meld of a saved bid, is not typed again."""
        page = self.page
        wanted = page.locator("[data-start]:visible" + ("" if hand.meld else "[href*='way=written']"))
        (wanted if wanted.count() else page.locator("[data-start]:visible")).first.tap()
        if (self._field("way").input_value() == "count") != bool(hand.meld):
            page.locator(".entry [data-switch]").first.tap()
        if hand.meld:
            for name in ("seat", "trump"):
                if not self._field(name).is_checked():
                    self._field(name).tap()
        for name, text in (hand.fields(with_tricks) | ({"bid": "250"} if hand.meld else {})).items():
            if self._field(name).input_value() != text:
                self._field(name).fill(text)

    def save(self):
        self.page.locator("[data-save]").tap()

    def scores_on_sheet(self):
        """None for a bid with no tricks."""
        read = "boxes => Object.fromEntries(boxes.map(box => [box.name, Number(box.value)]))"
        typed = self.page.locator(".entry .number").evaluate_all(read)
        rows = ("written", "meld", "tricks")
        if typed.get("written.0") or typed.get("tricks.0"):
            return tuple(sum(typed.get(f"{row}.{side}", 0) for row in rows) for side in (0, 1))
        return None

    def _field(self, name):
        return self.page.locator(f'.entry [name="{name}"]').first
