"""The card picker: alone, as the referee, and feeding hand entry."""

import pytest
from playwright.sync_api import expect

from tests.browser.looks import assert_fit_for_use

NAMES = {"A": "ace", "K": "king", "Q": "queen", "J": "jack"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def touch(page, *names):
    """Each name is one touch, on the key that a screen reader calls so."""
    for name in names:
        page.get_by_role("button", name=name, exact=True).last.tap()


def touch_cards(page, cards):
    for card in cards.split():
        name = f"{NAMES.get(card[:-1], card[:-1])} of {SUITS[card[-1]]}"
        page.locator(".deck").get_by_role("button", name=name).tap()


def sees(page, text):
    expect(page.locator("#answer")).to_contain_text(text)


@pytest.mark.parametrize(
    ("touches", "verdict"),
    [
        (["hearts", "3", "Q"], "Clean burraco 200 + 75"),
        (["Set", "K", "×7"], "Clean burraco 200 + 70"),
        (["hearts", "3", "Q", "Joker"], "Dirty burraco 100 + 105"),
    ],
)
def test_a_long_run_or_a_set_takes_three_touches_and_a_wild_one_more(new_phone, touches, verdict):
    page = new_phone()
    page.goto("/melds")
    touch(page, *touches)
    expect(page.locator(".verdict")).to_have_text(verdict)
    expect(page.locator(".verdict")).to_be_in_viewport()


def test_fast_taps_on_a_slow_link_show_at_once_and_none_is_lost_or_reordered(new_phone):
    page = new_phone()
    page.goto("/melds?game=pinochle")
    held = []
    page.route("**/melds?*", lambda route: held.append(route))
    touch_cards(page, "QS JD AH QS JD AH AH 9C")
    expect(page.locator('[value="card:QS"]')).to_have_attribute("data-held", "2")
    expect(page.locator('[value="card:AH"]')).to_have_attribute("aria-pressed", "false")
    while len(held) < 2 or "9C" not in held[-1].request.url:
        page.wait_for_timeout(20)
    for route in reversed(held):
        route.continue_()
    sees(page, "With clubs trump 5 cards 310")
    page.unroute("**/melds?*")
    page.reload()
    sees(page, "With clubs trump 5 cards 310")


def test_taps_made_with_no_connection_are_counted_when_it_is_back(new_phone):
    page = new_phone()
    page.goto("/melds")
    page.context.set_offline(True)
    touch(page, "spades", "4", "10", "Set", "A", "×3")
    expect(page.locator("#notice")).to_contain_text("Your touches are kept")
    assert "rank%3AA" in page.url
    page.context.set_offline(False)
    expect(page.locator(".total b")).to_have_text("295")
    expect(page.locator("#notice")).to_be_empty()


def test_an_answer_that_comes_in_mid_touch_does_not_swallow_the_tap(new_phone):
    page = new_phone()
    page.goto("/melds?cards=3H+4H+5H&suit=H")
    held = []
    page.route("**/melds?*", lambda route: held.append(route), times=1)
    touch(page, "7")
    page.get_by_role("button", name="Take out: 3 of hearts").hover()
    page.mouse.down()
    with page.expect_request_finished():
        held[0].continue_()
    page.wait_for_timeout(100)
    page.mouse.up()
    expect(page.locator(".picked button.card b")).to_have_text(["4", "5", "6", "7"])


def test_it_works_by_keyboard_and_focus_stays_on_the_key(new_phone):
    page = new_phone()
    page.goto("/melds?game=pinochle&cards=KH+QH")
    page.get_by_role("button", name="spades 20").press("Enter")
    sees(page, "With spades trump")
    expect(page.get_by_role("button", name="spades 20")).to_be_focused()
    page.locator("summary", has_text="For bidding and the exchange").press("Enter")
    page.get_by_label("Bid", exact=True).fill("260")
    page.keyboard.press("Enter")
    expect(page.locator("#advice")).to_contain_text("a bid of 260 needs 240")


def test_it_works_with_no_script_and_keeps_its_cards_through_a_change_of_rules(new_phone):
    page = new_phone(java_script_enabled=False)
    page.goto("/melds")
    for key in ("hearts", "3", "9", "Joker", "Rules: Rulebook ›"):
        with page.expect_navigation():
            touch(page, key)
    page.get_by_role("button", name="Club Semi-clean").tap()
    sees(page, "Semi-clean burraco 150 + 75")


def test_the_referee_rules_on_a_trick(new_phone):
    page = new_phone()
    page.goto("/referee")
    touch(page, "hearts")
    touch_cards(page, "KS JH")
    touch(page, "Next player's hand")
    touch_cards(page, "AH 9H")
    sees(page, "you must play a higher trump")


def test_a_burraco_hand_is_scored_by_cards_alone_and_corrected(phone, club):
    match = club.start()
    phone.goto(f"/matches/{match['id']}")
    phone.get_by_role("link", name="Ada & Bo closed").tap()
    touch(phone, "By cards", "hearts", "3", "10", "Take out: 10 of hearts")
    sees(phone, "Clean burraco 200 + 45")
    touch(phone, "Set", "K", "×7", "Dirty")
    sees(phone, "Dirty burraco 100 + 70")
    assert_fit_for_use(phone)
    touch(
        phone, "Cy & Di", "spades", "9", "Q", "Wild 2", "Take back the last card", "Left in hand 0", "A", "5"
    )
    expect(phone.locator("#whose b")).to_have_text(["415", "20"])
    touch(phone, "Done", "Save")
    expect(phone.locator(".total:visible")).to_have_text(["515", "20"])

    phone.goto(f"/matches/{match['id']}/hands/{club.read(match)['hands'][0]['id']}")
    expect(phone.get_by_role("img", name="9 of hearts")).to_be_visible()
    phone.get_by_role("link", name="Correct").tap()
    touch(phone, "By cards")
    phone.get_by_role("button", name="Clean burraco").tap()
    touch(phone, "J", "Done", "Save")
    expect(phone.locator(".total:visible")).to_have_text(["535", "20"])


def test_a_pinochle_hand_is_melded_by_cards_and_by_name(phone, club):
    phone.goto(f"/matches/{club.start('pinochle')['id']}")
    phone.get_by_role("link", name="Ada bid").tap()
    touch(phone, "300", "By cards", "hearts 0")
    touch_cards(phone, "AH 10H KH QH JH 9H")
    sees(phone, "6 cards 160")
    touch_cards(phone, "9H 9H")
    sees(phone, "5 cards 150")
    touch(phone, "Bo")
    touch_cards(phone, "QS JD")
    sees(phone, "2 cards 40")
    assert_fit_for_use(phone)
    touch(phone, "Cy", "By name", "Jacks around 40", "Marriage 20", "Done")
    phone.locator('[name="tricks.0"]').tap()
    touch(phone, "1", "3", "0", "Save")
    expect(phone.locator(".total:visible")).to_have_text(["320", "180"])
