"""Several phones at one table, and a link that fails."""

import pytest
from playwright.sync_api import expect
from sqlalchemy.exc import OperationalError

from companion.matches import ledger
from tests.browser.looks import assert_fit_for_use
from tests.browser.scorepad import Player
from tests.driver import BURRACO_HAND, PINOCHLE_HAND


@pytest.fixture
def table(new_phone, club):
    """Two phones at one new match."""

    def sit(game="burraco", **more):
        match = club.start(game, **more)
        return match, *(Player(new_phone(club.keys["scorer"]), match) for _ in range(2))

    return sit


def cut(player):
    player.page.route("**/matches/**", lambda route: route.abort())


def mend(player):
    player.page.unroute_all(behavior="ignoreErrors")


def written(club, match):
    return [hand["scores"] for hand in club.read(match)["hands"]]


def test_a_bid_shows_on_the_other_phone_which_finishes_the_hand(table):
    _, ada, cy = table("pinochle")
    ada.enter_bid_and_meld()
    ada.save()
    cy.link("Tricks of Ada & Bo")
    cy.type(130)
    cy.save()
    ada.sees_totals(310, 180)


def test_news_does_not_disturb_typing_and_the_same_hand_is_stored_once(table, club):
    match, ada, cy = table()
    cy.enter_burraco_hand()
    ada.enter_burraco_hand()
    ada.save()
    expect(cy.page.locator("#pad")).to_have_attribute("data-version", "2")
    expect(cy.field("sides.1.hand")).to_be_focused()
    cy.save()
    cy.sees_totals(645, 85)
    assert written(club, match) == [[645, 85]]


@pytest.mark.parametrize(
    ("choice", "kept"),
    [
        ("Keep the saved one", [[100, 200]]),
        ("Use mine instead", [[100, 250]]),
        ("Save mine as hand 2", [[100, 200], [100, 250]]),
    ],
)
def test_the_second_of_two_different_entries_sees_both_and_picks(table, club, choice, kept):
    match, ada, cy = table()
    cy.write_scores(100, 250)
    ada.write_scores(100, 200)
    ada.save()
    ada.sees_totals(100, 200)
    cy.save()
    expect(cy.page.locator(".clash .panel")).to_contain_text(["Cy & Di 200", "Cy & Di 250"])
    cy.page.get_by_text(choice).tap()
    cy.sees_totals(*map(sum, zip(*kept, strict=True)))
    assert written(club, match) == kept


def test_two_corrections_of_one_hand_overwrite_nothing_silently(table, club):
    match, ada, cy = table(hands=[{"written": [100, 200]}])
    for player, score in ((ada, 110), (cy, 120)):
        player.page.locator("a.line").tap()
        player.link("Correct")
        player.write("written.1", score)
    ada.save()
    ada.sees_totals(100, 110)
    cy.save()
    cy.sees("Someone has just corrected hand 1.")
    assert_fit_for_use(cy.page)
    cy.page.get_by_text("Use mine instead").tap()
    ada.sees_totals(100, 120)
    ada.page.goto(f"/matches/{match['id']}/record")
    expect(ada.page.locator("section")).to_contain_text(["Cy & Di 120", "Cy & Di 200"])
    assert_fit_for_use(ada.page)


def test_a_watcher_follows_the_table_into_the_rematch_and_is_offered_no_keys(new_phone, phone, club):
    match = club.start("pinochle", start=[1400, 0])
    watcher = Player(new_phone(club.keys["viewer"]), match)
    expect(watcher.page.locator("main button, [data-start]")).to_have_count(0)
    watcher.page.goto(f"/matches/{match['id']}/table")
    club.play(match, PINOCHLE_HAND)
    watcher.sees("Won by Ada & Bo")
    scorer = Player(phone, match)
    scorer.key("Rematch")
    for player in (scorer, watcher):
        player.sees_totals(0, 0)
    assert watcher.page.url == f"{phone.url}/table"


def test_new_names_and_rules_reach_the_blank_form_with_no_reload(phone, club):
    match = club.start()
    player = Player(phone, match)
    changes = {"sides": [["Ed", "Bo"], ["Cy", "Di"]], "rules": {"semi_clean": "end"}}
    club.call("PATCH", f"matches/{match['id']}", changes)
    player.link("Ed & Bo closed")
    player.key("One more Semi-clean Ed & Bo")
    player.sees_scores(250, 0)


def test_a_hidden_tab_stops_asking(phone, club):
    Player(phone, club.start())
    hide = "hidden => { Object.defineProperty(document, 'hidden', {value: hidden, configurable: true}) }"
    phone.evaluate(hide, True)
    asked = []
    phone.on("request", lambda request: "/news" in request.url and asked.append(request))
    phone.wait_for_timeout(2500)
    assert asked == []
    phone.evaluate(hide, False)
    with phone.expect_request("**/news?*"):
        phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_half_entered_hand_survives_a_reload_and_a_killed_tab(phone, club):
    match = club.start()
    player = Player(phone, match)
    player.enter_burraco_hand()
    player.type("Erase")
    phone.reload()
    player.type(5)
    player.sees_scores(645, 85)
    again = phone.context.new_page()
    phone.close()
    player = Player(again, match)
    player.save()
    player.sees_totals(645, 85)


