"""Three phones and a Table view play on through cut links, lost answers, undone wins and rematches.

TABLE_ROUNDS sets the length of a run, and TABLE_SEED its luck. `pytest -s` shows what happened.
"""

import os
import random
import threading
import time
from collections import Counter

import pytest
from sqlalchemy import select
from waitress import create_server

from companion.store.database import db
from companion.store.models import Match
from tests.browser.links import Link, Proxy
from tests.browser.seats import Hand, Seat, scores_in

ROUNDS = int(os.environ.get("TABLE_ROUNDS", 8))
SEED = int(os.environ.get("TABLE_SEED", 1))
PATIENCE = 30


@pytest.fixture(scope="module")
def proxy(app):
    return Proxy(app)


@pytest.fixture(scope="module")
def address(proxy):
    server = create_server(proxy, host="127.0.0.1", port=0, threads=8)
    threading.Thread(target=server.run, daemon=True).start()
    return f"http://127.0.0.1:{server.effective_port}"


@pytest.mark.parametrize("game", ["burraco", "pinochle"])
def test_the_table_stays_together_and_every_hand_is_stored_once(new_phone, club, proxy, address, game):
    match = club.start(game, rules={"target": 800})

    def seat(name, role, view=""):
        proxy.links[name] = Link()
        page = new_phone(club.keys[role], base_url=address, user_agent=name)
        seated = Seat(name, page, proxy.links[name])
        page.goto(f"/matches/{match['id']}{view}")
        return seated

    phones = [seat(name, "scorer") for name in ("Ada", "Bo", "Cy")]
    evening = Evening(club, game, phones, seat("Table view", "viewer", "/table"))
    try:
        for _ in range(ROUNDS):
            evening.play_round()
        evening.finish()
    except Exception as failure:
        failure.add_note("\n".join([f"TABLE_SEED={SEED} TABLE_ROUNDS={ROUNDS}, {game}:", *evening.steps]))
        raise
    print(f"\n{game}, {ROUNDS} rounds, {len(evening.entered)} hands: {dict(sorted(evening.tally.items()))}")


def url_of(match):
    return f"/matches/{match.id}"


