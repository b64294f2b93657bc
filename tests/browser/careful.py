"""A player who enters intended hands, and knows at each moment what the screen and the store must hold."""

from collections.abc import Callable
from random import Random

from playwright.sync_api import Locator, Page, expect

from companion.rules import Scorer, Table
from companion.rules.reading import Json
from tests.browser.intended import Entry, Hand
from tests.browser.scorepad import Player
from tests.driver import Club

# What the sheet's controls hold, and its cards. A saved meld comes back with 0 for a partner who had none.
READ_SHEET = """() => {
  const fields = document.querySelectorAll("#entry :is(.number, select, input:checked, .cell > input)");
  const filled = [...fields].filter(({ value }) => value && value !== "points:0");
  return Object.fromEntries(filled.map(({ name, value }) => [name, value]));
}"""


class CarefulPlayer(Player):
    """Prints each step, which pytest shows after a failure. `stumble` is where a subclass goes wrong."""

    def __init__(self, page: Page, club: Club, match: Json, random: Random) -> None:
        super().__init__(page, match)
        self.club, self.match, self.random = club, match, random
        table = Table(len(match["sides"]), len(match["sides"][0]))
        self.scorer = Scorer.of(match["game"], match["rules"], table)
        self.saved: list[Hand] = []
        self.sent = 0
        """How many of the saved hands the server has."""
        self.link_is = "up"
        self.entered: dict[str, str] = {}

    def stumble(self, place: str) -> None:
        """Called on the "sheet", on the "cards", at the "end" of a sheet and on the "scorepad"."""

    def mend_link(self) -> None:
        """Called before a step that needs the server."""

    def play(self, hand: Hand) -> None:
        print(f"Hand {len(self.saved) + 1}: {hand.facts}")
        self.hand, self.in_two_steps = hand, False
        self.open_new_sheet()
        self.enter_all(hand.entries)
        if hand.last_entries and self.random.random() < 0.5:
            self.save_bid_and_meld()
        self.enter_all(hand.last_entries)
        self.stumble("end")
        self.save_hand()
        self.stumble("scorepad")

    def find(self, selector: str) -> Locator:
        return self.page.locator(selector).locator("visible=true")

    def press(self, selector: str) -> None:
        print(f"    {selector}")
        self.touch(self.find(selector).first)

    def touch(self, target: Locator) -> None:
        target.tap()

    def open_new_sheet(self) -> None:
        solo = self.hand.solo
        on_scorepad = solo is not None and self.link_is == "up" and self.random.random() < 0.5
        if on_scorepad:
            self.press("summary.gold")
            self.press(f"button[name=solo][value='{solo}']")
            expect(self.find(".starts.in-play")).to_be_visible()
        said_lead = self.press_start_key()
        if solo is not None and not on_scorepad:
            self.field("solo").select_option(str(solo))
        self.entered = self.page.evaluate(READ_SHEET)
        numbers = {name: text for name, text in self.entered.items() if text[-1].isdigit()}
        known = {"solo": solo} if solo is not None else {}
        if lead := self.hand.lead:
            known |= {lead.name: lead.value} if said_lead else {}
            known |= {"bid": self.match["rules"]["min_bid"]} if lead.name == "seat" else {}
        assert numbers == {name: str(value) for name, value in known.items()}, numbers
        if lead and not said_lead:
            self.enter(lead)

    def press_start_key(self) -> bool:
        """Tells whether the key said who closed or bid. After written scores there is no such key."""
        lead = self.hand.lead
        expect(self.find("[data-start]").first).to_be_visible()
        own = f"[data-start][href*='{lead.name}={lead.value}']" if lead else "[href*='way=written']"
        is_there = self.find(own).count() > 0
        self.press(own if is_there else ".lesser [data-start]")
        expect(self.find(".entry")).to_be_visible()
        return is_there

    def enter_all(self, entries: list[Entry]) -> None:
        for entry in entries:
            self.enter(entry)
            self.stumble("sheet")

    def enter(self, entry: Entry) -> None:
        control, name, value, side = entry
        print(f"  {name} = {value}")
        if control == "cards":
            self.enter_cards(entry)
            return
        if len(self.hand.columns) == 3:
            self.press(f".head[data-side='{side}']")
        if control == "box":
            self.press(f".entry [name='{name}']")
            for key in self.keys_for(value):
                self.press(f"[data-key='{key}']")
        elif control == "counter":
            for _ in range(value):
                self.press(f"[id='more-{name}']")
        elif control == "cycle":
            self.press(f"[id='cycle-{name}']")
        else:
            self.press(f".entry [name='{name}'][value='{value}']")
        self.entered[name] = str(value)
        self.sees_all_entered()

    def keys_for(self, number: int) -> list[str]:
        card = 10 if abs(number) > 10 and self.random.random() < 0.3 else 0
        return ["minus"] * (number < 0) + list(str(abs(number) - card)) + ["+10"] * bool(card)

    def enter_cards(self, entry: Entry) -> None:
        self.mend_link()
        self.open_cards(entry.side)
        for pile in entry.value:
            for key in pile:
                self.press(f"#cards :is(.keys, .deck) [value='{key}']")
            self.stumble("cards")
        self.mend_link()
        self.press("#cards .primary[name=done]")
        expect(self.page.locator("#cards")).to_be_hidden()
        self.entered[entry.name] = self.field(entry.name).input_value()
        self.sees_all_entered()

    def open_cards(self, side: int | None) -> None:
        self.cards_of = side
        self.press("[data-cards-key]")
        self.press(f"#whose .side-{side}")

    def points_of_cards(self) -> list[str]:
        expect(self.find("#picker:not(.asking)")).to_be_visible()
        return self.page.locator("#whose b").all_text_contents()

    def save_bid_and_meld(self) -> None:
        print("  Saves the bid and meld")
        self.in_two_steps = True
        self.press("[data-save]")
        self.press(".in-play [data-start]" if self.link_is == "up" else "[data-open=tricks]")
        self.sees_all_entered()

    def save_hand(self) -> None:
        self.sees_all_entered()
        if self.link_is != "cut":
            expect(self.find(".entry:not(.stale)")).to_be_visible()
            scores = self.scores_of(self.hand)
            self.sees_scores(*(scores[column] for column in sorted(self.hand.columns)))
        print("  Saves")
        self.press("[data-save]")
        self.saved.append(self.hand)
        if self.link_is == "up":
            self.sent = len(self.saved)
        self.sees_scorepad()

    def scores_of(self, hand: Hand) -> list[int]:
        return self.scorer.score(self.scorer.read(hand.facts)).points

    def totals_of(self, hands: list[Hand]) -> list[int]:
        sides = range(self.scorer.table.sides)
        return [sum(self.scores_of(hand)[side] for hand in hands) for side in sides]

    def soon(self, read: Callable[[], object], wanted: object) -> None:
        for _ in range(300):
            if read() == wanted:
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"Found {read()}, and not {wanted}")

    def sees_all_entered(self) -> None:
        expect(self.find(".entry:not([inert])")).to_be_visible()
        self.soon(lambda: self.page.evaluate(READ_SHEET), self.entered)

    def sees_scorepad(self) -> None:
        """Each saved hand is stored once, as it was meant, or is listed as waiting."""
        expect(self.find("#scorepad")).to_be_visible()
        waiting = self.find("#waiting [data-state=waiting]")
        expect(waiting).to_have_count(len(self.saved) - self.sent)
        if self.link_is == "up":
            self.sees_totals(*self.totals_of(self.saved))
            self.has_stored(self.saved)

    def has_stored(self, hands: list[Hand]) -> None:
        def stored() -> list[Json]:
            return self.club.read(self.match)["hands"]

        self.soon(lambda: [each["scores"] for each in stored()], [self.scores_of(hand) for hand in hands])
        for hand, kept in zip(hands, stored(), strict=True):
            facts = {name: kept[name] for name in hand.facts if name in kept}
            assert self.scorer.same(self.scorer.read(facts), self.scorer.read(hand.facts)), kept
