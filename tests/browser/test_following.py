"""The table stays together: rematches, undone wins, restored backups, and answers that aren't Companion's."""

import pytest
from playwright.sync_api import expect
from sqlalchemy import delete, update

from companion.store.database import db, writing
from companion.store.models import Match
from tests.browser.looks import assert_fit_for_use
from tests.browser.scorepad import Player
from tests.driver import BURRACO_HAND
from tests.phones import rematch

WIN = {"written": [2100, 0]}


@pytest.fixture
def match(club):
    return club.start()


@pytest.fixture
def ada(new_phone, club, match):
    return Player(new_phone(club.keys["scorer"]), match)


@pytest.fixture
def bo(new_phone, club, match):
    return Player(new_phone(club.keys["scorer"]), match)


def scores(club, match):
    return [hand["scores"] for hand in club.read(match)["hands"]]


def cut(player):
    player.page.context.set_offline(True)
    player.sees("No connection.")


def mend(player):
    player.page.context.set_offline(False)


def write(player, *hands):
    for first, second in hands:
        player.write_scores(first, second)
        player.save()


def is_at(player, match, view=""):
    expect(player.page).to_have_url(f"/matches/{match['id']}{view}")


def test_waiting_hands_move_up_together_behind_another_phones_hand(club, match, bo):
    cut(bo)
    write(bo, (10, 15), (20, 25))
    bo.sees_totals(30, 40)
    club.play(match, {"written": [100, 200]})
    mend(bo)
    bo.sees("Hand 1 is already saved")
    bo.page.get_by_role("button", name="Open").first.tap()
    bo.page.get_by_text("Save mine as hand 2").tap()
    expect(bo.page.locator("a.line")).to_have_count(3)
    assert scores(club, match) == [[100, 200], [10, 15], [20, 25]]


def test_a_previewed_hand_counts_in_the_totals_and_waiting_hands_leave_from_home(club, match, bo):
    bo.enter_burraco_hand()
    bo.sees_scores(645, 85)
    bo.page.route("**/entry", lambda route: route.abort())
    bo.save()
    bo.sees_totals(645, 85)
    bo.sees("With hands that are not yet sent.")
    bo.page.goto("/")
    bo.sees("Hand 1 · waiting for an answer")
    expect(bo.page.locator("#unsent h2")).to_have_text("Ada & Bo – Cy & Di")
    assert_fit_for_use(bo.page)
    bo.page.unroute_all()
    expect(bo.page.locator(".match b")).to_have_text(["645", "85"])
    expect(bo.page.locator("#unsent")).to_be_hidden()


def test_waiting_hands_leave_from_any_page(club, match, ada, bo):
    bo.page.route("**/entry", lambda route: route.abort())
    write(bo, (10, 15))
    bo.sees("waiting for an answer")
    bo.page.goto("/rules")
    bo.page.unroute_all()
    ada.sees_totals(10, 15)


def test_a_hand_that_was_open_during_the_win_is_offered_the_rematch(club, match, ada, bo):
    bo.write_scores(10, 15)
    write(ada, (2100, 0))
    ada.key("Rematch")
    ada.sees_totals(0, 0)
    bo.save()
    bo.sees("Save it in the rematch")
    assert_fit_for_use(bo.page)
    bo.key("Save it in the rematch")
    ada.sees_totals(10, 15)
    expect(bo.page).to_have_url(ada.page.url)
    assert scores(club, match) == [[2100, 0]]


def test_every_screen_goes_back_with_an_undone_win_and_on_with_the_right_one(new_phone, club, match, ada, bo):
    board = Player(new_phone(club.keys["viewer"]), match)
    board.page.goto(f"/matches/{match['id']}/table")
    board.page.evaluate("window.isTheSamePage = true")
    write(ada, (2100, 0))
    ada.key("Rematch")
    ada.sees("Ada & Bo closed")
    second = {"id": ada.page.url.rpartition("/")[2]}
    is_at(bo, second)
    is_at(board, second, "/table")
    ada.page.go_back()
    ada.key("Undo hand 1")
    is_at(bo, match)
    write(bo, (210, 0))
    for player in (ada, board):
        player.sees_totals(210, 0)
    club.play(match, WIN)
    is_at(ada, second)
    is_at(board, second, "/table")
    assert board.page.evaluate("window.isTheSamePage")


def test_screens_catch_up_on_missed_rematches_and_leave_a_deleted_one(club, match, ada, bo):
    bo.page.goto(f"/matches/{match['id']}/table")
    for player in (ada, bo):
        cut(player)
    second = rematch(club, match)
    third = rematch(club, second)
    for player, view in ((ada, ""), (bo, "/table")):
        mend(player)
        is_at(player, third, view)
    club.call("DELETE", f"matches/{third['id']}")
    is_at(ada, second)
    is_at(bo, second, "/table")
    bo.page.goto(f"/matches/{match['id']}/table")
    is_at(bo, second, "/table")