class Evening:
    """Each step is followed by a rest, in which every screen with a link must catch up."""

    def __init__(self, club, game, phones, board):
        self.club, self.game, self.phones, self.screens = club, game, phones, [*phones, board]
        self.random = random.Random(f"{game} {SEED}")
        self.steps, self.tally = [], Counter()
        self.entered = Counter()
        """On how many phones each hand was entered, by its scores."""
        self.taken_back = Counter()
        """How often each hand was undone, or deleted with its match."""

    def note(self, kind, seat=None, detail=""):
        self.tally[kind] += 1
        self.steps.append(f"{seat.name if seat else 'Table'}: {kind} {detail}")

    def chance(self, share):
        return self.random.random() < share

    # What the server has

    def matches(self):
        """Those of the series that are not in the bin, in order."""
        with self.club.app.app_context():
            query = select(Match).filter_by(group_pk=self.club.pk, binned_at=None).order_by(Match.leg)
            return db.session.scalars(query).all()

    def current(self, matches=None):
        """The one after the last that is over, if there is one."""
        matches = matches or self.matches()
        after = max((at + 1 for at, match in enumerate(matches) if match.state != "running"), default=0)
        return matches[min(after, len(matches) - 1)]

    def stored(self):
        return Counter(tuple(hand.scores) for match in self.matches() for hand in match.hands)

    # What must hold

    def rest(self, hurry=True):
        deadline = time.monotonic() + PATIENCE
        while behind := self.screens_behind(hurry):
            assert time.monotonic() < deadline, f"Not with the table at {url_of(self.current())}: {behind}"
            time.sleep(0.03)
        for scores, times in self.stored().items():
            assert times == 1, f"{scores} is stored {times} times"
            # Only another phone's entry may bring back a hand that was undone.
            assert self.entered[scores] > self.taken_back[scores], f"{scores} should not be stored"

    def screens_behind(self, hurry):
        linked = [seat for seat in self.screens if seat.link.state == "up"]
        looks = {seat: seat.look() for seat in linked}
        matches = self.matches()
        behind = {seat: look for seat, look in looks.items() if not self.is_caught_up(look, matches)}
        return {seat.name: seat.look(hurry) for seat in behind}

    def is_caught_up(self, look, matches):
        if "url" not in look or look["is_loading"] or look["is_sending"]:
            return False
        current = self.current(matches)
        shown = next((match for match in matches if url_of(match) == look["url"]), None)
        if shown and int(look["version"]) != shown.version:
            return False
        if look["rows"] or look["has_sheet"]:
            return look["current"] == url_of(current)
        is_there = shown is current and look["path"].startswith(look["url"])
        return is_there and look["totals"] == current.totals

    def finish(self):
        """With the links back, no hand is missing. With the questions answered too, none is left waiting."""
        for seat in self.screens:
            seat.link.after_loss = None
            seat.set_link("up")
            self.tally.update(f"lost answer to {write}" for write in seat.link.lost)
        self.steps.append("All links are back")
        self.rest(hurry=False)
        waiting = {scores_in(row) for seat in self.phones for row in seat.waiting_at_home()}
        assert not self.missing() - waiting, "Neither stored, undone nor waiting"
        for seat in self.phones:
            for _ in range(4 * ROUNDS):
                if not seat.look()["holds_hands"]:
                    break
                self.answer_from_home(seat)
        assert not self.missing(), "Never stored, though every question was answered"

    def missing(self):
        return set(self.entered) - set(self.stored()) - set(self.taken_back)

    def answer_from_home(self, seat):
        if (current := self.current()).state != "running":
            self.note("rematch")
            self.club.client.post(f"{url_of(current)}/rematch")
            self.rest()
        self.note("opens a hand from Home", seat)
        seat.page.goto("/")
        seat.page.locator("[data-state=held] [data-open]").first.tap()
        seat.page.locator(".entry").wait_for()
        self.rest()
        self.answer(seat, may_wait=False)

    # What happens at the table

    def play_round(self):
        self.mishap()
        for seat in self.linked_phones():
            if seat.link.state == "up" and seat.look()["rows"] and self.chance(0.7):
                self.note("opens a question", seat)
                seat.page.locator("[data-state=held] [data-open]").first.tap()
                self.answer(seat)
        matches = self.matches()
        current = self.current(matches)
        earlier = matches[: matches.index(current)]
        if current.state != "running":
            (self.undo_win if self.chance(0.25) else self.rematch)(current)
        elif earlier and self.chance(0.12):
            self.undo_win(earlier[-1])
        elif earlier and self.chance(0.12):
            self.delete(current)
        self.play_hand()

    def linked_phones(self):
        return [seat for seat in self.phones if seat.link.state == "up"]

    def mishap(self):
        for seat in self.screens:
            if seat.link.state != "up" and self.chance(0.35):
                self.note("link mended", seat)
                seat.set_link("up")
        self.rest()
        seat, kind = self.random.choice(self.screens), self.random.choice(["cut", "cut", "503", "reload"])
        if kind != "reload":
            self.note(f"link {kind}", seat)
            seat.set_link(kind)
        elif seat.link.state != "cut":
            self.note("reload", seat)
            seat.page.reload()
        self.rest()

    def may_lose_answer(self, seat, share=0.25):
        if seat.link.state == "up" and self.chance(share):
            seat.link.after_loss = self.random.choice(["up", "503"])
            self.steps.append(f"{seat.name}: will lose an answer, and then be {seat.link.after_loss}")

    def play_hand(self):
        """No two hands have the same scores, and only the first side ever wins."""
        high, low = divmod(len(self.entered), 9)
        hand = Hand((300 + 10 * high, 10 + 10 * low))
        if self.game == "pinochle" and self.chance(0.35):
            meld = (120 + 10 * high, 20 + 10 * low)
            hand = Hand((meld[0] + 130, meld[1] + 120), meld)
            self.enter(hand, with_tricks=False)
            self.mishap()
        self.enter(hand, with_tricks=True)

    def enter(self, hand, with_tricks):
        looks = {seat: seat.look() for seat in self.phones}
        able = [seat for seat in self.phones if looks[seat]["takes_hands"]]
        self.random.shuffle(able)
        at_one_match = [seat for seat in able if looks[seat]["url"] == looks[able[0]]["url"]]
        scorers = at_one_match[: 2 if self.chance(0.3) else 1]
        if len(scorers) == 2:
            self.note("two at once")
        for seat in scorers:
            self.note("hand" if with_tricks else "bid", seat, f"{hand.scores} at {looks[seat]['url']}")
            seat.fill_in(hand, with_tricks)
            self.may_lose_answer(seat)
            if with_tricks:
                self.entered[hand.scores] += 1
        for seat in scorers:
            seat.save()
        for seat in scorers:
            self.answer(seat)

    def answer(self, seat, may_wait=True):
        """Whatever the sheet asks, until it has gone. A player knows which hands are on the scorepad."""
        page = seat.page
        while True:
            page.locator("form[inert]").wait_for(state="detached")
            self.rest()
            if not seat.look().get("has_sheet"):
                return
            scores, is_clash = seat.scores_on_sheet(), page.locator("[data-clash]").count()
            discard = page.locator("[data-discard]")
            # "Use mine instead" only of another bid, never of another hand.
            onward = seat.key("^(Save it in the|Save mine as|Yes, save|That's right)")
            onward = onward.or_(page.locator("[data-clash] [value^='play=']")).first
            is_needless = scores is None or scores in self.stored() or scores in self.taken_back
            if is_clash and may_wait and (seat.link.state != "up" or self.chance(0.2)):
                key = page.locator(".entry .back")
            elif is_needless and discard.count():
                key = discard
            else:
                key = onward if onward.count() else page.locator(".entry .back")
            words = key.text_content().strip() if key.get_attribute("class") != "back" else "Later"
            self.note(f"answer: {words.rstrip('0123456789 ')}", seat, scores)
            if key.get_attribute("data-moves-to"):
                with page.expect_navigation(url=f"**{key.get_attribute('data-moves-to')}"):
                    key.tap()
            else:
                key.tap()

    def touch_and_wait(self, seat, name, write):
        self.may_lose_answer(seat, 0.5)
        with seat.page.expect_response(f"**/{write}"):
            seat.key(name).tap()
        self.rest()

    def rematch(self, match):
        able = [seat for seat in self.linked_phones() if seat.look()["url"] == url_of(match)]
        if able:
            seat = self.random.choice(able)
            self.note("rematch", seat)
            self.touch_and_wait(seat, "^Rematch", "rematch")
            assert self.current().leg > match.leg

    def undo_win(self, match):
        able = [seat for seat in self.linked_phones() if not seat.look()["rows"]]
        if able:
            seat, scores = self.random.choice(able), tuple(match.hands[-1].scores)
            self.note("win undone", seat, scores)
            if seat.look()["url"] != url_of(match):
                seat.page.goto(url_of(match))
            self.taken_back[scores] += 1
            self.touch_and_wait(seat, "^Undo hand", "undo")

    def delete(self, match):
        self.note("rematch deleted", detail=url_of(match))
        self.taken_back.update(tuple(hand.scores) for hand in match.hands)
        assert self.club.call("DELETE", f"matches/{match.id}").status_code == 204
        self.rest()