def test_hands_wait_on_the_phone_and_are_sent_in_order(phone, club):
    match = club.start()
    player = Player(phone, match)
    cut(player)
    player.sees("No connection. Hands wait on this phone.")
    player.enter_burraco_hand()
    player.save()
    player.sees("Hand 1 · waiting to be sent")
    player.sees("On the table 245")
    player.write_scores(10, 20)
    player.save()
    player.sees("Hand 2 · waiting to be sent")
    player.sees_totals(10, 20)
    player.sees("With hands that are not yet sent.")
    player.sees("A waiting hand is not in these totals yet.")
    assert_fit_for_use(phone)
    player.link("Menu")
    player.sees("The server can't be reached")
    mend(player)
    player.sees_totals(655, 105)
    expect(phone.locator("#waiting li")).to_have_count(0)
    assert written(club, match) == [[645, 85], [10, 20]]


def test_a_hand_whose_answer_was_lost_after_the_commit_is_stored_once(table, club):
    match, ada, cy = table()
    ada.page.route("**/entry", lambda route: (route.fetch(), route.abort()))
    ada.enter_burraco_hand()
    ada.save()
    ada.sees("Hand 1 · waiting for an answer")
    cy.sees_totals(645, 85)
    mend(ada)
    ada.page.reload()
    expect(ada.page.locator("#waiting li")).to_have_count(0)
    ada.sees_totals(645, 85)
    assert written(club, match) == [[645, 85]]


def test_a_waiting_hand_that_is_refused_comes_back_and_holds_up_the_next(phone, club):
    match = club.start()
    player = Player(phone, match)
    cut(player)
    player.link("Nobody closed")
    player.type(24, "Next", "Next", 0)
    player.save()
    player.write_scores(10, 20)
    player.save()
    mend(player)
    player.sees("Hand 1 · needs a look")
    assert written(club, match) == []
    phone.get_by_role("button", name="Open").first.tap()
    player.sees("Card points go in steps of 5.")
    player.type("Erase", 5)
    player.save()
    player.sees_totals(35, 20)
    assert written(club, match) == [[25, 0], [10, 20]]


def test_a_bid_entered_with_no_link_is_finished_with_none(phone, club):
    match = club.start("pinochle")
    player = Player(phone, match)
    cut(player)
    player.enter_bid_and_meld()
    player.save()
    player.key("Enter the tricks")
    player.type(130)
    player.save()
    expect(phone.locator("#waiting li")).to_have_count(1)
    player.link("All passed")
    player.write("tricks.1", 100)
    player.write("meld.0", 0)
    player.save()
    mend(player)
    player.sees_totals(310 + 150, 180 - 250)


@pytest.mark.parametrize(
    ("answer", "hands"), [("No, it is the same hand", 1), ("Yes, save it as a new hand", 2)]
)
def test_the_hand_that_another_phone_has_just_saved_is_asked_about(table, club, answer, hands):
    match, ada, cy = table()
    for player in (ada, cy):
        player.write_scores(120, 60)
        player.save()
        expect(cy.page.locator("#pad")).to_have_attribute("data-version", "2")
    cy.page.get_by_text(answer).tap()
    cy.sees_totals(120 * hands, 60 * hands)
    assert written(club, match) == [[120, 60]] * hands


def test_a_meld_that_was_changed_meanwhile_is_not_overwritten_unasked(phone, club):
    match = club.start("pinochle")
    path, bid = f"matches/{match['id']}/open_hand", {"bidder": 0, "by": 0, "bid": 300}
    club.call("PUT", path, bid | {"meld": [180, 60]})
    player = Player(phone, match)
    player.link("Tricks of Ada & Bo")
    player.type(130)
    club.call("PUT", path, bid | {"meld": [180, 100]})
    player.save()
    expect(phone.locator(".clash .panel")).to_contain_text(["Cy & Di: 100", "Cy & Di: 60"])
    assert_fit_for_use(phone)
    phone.get_by_text("Use mine instead").tap()
    player.sees_totals(310, 180)


def test_a_failed_write_says_so_keeps_the_hand_and_recovers(phone, club, monkeypatch):
    def disk_full(*_):
        raise OperationalError("", {}, OSError("database or disk is full"))

    player = Player(phone, club.start())
    with monkeypatch.context() as patch:
        patch.setattr(ledger, "raise_version", disk_full)
        player.enter_burraco_hand()
        player.save()
        player.sees("Not saved: the server can't reach its storage")
        player.sees("Hand 1 · waiting for an answer")
    player.sees_totals(645, 85)


def test_the_last_scorepad_opens_with_no_network(new_phone, club):
    phone = new_phone(club.keys["scorer"], service_workers="allow")
    match = club.start()
    player = Player(phone, match)
    club.play(match, BURRACO_HAND)
    player.sees_totals(645, 85)
    is_kept = "async () => (await (await caches.match(location.pathname))?.text())?.includes('>645<')"
    for _ in range(100):
        if phone.evaluate(is_kept):
            break
        phone.wait_for_timeout(100)
    phone.evaluate("navigator.serviceWorker.ready")
    phone.context.set_offline(True)
    phone.goto("/")
    player.sees_totals(645, 85)
    player.write_scores(10, 20)
    player.save()
    player.sees("Hand 2 · waiting")
    phone.context.set_offline(False)
    player.sees_totals(655, 105)