def test_a_scorepad_that_is_reopened_follows_but_one_that_looks_back_stays(club, match, ada):
    ada.page.goto("/rules")
    second = rematch(club, match)
    ada.page.goto(f"/matches/{match['id']}", wait_until="commit")
    is_at(ada, second)
    ada.page.goto(f"/matches/{match['id']}")
    ada.page.wait_for_timeout(1500)
    ada.link("Go to the rematch")
    is_at(ada, second)


@pytest.mark.parametrize("version", [1, 2])
def test_a_phone_shows_the_match_as_a_restored_backup_has_it(club, match, ada, version):
    club.play(match, BURRACO_HAND)
    ada.sees_totals(645, 85)
    with club.app.app_context(), writing():
        earlier = {"hands": [], "totals": [0, 0], "last_change": None, "changed_at": Match.started_at}
        db.session.execute(update(Match).filter_by(id=match["id"]).values(version=version, **earlier))
    ada.sees_totals(0, 0)


@pytest.mark.parametrize("status", [200, 403, 503])
def test_a_proxys_page_is_never_swapped_in(club, match, ada, status):
    club.play(match, {"sides": BURRACO_HAND["sides"][::-1]})
    ada.sees_totals(85, 645)
    page = '<h1 id="note">Gateway</h1><p id="score-0">7</p>'
    ada.page.route("**/matches/**", lambda route: route.fulfill(status=status, body=page))
    ada.key("Undo hand 1")
    ada.sees("may or may not have been done")
    ada.sees_totals(85, 645)
    ada.enter_burraco_hand()
    expect(ada.page.locator("output").first).to_have_text("1")
    ada.key("By cards")
    ada.sees("The server can't be reached.")
    expect(ada.page.get_by_text("Gateway")).to_have_count(0)
    ada.page.unroute_all(behavior="ignoreErrors")
    ada.sees_scores(645, 85)
    ada.save()
    ada.sees_totals(730, 730)


def test_a_hand_that_waits_for_a_deleted_rematch_opens_from_home(club, match, bo):
    second = rematch(club, match)
    is_at(bo, second)
    bo.page.route("**/entry", lambda route: route.abort())
    write(bo, (10, 15))
    bo.sees("waiting for an answer")
    bo.page.goto("/")
    club.call("DELETE", f"matches/{second['id']}")
    club.call("PATCH", f"matches/{match['id']}", {"state": "running"})
    bo.page.unroute_all()
    bo.sees("needs a look")
    bo.key("Open")
    bo.key("Save it in the earlier match")
    is_at(bo, match)
    bo.sees_totals(10, 15)
    expect(bo.page.locator("a.line")).to_have_count(1)


def test_a_hand_queued_after_an_offline_win_is_offered_the_rematch(club, match, bo):
    cut(bo)
    write(bo, (2100, 0), (20, 25))
    mend(bo)
    bo.sees("The match is over, so it takes no more hands.")
    bo.key("Rematch")
    bo.sees("Go to the rematch")
    bo.sees("needs a look")
    bo.page.get_by_role("button", name="Open").tap()
    bo.key("Save it in the rematch")
    bo.sees_totals(20, 25)


def test_the_hand_that_holds_up_the_queue_is_in_sight(club, match, bo):
    cut(bo)
    write(bo, (10, 15), (20, 25), (30, 35), (40, 45))
    club.play(match, {"written": [100, 200]})
    mend(bo)
    bo.sees("Hand 1 · needs a look")


def test_screens_return_from_a_rematch_that_a_restored_backup_lacks(club, match, ada, bo):
    second = rematch(club, match)
    ada.page.goto(f"/matches/{match['id']}/table")
    is_at(bo, second)
    cut(bo)
    write(bo, (10, 15))
    with club.app.app_context(), writing():
        db.session.execute(delete(Match).filter_by(id=second["id"]))
    mend(bo)
    is_at(ada, match, "/table")
    is_at(bo, match)
    bo.sees("Score 10")


def test_a_match_that_is_reopened_tells_of_the_hands_in_its_rematch(club, match, ada):
    club.play(match, WIN)
    club.play(rematch(club, match), {"written": [50, 60]})
    club.call("DELETE", f"matches/{match['id']}/hands/{club.read(match)['hands'][0]['id']}")
    ada.sees("A rematch was begun, and stands at 50 – 60")
