"""All that goes wrong between the first touch and Save. After each mishap, nothing may be missing."""

from collections.abc import Callable
from random import Random

from playwright.sync_api import Locator, Page, Route, expect

from companion.rules.reading import Json
from tests.browser.careful import CarefulPlayer
from tests.browser.intended import Entry
from tests.browser.thumb import double_tap
from tests.driver import Club

DOUBLE_TAPS = 0.2
CHANCES = {"sheet": 0.6, "cards": 0.7, "end": 0.8, "scorepad": 0.6}
LAST_DRAFT = "#waiting li:last-child"

Mishap = Callable[[], None]


class ClumsyPlayer(CarefulPlayer):
    def __init__(self, page: Page, club: Club, match: Json, random: Random) -> None:
        super().__init__(page, club, match, random)
        self.context = page.context
        self.mishaps: dict[str, list[Mishap]] = {
            "sheet": [
                self.wrong_number,
                self.back,
                self.reload,
                self.app_tab,
                self.browser_tab,
                self.cut_link,
                self.clear,
                self.throw_away,
                self.undo_and_redo_in_mid_hand,
            ],
            "cards": [self.back_from_cards, self.reload_cards, self.clear_cards, self.cut_link],
            "end": [self.cut_link, self.lose_answers, self.refused_number],
            "scorepad": [self.reload_scorepad, self.throw_away_waiting, self.undo_and_redo, self.undo],
        }
        self.to_come: dict[str, list[Mishap]] = {place: [] for place in self.mishaps}

    def stumble(self, place: str) -> None:
        """Mishaps are dealt like cards, so that a short run meets most kinds."""
        if self.random.random() < CHANCES[place]:
            kinds = self.mishaps[place]
            self.to_come[place] = self.to_come[place] or self.random.sample(kinds, len(kinds))
            self.to_come[place].pop()()

    def touch(self, target: Locator) -> None:
        if self.random.random() < DOUBLE_TAPS and not target.evaluate("key => key.closest('[data-repeats]')"):
            tell("double tap")
            double_tap(self.page, target, between=self.random.choice([0, 50, 150]))
        else:
            target.tap()

    # The link

    def cut_link(self) -> None:
        if self.link_is == "up":
            tell("link cut")
            self.link_is = "cut"
            self.context.set_offline(True)

    def lose_answers(self) -> None:
        self.mend_link()
        tell("answers lost")
        self.link_is = "one way"
        self.context.route("**/entry", deliver_without_answer)

    def mend_link(self) -> None:
        if self.link_is == "up":
            return
        print("  Mends the link")
        self.context.set_offline(False)
        self.context.unroute_all(behavior="ignoreErrors")
        self.link_is, self.sent = "up", len(self.saved)
        self.has_stored(self.saved)
        expect(self.page.locator("body.unreachable")).to_have_count(0)

    # On the sheet

    def boxes_entered(self) -> list[Entry]:
        entries = self.hand.entries + self.hand.last_entries
        return [entry for entry in entries if entry.control == "box" and entry.name in self.entered]

    def wrong_number(self) -> None:
        if boxes := self.boxes_entered():
            tell("wrong number")
            entry = self.random.choice(boxes)
            self.enter(entry._replace(value=self.random.randint(1, 999)))
            self.stumble("sheet")
            self.enter(entry)

    def refused_number(self) -> None:
        """No count of cards ends in 1."""
        if self.hand.lead:
            self.mend_link()
            tell("wrong number, saved and refused")
            entry = self.random.choice(self.boxes_entered())
            self.enter(entry._replace(value=entry.value + 1))
            self.press("[data-save]")
            expect(self.find(".entry .fault").first).to_be_visible()
            self.sees_all_entered()
            self.enter(entry)

    def leave(self) -> None:
        self.press(".entry .back")
        self.sees_scorepad()

    def come_back(self) -> None:
        """By the draft's own key, or by the one that began the hand."""
        expect(self.find(f"{LAST_DRAFT} [data-open]")).to_be_visible()
        if self.in_two_steps or self.random.random() < 0.5:
            self.press(f"{LAST_DRAFT} [data-open]")
        else:
            self.press_start_key()
        self.sees_all_entered()

    def back(self) -> None:
        tell("Back")
        self.page.go_back()
        self.sees_scorepad()
        self.come_back()

    def reload(self) -> None:
        self.mend_link()
        tell("reload")
        self.page.reload()
        self.sees_all_entered()

    def app_tab(self) -> None:
        self.mend_link()
        tell("another tab of the app")
        self.leave()
        self.press(f".tabs a:text-is('{self.random.choice(['Melds', 'Rules'])}')")
        expect(self.page.locator("#scorepad")).to_have_count(0)
        self.page.wait_for_load_state()
        self.press(".tabs a:text-is('Scorepad')")
        self.come_back()

    def browser_tab(self) -> None:
        """The player goes on in the new tab, and the last one stays open behind it."""
        self.mend_link()
        tell("second browser tab")
        for page in self.context.pages:
            if page != self.page:
                page.close()
        self.page = self.context.new_page()
        self.page.goto(f"/matches/{self.match['id']}")
        self.sees_all_entered()

    def clear(self) -> None:
        tell("Clear")
        self.press("[data-clear]")
        expect(self.find("[data-unclear]")).to_be_visible()
        if self.in_two_steps or self.random.random() < 0.6:
            self.press("[data-unclear]")
            self.sees_all_entered()
        else:
            self.leave()
            self.press("[data-bring-back]")
            self.come_back()

    def throw_away(self) -> None:
        tell("draft thrown away")
        self.leave()
        self.press(f"{LAST_DRAFT} [data-throw-away]")
        self.press("[data-bring-back]")
        self.come_back()

    def undo_and_redo_in_mid_hand(self) -> None:
        if self.saved:
            self.mend_link()
            self.leave()
            self.undo_and_redo()
            self.come_back()

    # On the card keys

    def counted_cards(self) -> list[str]:
        self.mend_link()
        return self.points_of_cards()

    def back_from_cards(self) -> None:
        points = self.counted_cards()
        tell("Back from the cards")
        self.page.go_back()
        expect(self.page.locator("#cards")).to_be_hidden()
        self.open_cards(self.cards_of)
        self.soon(self.points_of_cards, points)

    def reload_cards(self) -> None:
        points = self.counted_cards()
        tell("reload on the cards")
        self.page.reload()
        self.soon(self.points_of_cards, points)

    def clear_cards(self) -> None:
        points = self.counted_cards()
        tell("Clear on the cards")
        self.press("#cards [value=clear]")
        self.press("#cards [data-undo]")
        self.soon(self.points_of_cards, points)

    # On the scorepad

    def reload_scorepad(self) -> None:
        if self.link_is != "cut":
            tell("reload of the scorepad")
            self.page.reload()
            self.sees_scorepad()

    def throw_away_waiting(self) -> None:
        if self.sent < len(self.saved):
            tell("waiting hand thrown away")
            for key in ("[data-throw-away]", "[data-bring-back]"):
                if self.link_is == "cut":
                    self.press(key)
                else:
                    # While only some answers come, news and notices move the list under a finger.
                    self.find(key).first.dispatch_event("click")
            self.sees_scorepad()

    def press_for_new_scorepad(self, selector: str) -> None:
        version = self.club.read(self.match)["version"]
        expect(self.find("#pad")).to_have_attribute("data-version", str(version))
        self.press(selector)
        expect(self.find("#pad")).to_have_attribute("data-version", str(version + 1))

    def press_undo(self) -> None:
        """In mid-hand the last thing done may be an alliance or a bid, which has no score."""
        self.mend_link()
        self.sees_scorepad()
        is_hand = self.find(".undo").inner_text() == f"Undo hand {len(self.saved)}"
        self.press_for_new_scorepad(".undo")
        left = self.saved[:-1] if is_hand else self.saved
        self.sees_totals(*self.totals_of(left))
        self.has_stored(left)

    def undo_and_redo(self) -> None:
        tell("Undo and Redo")
        self.press_undo()
        self.press_for_new_scorepad(".redo")
        self.sees_scorepad()

    def undo(self) -> None:
        """Undo brings back a bid or an alliance, so only a hand that had neither is played afresh."""
        if self.hand.solo is None and not self.in_two_steps:
            tell("Undo, and the hand again")
            self.press_undo()
            self.sent -= 1
            self.play(self.saved.pop())


def tell(mishap: str) -> None:
    print(f"  Mishap: {mishap}")


def deliver_without_answer(route: Route) -> None:
    route.fetch()
    route.abort()
